#!/usr/bin/env bash
# Prints the licence notices of what the parlor binary embeds, to be handed on with the binary.
# It leaves out the libraries inside Swagger UI's scripts (see docs/operations.md).
# Needs unzip, and `cargo install --locked cargo-bundle-licenses`.
set -euo pipefail
cd "$(dirname "$0")/.."

heading() {
    printf '\n===== %s =====\n\n' "$1"
}

metadata=$(cargo metadata --locked --format-version 1)
crates=$(RUST_LOG=error cargo bundle-licenses --format yaml --prefer MIT)

# Prints the folder that holds the source of the crate $1.
source_of() {
    grep --only-matching "[^\"]*/$1-[0-9][^/\"]*/Cargo.toml" <<<"$metadata" | sed -n '1s|/Cargo.toml$||p'
}

echo "Parlor contains the following works by other people, each under its own licence."

for list in locales/*/obscene.txt locales/*/slurs.txt; do
    heading "The word list $list"
    sed -n '/^#/!q; s/^# \?//p' "$list"
done

swagger=$(echo "$(source_of utoipa-swagger-ui-vendored)"/res/*.zip)
heading "Swagger UI $(basename "$swagger" .zip)"
cat src/http/swagger-notice.txt
unzip -p "$swagger" '*/LICENSE'

heading "Rust crates"
echo "Where a text is NOT FOUND, see the crate's own section at the end."
echo "$crates"

# The tool overlooks licence files with unusual names, and those of the C code inside two crates.
overlooked=$(awk '/^- package_name:/ { name = $3 } /text: NOT FOUND/ { print name }' <<<"$crates")
printf '%s\n' "$overlooked" libmimalloc-sys ring | sort --unique | grep . | while read -r crate; do
    heading "The crate $crate"
    texts=$(cd "$(source_of "$crate")" && find . -type f -ipath '*/licen[cs]e*' -exec cat {} +)
    echo "${texts:-This crate has no licence file. The standard text of its licence, named above, applies.}"
done
