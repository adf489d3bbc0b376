#!/usr/bin/env bash
# Sends generated requests to every operation, and holds each reply to the description.
source .ci/lib.sh

use_debian curl jq
use_python schemathesis schemathesis==4.32.5 hypothesis==6.177.3 hypothesis-graphql==0.13.7
start_server
key=$("$PARLOR" keys create --app fuzz --role moderator)
configs=$PWD/.ci
cd "$SCRATCH"

# The server takes a body of `null` for `{}`, because generated Java clients send it. The description
# leaves that out, since it would make every generated request type nullable.
# shellcheck disable=SC2016 # The variable is that of jq.
null_is_empty='reduce (.paths[][].requestBody.content["application/json"].schema["$ref"] // empty
        | ltrimstr("#/components/schemas/")) as $body (.;
    .components.schemas[$body] |= if .required then . else .type = ["object", "null"] end)'
# The server also takes an `after_version` of all 32 bits, which the description calls an `int32`.
unsigned='(.paths[][].parameters[]? | select(.name == "after_version") | .schema)
    += {format: "int64", maximum: 4294967295}'
curl --silent --fail "$SERVER_URL/openapi.json" | jq "$null_is_empty | $unsigned" >openapi.json

fuzz() {
    schemathesis --config-file "$configs/$1" run openapi.json --url "$SERVER_URL" --checks all \
        --seed 1 --max-examples 30 --request-timeout 60 --suppress-health-check all "${@:2}"
}

# Prints what the filter $1 picks from the reply at the path $2, to a POST of $3 if there is one.
pick() {
    curl --silent --fail "$SERVER_URL/v1/$2" --header "Authorization: Bearer $key" \
        ${3:+--data "$3"} | jq --exit-status --raw-output "$1"
}

fuzz schemathesis.toml --phases examples,coverage,fuzzing --exclude-tag Moderation --exclude-tag Players
fuzz schemathesis.toml --header "Authorization: Bearer $key"

# A generated id seldom names anything, so the requests are also sent to things that exist.
key=$("$PARLOR" keys create --app real --role moderator)
tree=animals/trees/$(pick .name animals/trees '{"name": "real", "from": "zoo"}')
GO_FISH_GAME=$(pick .id go-fish/games '{"seed": 7, "player": "ann"}')
ANIMALS_GAME=$(pick .id animals/games '{"tree": "real", "mode": "smart", "player": "ann"}')
MYSTERY_GAME=$(pick .id mystery/games '{"tree": "real", "max_turns": 100, "player": "ann"}')
STUMPED_GAME=$(pick .id animals/games '{}')
for _ in 1 2; do
    pick .phase "animals/games/$STUMPED_GAME/answers" '{"answer": "no"}' >/dev/null
done
INVITATION=$(pick '.invitations[0].invitation' go-fish/games '{"opponents": ["human"]}')
GUESS=$(pick '[.items[] | select(.kind == "guess")][0].id' "$tree/nodes?limit=1000")
NODE=$(pick '[.items[] | select(.kind == "guess")][1].id' "$tree/nodes?limit=1000")
ANIMAL=$(pick '.items[0].id' "$tree/animals")
QUESTION=$(pick '.items[0].id' "$tree/questions")
# A player's lesson that holds a link waits for review.
key=$("$PARLOR" keys create --app real --role player) pick . "$tree/nodes/$GUESS/lessons" \
    '{"animal": "www.example.com", "question": "Is it a site?", "answer": "yes"}' >/dev/null
PROPOSAL=$(pick '.items[0].id' "$tree/proposals")
export GO_FISH_GAME ANIMALS_GAME MYSTERY_GAME STUMPED_GAME INVITATION GUESS NODE ANIMAL QUESTION PROPOSAL
real=(schemathesis-real.toml --phases "examples,coverage,fuzzing" --header "Authorization: Bearer $key")
# What would end a game, or replace or delete something, comes after all that needs it.
fuzz "${real[@]}" --include-path-regex '\{|joins' --exclude-method DELETE \
    --exclude-operation-id-regex '^(resign_|import_|update_tree)'
fuzz "${real[@]}" --include-operation-id-regex '^(resign_|reject_|unbar_|delete_(node|animal|question)$)'
