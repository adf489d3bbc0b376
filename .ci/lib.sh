# shellcheck shell=bash
# What the scripts in checks/ share. Each runs from the repository's root, alone or from .ci/run.
set -euo pipefail

PARLOR=${PARLOR:-$PWD/target/debug/parlor}
# Installed tools, kept between runs.
TOOLS=${TOOLS:-$PWD/target/tools}
SCRATCH=$(mktemp -d)
STARTED=()

# Stops the newest process first, because a database waits for its clients to leave.
finish() {
    for process in $(printf '%s\n' "${STARTED[@]}" | tac); do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    rm -rf "$SCRATCH"
}
trap finish EXIT

# Sets SERVER_URL, once the server whose output goes to the file $1 has said where it listens.
await_server() {
    for _ in $(seq 300); do
        SERVER_URL=$(sed -n 's/^Parlor is listening on //p' "$1")
        if [ -n "$SERVER_URL" ]; then
            export SERVER_URL
            return
        fi
        sleep 0.1
    done
    echo "The server did not start." >&2
    return 1
}

# Starts a server with no rate limits on a new database, or on the one at the URL $1, and sets
# SERVER_URL and PARLOR_DATABASE.
# shellcheck disable=SC2120 # Most callers want the default.
start_server() {
    export PARLOR_DATABASE=${1:-sqlite://$SCRATCH/parlor.db}
    : >"$SCRATCH/server.out"
    "$PARLOR" serve --listen 127.0.0.1:0 --rate-limit 0 --log warn >"$SCRATCH/server.out" &
    STARTED+=($!)
    await_server "$SCRATCH/server.out"
}

# Prints a port on which nothing listens.
free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# Plays a game of the kind $1, such as go-fish, to its end at SERVER_URL, and prints the game's
# path. Each move is the first that the game offers. Needs curl and jq.
play() {
    local call=(curl --silent --show-error --fail-with-body --noproxy '*') view game
    view=$("${call[@]}" "$SERVER_URL/v1/$1/games" --data '{}') || return
    game=/v1/$1/games/$(jq --raw-output .id <<<"$view")
    for _ in $(seq 200); do
        if [ "$(jq --raw-output .status <<<"$view")" = finished ]; then
            echo "$game"
            return
        fi
        view=$("${call[@]}" "$SERVER_URL$game/$(jq --raw-output '.actions[0].move' <<<"$view")" \
            --data "$(jq '.actions[0].body' <<<"$view")") || break
    done
    echo "A game of $1 did not finish: $view" >&2
    return 1
}

# Plays a game of every kind that the server at SERVER_URL describes, and prints their paths.
play_every_game() {
    local kinds kind
    kinds=$(curl --silent --fail --noproxy '*' "$SERVER_URL/openapi.json" |
        jq --exit-status --raw-output '.paths | keys[] | capture("^/v1/(?<kind>[^/]+)/games$").kind') ||
        return
    for kind in $kinds; do
        play "$kind" || return
    done
}

# Fails unless what $1 names, whose value is $3, has the value $2.
expect() {
    [ "$2" = "$3" ] && return
    echo "$1: expected '$2', got '$3'." >&2
    exit 1
}

# Fails, showing its input, unless each argument is one of the input's lines.
expect_lines() {
    local input line
    input=$(cat)
    for line in "$@"; do
        if ! grep --quiet --line-regexp --fixed-strings -- "$line" <<<"$input"; then
            printf '%s\nThis line is missing above: %s\n' "$input" "$line" >&2
            return 1
        fi
    done
}

# Puts on the PATH a Python environment named $1, with the packages of the other arguments.
use_python() {
    local environment="$TOOLS/$1"
    shift
    [ -x "$environment/bin/pip" ] || python3 -m venv "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check "$@"
    PATH="$environment/bin:$PATH"
}

# Installs those of the named Debian packages that are missing.
use_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}
