#!/usr/bin/env bash
# Types the README's curl session at a new server, and expects the output that the README shows.
source .ci/lib.sh

use_debian curl jq
start_server

awk '/^```/ { inside = ($0 == "```console"); next } inside && NF' README.md >"$SCRATCH/session"
sed -n "s|http://127.0.0.1:8080|$SERVER_URL|; s/^\\$ //p" "$SCRATCH/session" >"$SCRATCH/typed"
grep -v '^\$ ' "$SCRATCH/session" >"$SCRATCH/expected"
bash -euo pipefail "$SCRATCH/typed" | diff "$SCRATCH/expected" -
echo "$(wc -l <"$SCRATCH/typed") commands printed what the README shows."
