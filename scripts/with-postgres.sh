#!/usr/bin/env bash
# Runs a command beside a throw-away PostgreSQL on loopback, which it installs if there is none:
#   scripts/with-postgres.sh npm test
# The command gets TEST_DATABASE_URL, and in TEST_DATABASE_RESTART a shell command that crashes and restarts the server.
set -euo pipefail

find_bin() {
  local initdb
  initdb=$(ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | sort -V | tail -1) || initdb=$(command -v initdb) || return 1
  dirname "$initdb"
}

if ! bin=$(find_bin); then
  if ! command -v apt-get >/dev/null; then
    echo "PostgreSQL is missing and there is no apt-get. Install it so that initdb is on PATH." >&2
    exit 2
  fi
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends postgresql
  bin=$(find_bin)
fi

# PostgreSQL refuses to run as root.
folder=$(mktemp -d /tmp/design-gate-postgres.XXXXXX)
as=""
if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  as="runuser -u nobody --"
fi
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
control="cd / && $as '$bin/pg_ctl' --silent --wait --pgdata '$folder/data' --log '$folder/log' --mode immediate"
trap 'sh -c "$control stop" || true; rm -rf "$folder"' EXIT

(cd / && $as "$bin/initdb" --pgdata "$folder/data" --username test --auth trust --encoding UTF8 --no-locale --no-sync >/dev/null)
cat >>"$folder/data/postgresql.conf" <<CONF
listen_addresses = '127.0.0.1'
port = $port
unix_socket_directories = ''
max_connections = 200
fsync = off
CONF
sh -c "$control start"

TEST_DATABASE_URL="postgres://test@127.0.0.1:$port/postgres" TEST_DATABASE_RESTART="$control restart" "$@"
