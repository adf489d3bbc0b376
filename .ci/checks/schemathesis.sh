#!/usr/bin/env bash
# Sends generated requests to every operation, and holds each reply to the description.
source .ci/lib.sh

use_python schemathesis schemathesis==4.32.5 hypothesis==6.177.3 hypothesis-graphql==0.13.7
start_server
key=$("$PARLOR" keys create --app fuzz --role moderator)
config=$PWD/.ci/schemathesis.toml

cd "$SCRATCH"
fuzz() {
    schemathesis --config-file "$config" run "$SERVER_URL/openapi.json" --checks all \
        --seed 1 --max-examples 30 --request-timeout 60 --suppress-health-check all "$@"
}
fuzz --phases examples,coverage,fuzzing --exclude-tag Moderation --exclude-tag Players
fuzz --header "Authorization: Bearer $key"
