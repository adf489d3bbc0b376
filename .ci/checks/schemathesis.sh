#!/usr/bin/env bash
# Sends generated requests to every operation, and holds each reply to the description.
source .ci/lib.sh

use_debian curl jq
use_python schemathesis schemathesis==4.32.5 hypothesis==6.177.3 hypothesis-graphql==0.13.7
start_server
key=$("$PARLOR" keys create --app fuzz --role moderator)
configs=$PWD/.ci
cd "$SCRATCH"

fuzz() {
    schemathesis --config-file "$configs/$1" run "$SERVER_URL/openapi.json" --checks all \
        --seed 1 --max-examples 30 --request-timeout 60 --suppress-health-check all "${@:2}"
}

start_game() {
    curl --silent --fail "$SERVER_URL/v1/$1/games" --data "$2" | jq -r .id
}

fuzz schemathesis.toml --phases examples,coverage,fuzzing --exclude-tag Moderation --exclude-tag Players
fuzz schemathesis.toml --header "Authorization: Bearer $key"

# A generated id seldom names a game, so the moves are also sent to two that exist.
GO_FISH_GAME=$(start_game go-fish '{"seed": 7}')
ANIMALS_GAME=$(start_game animals '{"tree": "zoo", "mode": "smart"}')
export GO_FISH_GAME ANIMALS_GAME
fuzz schemathesis-games.toml --phases examples,coverage,fuzzing \
    --include-path-regex '/(asks|hint|skips|answers|undo)$|/games/.*/lessons$'
