#!/usr/bin/env bash
# Lints the OpenAPI description, and holds it to what has been released.
source .ci/lib.sh

export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true
npm install --prefix "$TOOLS/redocly" --no-package-lock --silent @redocly/cli@2.83.0
redocly="$TOOLS/redocly/node_modules/.bin/redocly"

"$redocly" lint --config openapi/redocly.yaml openapi/openapi.json

# Mistakes in released descriptions, whose correction changes no request or reply: they listed
# fields that an action's body never had, and did not say that a seed has 64 bits. 1.0.0 had one
# ActionBody for both games, whose real fields the comparison with 1.1.0 covers.
errata='.components.schemas |= (
    del(.AskBody.properties.answer, .AnswerBody.properties["rank", "target"])
    | del(.ActionBody.properties["rank", "target", "answer"])
    | .NewGoFish.properties.seed.format = "int64")'
# The comparison pairs parameters by their likeness, and takes a reworded one for a renamed one.
undescribed='del(.paths[][].parameters[]?.description)'
# An error carries a game of Mystery only on Mystery's own routes, which programs from before 1.2.0
# do not call. The game itself is compared in those routes' replies.
# shellcheck disable=SC2016 # The dollar sign is part of a key.
older_games='del(.components.schemas.GameView.oneOf[] | select(.["$ref"] | endswith("/MysteryGame")))'
use_debian jq
jq "$undescribed | $older_games" openapi/openapi.json >"$SCRATCH/today.json"
for released in openapi/released/*.json; do
    corrected=$SCRATCH/$(basename "$released")
    jq "$errata | $undescribed | $older_games" "$released" >"$corrected"
    "$redocly" diff --fail-on major "$corrected" "$SCRATCH/today.json"
done
