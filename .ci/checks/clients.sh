#!/usr/bin/env bash
# Generates a Python and a TypeScript client from the spec, and plays both games through each.
source .ci/lib.sh

played=("Go Fish ended: hand_empty" "Refused: unknown_answer" "Animals ended: learned")
start_server
export PARLOR_URL=$SERVER_URL

use_python clients --requirement examples/python/requirements.txt ruff==0.17.8 mypy==2.5.0
cd examples/python
openapi-python-client generate --path ../../openapi/openapi.json --meta none --overwrite \
    --config generator.yaml --fail-on-warning
ruff check play.py
ruff format --check play.py
mypy --strict --follow-imports silent --cache-dir "$TOOLS/clients/cache" play.py
python play.py | expect_lines "${played[@]}"

cd ../typescript
npm install --no-package-lock --no-audit --no-fund --silent
# This generator has no option to fail on a warning, but writes nothing else to stderr.
if ! npm run --silent generate 2>"$SCRATCH/warnings" || [ -s "$SCRATCH/warnings" ]; then
    cat "$SCRATCH/warnings" >&2
    exit 1
fi
npm run --silent check
npm run --silent start | expect_lines "${played[@]}"
