#!/usr/bin/env bash
# Installs Parlor from its package and from a git URL, outside the checkout, and plays every game
# with each. These are debug builds, which reuse the dependencies that the tests have compiled.
source .ci/lib.sh

use_debian curl jq
checkout=$PWD
version=$(cargo metadata --locked --no-deps --format-version 1 | jq --raw-output '.packages[0].version')
cargo package --quiet --locked --no-verify --allow-dirty
cd "$SCRATCH" || exit
tar --extract --file "$checkout/target/package/parlor-$version.crate"

# Installs into the folder $1, from the source that the other arguments name, and plays.
install_and_play() {
    CARGO_INCREMENTAL=0 cargo install --quiet --locked --debug --target-dir "$checkout/target" \
        --root "$SCRATCH/$1" "${@:2}"
    PARLOR=$SCRATCH/$1/bin/parlor
    expect "The version" "parlor $version" "$("$PARLOR" --version)"
    start_server "sqlite://$SCRATCH/$1/parlor.db"
    play_every_game >"$1/games"
    for page in / /docs/swagger-ui-bundle.js; do
        curl --silent --show-error --fail --noproxy '*' --output /dev/null "$SERVER_URL$page"
    done
    echo "Installed from $1, it played $(wc -l <"$1/games") kinds of game."
}

install_and_play package --path "parlor-$version"
install_and_play git --git "file://$checkout" --rev "$(git -C "$checkout" rev-parse HEAD)"
