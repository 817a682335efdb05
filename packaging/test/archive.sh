#!/usr/bin/env bash
# Unpacks the built archive into the given folder and uses it as a user without Java would.
set -euo pipefail
target=$(cd "$(dirname "$0")/../target" && pwd)
mkdir -p "$1/my programs"
cd "$1/my programs"

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
  local output
  output=$("${@:2}")
  grep -qF -- "$1" <<<"$output" || { printf 'No "%s" from %s:\n%s\n' "$1" "${*:2}" "$output" && exit 1; }
  echo "ok: ${*:2}"
}

if [ "${OS:-}" = Windows_NT ]; then
  archive=$(echo "$target"/emendo-*.zip)
  unzip -q "$archive"
  emendo() { ./emendo/bin/emendo.cmd "$@"; }
else
  archive=$(echo "$target"/emendo-*.tar.gz)
  tar -xzf "$archive"
  ln -s emendo/bin/emendo link
  emendo() { ./link "$@"; }
fi
[ "$(wc -c <"$archive")" -le 300000000 ] || { echo "The archive is over 300 MB." && exit 1; }

mkdir wrong
printf '#!/bin/sh\nexit 99\n' >wrong/java
chmod +x wrong/java
export PATH=$PWD/wrong:$PATH JAVA_HOME=$PWD/wrong LC_ALL=C

expect '"RT"' emendo check --format json emendo/samples/essays/lisbon.draft.md
expect '"missing"' emendo check --format json emendo/samples/answers/market.answer.ana.md

printf 'She enjoys to swim in the caf\xe9.\n' >Inés.draft.txt # Windows-1252
printf 'She enjoys swimming in the café.\n' >Inés.revised.txt
expect Inés emendo check Inés.draft.txt
expect '<html' emendo check --format html Inés.draft.txt
emendo annotate Inés.draft.txt --output marked.docx
expect swimming emendo check marked.docx

printf 'I stayed becuase it rained, and he do not mind.\n' >alone.txt
expect '"does"' emendo check --suggest --no-encoder --format json alone.txt

expect 'The tokenizer works' emendo doctor
MKL_VERBOSE=1 emendo check --format json emendo/samples/answers/market.answer.ana.md >verbose.json 2>verbose.log
grep -q MKL_VERBOSE verbose.log || [ "$(uname -m)" != x86_64 ] || { echo "MKL printed nothing." && exit 1; }
if grep -q MKL_VERBOSE verbose.json; then echo "A native library printed into the report." && exit 1; fi

# No one code page of Windows has both of these scripts.
name=Данияр-美咲
mkdir "$name"
for each in a old1 old2; do
  cp Inés.draft.txt "$name/$each.draft.txt"
  cp Inés.revised.txt "$name/$each.revised.txt"
done
expect "$name" emendo check "$name/a.draft.txt"
(
  cd "$name"
  if [ "${OS:-}" = Windows_NT ]; then
    # Bash would quote the wildcards, and so hide them from java.exe.
    printf '@..\\emendo\\bin\\emendo.cmd check --exclude old* *.draft.txt\r\n' >wildcards.cmd
    expect '1 pair' ./wildcards.cmd
  else
    expect '1 pair' ../link check --exclude 'old*'
  fi
)

if [ "${OS:-}" = Windows_NT ]; then
  mv emendo "$name"
  expect 'The tokenizer works' env DJL_CACHE_DIR="$name/djl" "./$name/emendo/bin/emendo.cmd" doctor
  mv "$name/emendo" .
  powershell -NoProfile -ExecutionPolicy Bypass -File "$target/../test/windows.ps1"
fi

status=0
emendo check missing.md 2>/dev/null || status=$?
[ "$status" = 2 ] || { echo "Bad input gave the status $status." && exit 1; }
expect 'Stanford CoreNLP' cat emendo/THIRD-PARTY.txt
expect '## RT' cat emendo/docs/error-codes.md
