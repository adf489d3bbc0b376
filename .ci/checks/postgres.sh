#!/usr/bin/env bash
# Starts a PostgreSQL server of its own. Tries TLS and PgBouncer on it, and runs the tests again.
source .ci/lib.sh

use_debian postgresql pgbouncer openssl curl jq
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -n 1)
port=$(free_port)
as_postgres=(setpriv --reuid postgres --regid postgres --clear-groups env --chdir "$SCRATCH")

chown postgres "$SCRATCH"
"${as_postgres[@]}" "$bin/initdb" --auth trust --encoding UTF8 --locale C.UTF-8 data >/dev/null
new_key=(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc)
for ca in right wrong; do
    "${as_postgres[@]}" "${new_key[@]}" -subj "/CN=$ca" -keyout "$ca.key" -out "$ca.pem" 2>/dev/null
done
"${as_postgres[@]}" "${new_key[@]}" -subj /CN=localhost -CA right.pem -CAkey right.key \
    -addext basicConstraints=CA:false -addext subjectAltName=DNS:localhost \
    -keyout data/server.key -out data/server.crt 2>/dev/null
"${as_postgres[@]}" "$bin/postgres" -D data -h 127.0.0.1 -p "$port" -k "$SCRATCH" -N 300 -l \
    >"$SCRATCH/postgres.log" 2>&1 &
STARTED+=($!)

# Waits until the server on the port $1 takes connections.
await_port() {
    for _ in $(seq 300); do
        "$bin/pg_isready" --quiet --host 127.0.0.1 --port "$1" --username postgres && return
        sleep 0.1
    done
    return 1
}
await_port "$port"

# Opens the database with the sslmode $1 and the CA $2.
open_with() {
    "$PARLOR" keys list --database \
        "postgres://postgres@localhost:$port/postgres?sslmode=$1&sslrootcert=$SCRATCH/$2.pem" 2>&1
}
for mode in require verify-full; do
    open_with "$mode" right >/dev/null
    { open_with "$mode" wrong || true; } | grep --quiet UnknownIssuer
done

# PgBouncer has its stock settings, and a database for each mode.
pooler_port=$(free_port)
echo '"postgres" ""' >"$SCRATCH/users"
cat >"$SCRATCH/pgbouncer.ini" <<END
[databases]
session = host=127.0.0.1 port=$port
transaction = host=127.0.0.1 port=$port pool_mode=transaction
* = host=127.0.0.1 port=$port
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $pooler_port
unix_socket_dir =
auth_type = trust
auth_file = users
END
"${as_postgres[@]}" /usr/sbin/pgbouncer pgbouncer.ini >"$SCRATCH/pgbouncer.log" 2>&1 &
STARTED+=($!)
await_port "$pooler_port"
for mode in session transaction; do
    "$bin/createdb" --host 127.0.0.1 --port "$port" --username postgres "$mode"
done
pooler=postgres://postgres@127.0.0.1:$pooler_port

# Starts two servers on the pooler's database $1, and plays every game at both at once.
play_through() {
    local games=() game
    for _ in 1 2; do
        start_server "$pooler/$1"
        for _ in 1 2 3; do
            play_every_game >/dev/null &
            games+=($!)
        done
    done
    for game in "${games[@]}"; do
        wait "$game"
    done
    echo "Two servers played through PgBouncer in $1 mode."
}

play_through session
# By default PgBouncer keeps each client's prepared statements apart from its release 1.24 on.
if dpkg --compare-versions "$(dpkg-query --show --showformat '${Version}' pgbouncer)" ge 1.24; then
    play_through transaction
else
    refusal=$("$PARLOR" keys list --database "$pooler/transaction" 2>&1) && false
    grep "set PgBouncer's pool_mode to session" <<<"$refusal"
fi

export PARLOR_TEST_POSTGRES="postgres://postgres@127.0.0.1:$port/postgres?sslmode=disable"
cargo test --locked --lib store::
cargo test --locked --test api
