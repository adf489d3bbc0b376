#!/usr/bin/env bash
# Tries the image with the binary that was built for the tests, in place of the Dockerfile's own
# release build, which is too slow for every change. `bash .ci/image.sh` includes that build.
source .ci/lib.sh

use_debian unzip
tool=$(grep --only-matching 'cargo-bundle-licenses@[0-9.]*' Dockerfile)
cargo install --quiet --locked --debug --root "$TOOLS/notices" "$tool"

install -D "$PARLOR" "$SCRATCH/source/target/release/parlor"
PATH="$TOOLS/notices/bin:$PATH" bash deploy/notices.sh >"$SCRATCH/source/NOTICES.txt"
bash .ci/image.sh "$SCRATCH"
