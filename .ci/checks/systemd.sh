#!/usr/bin/env bash
# Has systemd check deploy/parlor.service, without running it.
source .ci/lib.sh

use_debian systemd
# systemd also checks that the program exists, so the unit is pointed at the one that was built.
sed "s|^ExecStart=/usr/local/bin/parlor|ExecStart=$PARLOR|" deploy/parlor.service \
    >"$SCRATCH/parlor.service"
# A misspelled setting gets only a warning, so any output is a failure.
expect "What systemd says" "" \
    "$(systemd-analyze verify --recursive-errors=no "$SCRATCH/parlor.service" 2>&1 || echo failed)"
echo "systemd accepts the unit."
