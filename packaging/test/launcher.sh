#!/usr/bin/env bash
# Starts a clone's launcher twice at once on a stale build, through a link and from elsewhere.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1" "$root/server/target/lib"
cd "$1"
ln -s "$root/emendo" emendo

check() {
  "${@:2}" || { echo "Not true: $1" && cat ./*.err && exit 1; }
  echo "ok: $1"
}

touch "$root/server/target/lib/dropped-library.jar" "$root/server/pom.xml"
./emendo --version >first.out 2>first.err &
./emendo --version >second.out 2>second.err
wait $!
check "one of two launchers builds" [ "$(cat first.err second.err | grep -c Building)" = 1 ]
check "both run, and print only the result" [ "$(cat first.out second.out | grep -cvx 'emendo [0-9.]*')" = 0 ]
check "a dropped library is removed" [ ! -e "$root/server/target/lib/dropped-library.jar" ]

JAVA_OPTS="-Xmx200m -Xlog:class+load:file=classes.log" ./emendo --version >/dev/null 2>third.err
check "a fresh build starts silently" [ ! -s third.err ]
check "classes come from the shared archive" grep -qF 'source: shared objects file (top)' classes.log
