#!/usr/bin/env bash
# As much of the packaging as runs without a Docker engine: the compose file is validated, and two
# replicas are started and checked by the image's own commands, behind nginx with deploy/nginx.conf.
source .ci/lib.sh

COMPOSE_VERSION=5.5.1
compose="$TOOLS/compose-$COMPOSE_VERSION"
[ -x "$compose/bin/docker-compose" ] ||
    micromamba create --yes --quiet --prefix "$compose" --channel conda-forge \
        "docker-compose=$COMPOSE_VERSION"
use_debian nginx-light curl jq

expect() {
    [ "$2" = "$3" ] && return
    echo "$1: expected '$2', got '$3'." >&2
    exit 1
}

cluster() {
    "$compose/bin/docker-compose" --profile cluster config --format json | jq --raw-output "$1"
}
expect "The default services" parlor "$("$compose/bin/docker-compose" config --services)"
expect "The named volume's place" "$(sed -n 's/^VOLUME //p' Dockerfile)" \
    "$(cluster '.services.parlor.volumes[] | select(.type == "volume") | .target')"
for replica in $(sed -n 's/^ *server \(.*\):8080;/\1/p' deploy/nginx.conf | xargs); do
    expect "The proxy that $replica trusts" \
        "$(cluster .services.proxy.networks.cluster.ipv4_address)" \
        "$(cluster ".services[\"$replica\"].environment.PARLOR_TRUSTED_PROXY")"
done

mapfile -t command < <(sed -n 's/^\(ENTRYPOINT\|CMD\) //p' Dockerfile | jq --raw-output '.[]')
health_check=$(sed -n 's/^ \+CMD //p' Dockerfile)
addresses=()
for replica in 1 2; do
    : >"$SCRATCH/$replica.out"
    PATH="$(dirname "$PARLOR"):$PATH" PARLOR_DATABASE="sqlite://$SCRATCH/parlor.db" \
        PARLOR_LISTEN=127.0.0.1:0 PARLOR_TRUSTED_PROXY=127.0.0.1 PARLOR_RATE_LIMIT=1 \
        PARLOR_LOG=warn "${command[@]}" >"$SCRATCH/$replica.out" &
    STARTED+=($!)
    await_server "$SCRATCH/$replica.out"
    addresses+=("${SERVER_URL#http://}")
    PARLOR_LISTEN=${SERVER_URL#http://} sh -c "$health_check" >/dev/null
done

proxy=127.0.0.1:$(python3 -c '
import socket
print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
{
    echo "daemon off; master_process off; pid nginx.pid; events {} http {"
    printf '%s_temp_path temp;\n' client_body proxy fastcgi uwsgi scgi
    sed "s/replica-1:8080/${addresses[0]}/; s/replica-2:8080/${addresses[1]}/
         s/listen 80;/listen $proxy;/" deploy/nginx.conf
    echo "}"
} >"$SCRATCH/nginx.conf"
/usr/sbin/nginx -e stderr -p "$SCRATCH" -c nginx.conf &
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

kill "${STARTED[0]}"
wait "${STARTED[0]}"
if PARLOR_LISTEN=${addresses[0]} sh -c "$health_check" 2>/dev/null; then
    echo "The health check passed with the server stopped." >&2
    exit 1
fi
for caller in 4 5; do
    expect "A new game with one replica stopped" 201 \
        "$(status "$caller" /v1/go-fish/games --data '{}')"
done
