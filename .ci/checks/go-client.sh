#!/usr/bin/env bash
# Generates a Go client with openapi-generator, and plays Go Fish and Animals through it.
source .ci/lib.sh

command -v java >/dev/null || use_debian default-jre-headless
use_debian golang-go golang-gopkg-validator.v2-dev jq
use_python go-client --requirement examples/go/requirements.txt
gofmt -d examples/go/play.go | diff /dev/null -
start_server

# The client must outlive its release, so it is made from a description that lacks some of what the
# server sends: a field of a view, of a nested object and of an error, and a type of event.
# shellcheck disable=SC2016 # The variables are those of jq.
older='.components.schemas |= (
    reduce (["GoFishGame", "pond_count"], ["SeatedPlayer", "sets"], ["Problem", "title"])
        as [$schema, $field] (.;
            (.[$schema] | .. | objects | select(.properties[$field]?)) |=
                (del(.properties[$field]) | .required -= [$field]))
    | .LaidEventType.enum = ["never_sent"])'
mkdir -p "$SCRATCH/src/play"
jq "$older" openapi/openapi.json >"$SCRATCH/older.json"
cp examples/go/{generator.yaml,play.go} "$SCRATCH/src/play"
cd "$SCRATCH/src/play"
JAVA_OPTS=-XX:TieredStopAtLevel=1 \
    openapi-generator-cli generate -c generator.yaml -i "$SCRATCH/older.json" >/dev/null

# Outside a module, Go takes the client's one dependency from Debian's package.
export GO111MODULE=off GOPATH=$SCRATCH:/usr/share/gocode GOCACHE=$TOOLS/go-client/cache
PARLOR_URL=$SERVER_URL go run . |
    expect_lines "Go Fish ended: hand_empty" "Refused: unknown_answer" "Animals ended: learned"
