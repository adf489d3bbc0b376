#!/usr/bin/env bash
# Validates the compose file, and tries its cluster without containers: two replicas are started and
# checked by the image's own commands, behind nginx with deploy/nginx.conf.
source .ci/lib.sh

COMPOSE_VERSION=5.5.1
compose="$TOOLS/compose-$COMPOSE_VERSION"
[ -x "$compose/bin/docker-compose" ] ||
    micromamba create --yes --quiet --prefix "$compose" --channel conda-forge \
        "docker-compose=$COMPOSE_VERSION"
use_debian nginx-light curl jq

cluster() {
    "$compose/bin/docker-compose" --profile cluster config --format json | jq --raw-output "$1"
}
expect "The default services" parlor "$("$compose/bin/docker-compose" config --services)"
expect "The named volume's place" "$(sed -n 's/^VOLUME //p' Dockerfile)" \
    "$(cluster '.services.parlor.volumes[] | select(.type == "volume") | .target')"
expect "The images that an upgrade would not build again" "" \
    "$(cluster '.services | to_entries[] | select(.value.build and .value.pull_policy != "build") | .key')"
for replica in $(sed -n 's/^ *server \(.*\):8080 .*/\1/p' deploy/nginx.conf | xargs); do
    expect "The proxy that $replica trusts" \
        "$(cluster .services.proxy.networks.cluster.ipv4_address)" \
        "$(cluster ".services[\"$replica\"].environment.PARLOR_TRUSTED_PROXY")"
done

mapfile -t command < <(sed -n 's/^\(ENTRYPOINT\|CMD\) //p' Dockerfile | jq --raw-output '.[]')
health_check=$(sed -n 's/^ \+CMD //p' Dockerfile)
addresses=(127.0.0.1:0 127.0.0.1:0)
processes=()

# Starts the replica $1, 0 or 1, where it listened before, with the rate limit $2.
start_replica() {
    : >"$SCRATCH/$1.out"
    PATH="$(dirname "$PARLOR"):$PATH" PARLOR_DATABASE="sqlite://$SCRATCH/parlor.db" \
        PARLOR_LISTEN=${addresses[$1]} PARLOR_TRUSTED_PROXY=127.0.0.1 PARLOR_RATE_LIMIT=$2 \
        PARLOR_LOG=warn "${command[@]}" >"$SCRATCH/$1.out" &
    STARTED+=($!)
    processes[$1]=$!
    await_server "$SCRATCH/$1.out"
    addresses[$1]=${SERVER_URL#http://}
    PARLOR_LISTEN=${addresses[$1]} sh -c "$health_check" >/dev/null
}

stop_replica() {
    kill "${processes[$1]}"
    wait "${processes[$1]}"
}

start_replica 0 1
start_replica 1 1

proxy=127.0.0.1:$(free_port)
temporary=$(printf '%s_temp_path temp; ' client_body proxy fastcgi uwsgi scgi)
sed "s/replica-1:8080/${addresses[0]}/; s/replica-2:8080/${addresses[1]}/
     s/listen 80;/listen $proxy;/; s/^http {/& $temporary/" deploy/nginx.conf >"$SCRATCH/nginx.conf"
ulimit -S -n "$(ulimit -H -n)"
/usr/sbin/nginx -e stderr -p "$SCRATCH" -c nginx.conf \
    -g 'daemon off; master_process off; pid nginx.pid;' 2>"$SCRATCH/nginx.log" &
STARTED+=($!)

# The status of a request through the proxy, from the caller 127.0.0.$1 to the path $2.
status() {
    curl --silent --noproxy '*' --interface "127.0.0.$1" --output "$SCRATCH/reply" \
        --write-out '%{http_code}' "${@:3}" "http://$proxy$2"
}
curl --silent --fail --noproxy '*' --retry 30 --retry-delay 1 --retry-connrefused \
    --output /dev/null "http://$proxy/readyz"

# Each replica allows each caller one request a minute.
expect "A new game" 201 "$(status 2 /v1/go-fish/games --data '{}')"
game=/v1/go-fish/games/$(jq --raw-output .id "$SCRATCH/reply")
expect "The game at the other replica" 200 "$(status 2 "$game")"
expect "A third request, under a false address" 429 \
    "$(status 2 "$game" --header 'X-Forwarded-For: 203.0.113.1')"
expect "Another caller" 200 "$(status 3 "$game")"
expect "The metrics" 404 "$(status 3 /metrics)"

stop_replica 0
if PARLOR_LISTEN=${addresses[0]} sh -c "$health_check" 2>/dev/null; then
    echo "The health check passed with the server stopped." >&2
    exit 1
fi
for caller in 4 5; do
    expect "A new game with one replica stopped" 201 \
        "$(status "$caller" /v1/go-fish/games --data '{}')"
done

start_replica 0 0
stop_replica 1
expect "A game just after the other replica's restart" 200 "$(status 6 "$game")"
start_replica 1 0

# Two rolling restarts under load, of requests that nginx may not repeat and of a live stream.
loads=()
for load in start-games follow; do
    python3 .ci/through_proxy.py "$load" "$proxy" &
    loads+=($!)
done
STARTED+=("${loads[@]}")
for replica in 0 1 0 1; do
    sleep 0.5
    stop_replica "$replica"
    start_replica "$replica" 0
done
for load in "${loads[@]}"; do
    kill "$load"
    wait "$load"
done

python3 .ci/through_proxy.py wait "$proxy" "$game"

stop_replica 0
stop_replica 1
expect "A game with no replica" 502 "$(status 7 "$game")"
expect "Lines of nginx's log with a game's id" 0 "$(grep --count "$game" "$SCRATCH/nginx.log")"
