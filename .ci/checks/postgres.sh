#!/usr/bin/env bash
# Runs the API tests again, on a PostgreSQL server of its own.
source .ci/lib.sh

use_debian postgresql
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -n 1)
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
as_postgres=(setpriv --reuid postgres --regid postgres --clear-groups env --chdir "$SCRATCH")

chown postgres "$SCRATCH"
"${as_postgres[@]}" "$bin/initdb" --auth trust --encoding UTF8 --locale C.UTF-8 data >/dev/null
"${as_postgres[@]}" "$bin/postgres" -D data -h 127.0.0.1 -p "$port" -k "$SCRATCH" -N 300 \
    >"$SCRATCH/postgres.log" 2>&1 &
STARTED+=($!)
for _ in $(seq 300); do
    "$bin/pg_isready" --quiet --host 127.0.0.1 --port "$port" && break
    sleep 0.1
done

PARLOR_TEST_POSTGRES="postgres://postgres@127.0.0.1:$port/postgres" cargo test --locked --test api
