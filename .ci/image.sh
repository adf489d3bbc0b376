#!/usr/bin/env bash
# Builds the Dockerfile with buildah, and uses the image as an operator would. It needs Debian, root
# and Rust, but no container engine and no image registry, because it makes stand-ins for the two
# base images.
#
#   bash .ci/image.sh          builds the whole Dockerfile, which includes a release build
#   bash .ci/image.sh FOLDER   builds only the last stage, and takes FOLDER for the first stage's files
cd "$(dirname "$0")/.." || exit
source .ci/lib.sh

use_debian buildah debootstrap curl jq
mapfile -t bases < <(sed -n 's/^FROM \([^ ]*\).*/\1/p' Dockerfile)
rust_image=${bases[0]} debian_image=${bases[1]}
suite=${rust_image##*-}

export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
buildah=(buildah --storage-driver vfs --root "$TOOLS/images" --runroot "$SCRATCH/buildah")

has_image() {
    "${buildah[@]}" inspect --type image "$1" >/dev/null 2>&1
}

# Makes a minimal Debian, which gets its packages in the way that this machine does.
make_debian_image() {
    local mirror container root
    apt-get update -qq
    # shellcheck disable=SC2016 # apt expands it.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    container=$("${buildah[@]}" from scratch)
    root=$("${buildah[@]}" mount "$container")
    debootstrap --variant=minbase "$suite" "$root" "$mirror" >/dev/null
    rm "$root"/var/cache/apt/archives/*.deb
    apt-config dump Acquire >"$root/etc/apt/apt.conf.d/machine"
    "${buildah[@]}" commit --quiet --rm "$container" "$debian_image"
}

# Adds to that Debian the tools that the build uses, and this machine's Rust and certificates.
make_rust_image() {
    local container root toolchain settings=${CARGO_HOME:-$HOME/.cargo}/config.toml
    toolchain=$(rustc --print sysroot)
    container=$("${buildah[@]}" from --pull-never "$debian_image")
    root=$("${buildah[@]}" mount "$container")
    "${buildah[@]}" run "$container" sh -c 'apt-get update -qq &&
        apt-get install -qq -y --no-install-recommends gcc libc6-dev unzip && apt-get clean' >/dev/null
    mkdir --parents "$root/usr/local/"{cargo,rust}
    cp --archive "$toolchain"/{bin,lib} "$root/usr/local/rust"
    install -D --mode 644 {,"$root"}/etc/ssl/certs/ca-certificates.crt
    [ ! -f "$settings" ] || cp "$settings" "$root/usr/local/cargo"
    "${buildah[@]}" config --env CARGO_HOME=/usr/local/cargo \
        --env PATH=/usr/local/cargo/bin:/usr/local/rust/bin:/usr/sbin:/usr/bin "$container"
    "${buildah[@]}" commit --quiet --rm "$container" "$rust_image"
}

has_image "$debian_image" || make_debian_image
if [ $# = 0 ]; then
    has_image "$rust_image" || make_rust_image
    "${buildah[@]}" build --pull-never --layers --tag parlor .
else
    tac Dockerfile | sed '/^FROM /q' | tac >"$SCRATCH/Dockerfile"
    "${buildah[@]}" build --pull-never --build-context "build=$1" --tag parlor "$SCRATCH"
fi

image=$("${buildah[@]}" inspect --type image parlor | jq .Docker.config)
mapfile -t entrypoint < <(jq --raw-output '.Entrypoint[]' <<<"$image")
mapfile -t arguments < <(jq --raw-output '.Cmd[]' <<<"$image")
health_check=$(jq --raw-output '.Healthcheck.Test[1]' <<<"$image")
volume=$SCRATCH/volume
# The container shares this machine's network, so it listens on a free port of the loopback.
address=127.0.0.1:$(free_port)

# Replaces the container with a new one. Only the volume is kept.
new_container() {
    "${buildah[@]}" rm --all >/dev/null
    container=$("${buildah[@]}" from --pull-never parlor)
    # Otherwise buildah would mount a volume of the container's own over the one that it is given.
    "${buildah[@]}" config --volume /data- "$container"
}

# Runs a command in the container, as the image's user.
inside() {
    "${buildah[@]}" run --volume "$volume:/data" --env "PARLOR_LISTEN=$address" "$container" "$@"
}

# Starts the image's own command, and waits until it listens.
start() {
    : >"$SCRATCH/server.out"
    # shellcheck disable=SC2016 # The container's shell expands it.
    inside sh -c 'echo $$ && exec "$@"' sh "${entrypoint[@]}" "${arguments[@]}" \
        >"$SCRATCH/server.out" 2>"$SCRATCH/server.log" &
    running=$!
    await_server "$SCRATCH/server.out" || { cat "$SCRATCH/server.log" >&2 && false; }
    server=$(sed -n 1p "$SCRATCH/server.out")
    STARTED+=("$server" "$running")
}

# Stops the server with SIGTERM, as an engine does, and fails unless it exits with 0.
stop() {
    kill "$server"
    wait "$running"
}

fails() {
    if "$@" >/dev/null 2>&1; then
        echo "This should have failed: $*" >&2
        exit 1
    fi
}

# Prints the views of the games whose paths are the arguments.
views() {
    curl --silent --show-error --fail --fail-early --noproxy '*' "${@/#/$SERVER_URL}"
}

echo "A first start, on a new volume"
new_container
# An engine fills a new volume with a copy of the image's folder, and so gives it the same owner.
cp --archive "$("${buildah[@]}" mount "$container")/data" "$volume"
fails inside sh -c "$health_check"
start
inside sh -c "$health_check" >/dev/null
expect "The server's user" 10001 "$(stat --format %u "/proc/$server")"
play_every_game >"$SCRATCH/games"
mapfile -t games <"$SCRATCH/games"
played=$(views "${games[@]}")
key=$(inside parlor keys create --app my-bot --role player)
for notice in 'package_name: actix-web' 'SmartBear' 'CC BY 4.0' 'Titus Wormer'; do
    inside grep --quiet "$notice" /usr/share/doc/parlor/NOTICES.txt
done

echo "A backup while the server runs"
inside parlor backup /data/monday.bak
mv "$volume/monday.bak" "$SCRATCH"
later=$(play animals)

echo "A new container on the same volume"
stop
new_container
start
expect "The games after a restart" "$played" "$(views "${games[@]}")"
views "$later" >/dev/null

echo "A restore, from a file outside the container"
inside sh -c 'cat >/data/monday.bak' <"$SCRATCH/monday.bak"
fails inside parlor restore /data/monday.bak --force
stop
inside parlor restore /data/monday.bak --force
start
expect "The games after a restore" "$played" "$(views "${games[@]}")"
fails views "$later"
curl --silent --show-error --fail --noproxy '*' --output /dev/null \
    --header "Authorization: Bearer $key" "$SERVER_URL/v1/go-fish/games" --data '{}'
stop
"${buildah[@]}" rm --all >/dev/null
echo "The image played ${#games[@]} kinds of game, and kept them through a restart and a restore."
