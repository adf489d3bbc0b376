#!/usr/bin/env bash
# Lints the OpenAPI description, and holds it to what has been released.
source .ci/lib.sh

export REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true
npm install --prefix "$TOOLS/redocly" --no-package-lock --silent @redocly/cli@2.83.0
redocly="$TOOLS/redocly/node_modules/.bin/redocly"

"$redocly" lint --config openapi/redocly.yaml openapi/openapi.json
for released in openapi/released/*.json; do
    "$redocly" diff --fail-on major "$released" openapi/openapi.json
done
