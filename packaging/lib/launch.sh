# What the launchers of a clone and of an archive share. They set these four first.
# shellcheck shell=bash
: "${home:?}" "${java:?}" "${jar:?}" "${options:?}"

classes=${jar%.jar}.jsa
jvm=("$java" "@$options" "-Demendo.home=$home")

# On Linux, Java decodes arguments and file names by the locale, which is often plain ASCII.
case $OSTYPE in linux*) export LC_ALL=C.UTF-8 ;; esac

fail() {
  echo "emendo: $1" >&2
  exit 3
}

launch() {
  local own
  read -ra own <<<"${JAVA_OPTS:-}"
  if [ -f "$classes" ]; then jvm+=("-XX:SharedArchiveFile=$classes"); fi
  exec "${jvm[@]}" ${own[@]+"${own[@]}"} -jar "$jar" "$@"
}

# Plays a short editing session, and keeps the classes that it loads in a form that later runs map
# straight into memory. That form is bound to this Java and this folder, so it cannot be shipped.
# Emendo only starts more slowly without it, so a failure here is no failure.
share_classes() {
  local new=$classes.$$
  # shellcheck disable=SC2094 # The session waits for the replies.
  if rehearse "$new.log" | "${jvm[@]}" "-XX:ArchiveClassesAtExit=$new" -jar "$jar" lsp >"$new.log"; then
    mv -f "$new" "$classes" || true
  fi 2>/dev/null
  rm -f "$new" "$new.log"
}

rehearse() {
  local start='{"line":0,"character":0}'
  send '"id":1,"method":"initialize","params":{"capabilities":{"experimental":{"emendoStatus":true}}}'
  send '"method":"initialized","params":{}'
  open revised 'Dear Sam,\n\nShe enjoys swimming, but I do not. We arrived at the beautiful airport on Monday and got some information. It was really *more interesting* than my colour photos. I have never seen people who spoke so quickly.'
  open draft 'Dear Sam\n\nShe enjoy to swim but I dont. We arrived to beatiful airport in monday and got an informations. It was realy *more interested* that mine color photoes. Never I saw peoples which speaked so much quick.'
  await "$1" '"severity"'
  local change='{"range":{"start":'$start',"end":'$start'},"text":"My "}'
  send '"method":"textDocument/didChange","params":{"textDocument":{"uri":"file:///emendo/essay.revised.md","version":2},"contentChanges":['"$change"']}'
  await "$1" '"version":2'
  send '"id":2,"method":"shutdown"'
  send '"method":"exit"'
}

await() {
  for _ in {1..150}; do
    grep -qs "$2" "$1" && break
    sleep 0.2
  done
}

open() {
  local document='"uri":"file:///emendo/essay.'$1'.md","languageId":"markdown","version":1,"text":"'$2'"'
  send '"method":"textDocument/didOpen","params":{"textDocument":{'"$document"'}}'
}

send() {
  local message='{"jsonrpc":"2.0",'$1'}'
  printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message"
}
