#!/usr/bin/env bash
# Generates a Python and a TypeScript client from the spec, and plays Go Fish and Animals through each. Then
# does the same with each release's own spec and examples, against today's server.
source .ci/lib.sh

played=("Go Fish ended: hand_empty" "Refused: unknown_answer" "Animals ended: learned")
root=$PWD
use_python clients --requirement examples/python/requirements.txt ruff==0.17.8 mypy==2.5.0
(cd examples/typescript && npm install --no-package-lock --no-audit --no-fund --silent)

# In the present folder, generates both clients from the spec $1, and runs play.py and play.ts.
generate_and_play() {
    start_server "sqlite://$(mktemp -p "$SCRATCH" -d)/parlor.db"
    export PARLOR_URL=$SERVER_URL
    openapi-python-client generate --path "$1" --meta none --overwrite --fail-on-warning \
        --config "$root/examples/python/generator.yaml"
    mypy --strict --follow-imports silent --cache-dir "$TOOLS/clients/cache" play.py
    python play.py | expect_lines "${played[@]}"

    cp "$root"/examples/typescript/{package,tsconfig}.json .
    ln -s "$root/examples/typescript/node_modules" .
    # This generator has no option to fail on a warning, but writes nothing else to stderr.
    if ! npx openapi-typescript "$1" --output parlor.d.ts 2>warnings || [ -s warnings ]; then
        cat warnings >&2
        exit 1
    fi
    npx tsc
    npx tsx play.ts | expect_lines "${played[@]}"
}

# Copies the named programs to a new folder, and goes there.
take() {
    local folder
    folder=$(mktemp -p "$SCRATCH" -d)
    cp "$@" "$folder"
    cd "$folder"
}

ruff check examples/python/play.py
ruff format --check examples/python/play.py
(cd examples/typescript && npx biome ci --error-on-warnings --indent-style=space play.ts)
take "$root"/examples/{python/play.py,typescript/play.ts}
generate_and_play "$root/openapi/openapi.json"
cat >>play.ts <<'END'
export const isOver = (game: Schemas["GoFishGame"]) =>
  // @ts-expect-error: a misspelt word of a closed set must not compile.
  game.status === "finnished";
END
npx tsc

for programs in "$root"/openapi/released/*/; do
    take "$programs"/play.{py,ts}
    generate_and_play "${programs%/}.json"
done
