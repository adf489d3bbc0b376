#!/usr/bin/env bash
# Writes VERSION.db, a small database with some of everything, and VERSION.json, what the server
# said of it. Run it from the repository's root, after `cargo build`, once for each release that
# changes what is stored. The key in it opens nothing but that file.
#
# Given the URL of an empty PostgreSQL database, it writes VERSION.postgres.sql and .json instead.
source .ci/lib.sh

postgres=${1:-}
start_server "$postgres"
out=tests/released/$("$PARLOR" --version | cut -d ' ' -f 2)${postgres:+.postgres}
key=$("$PARLOR" keys create --app release --role moderator)
tree=/v1/animals/trees/club

call() {
    curl --silent --show-error --fail-with-body --request "$1" "$SERVER_URL$2" \
        --header "Authorization: Bearer $key" ${3:+--data-binary "$3"}
}

# Starts a game and prints its path.
start() {
    echo "/v1/$1/games/$(call POST "/v1/$1/games" "$2" | jq -r .id)"
}

# Makes the last move on offer, at most $2 times.
play() {
    for _ in $(seq "$2"); do
        action=$(call GET "$1" | jq -c '.actions[-1] // empty')
        [ -n "$action" ] || break
        call POST "$1/$(jq -r .move <<<"$action")" \
            "$(jq -c '.body | .idempotency_key = "move-\(.expected_version)"' <<<"$action")"
    done >/dev/null
}

# Teaches at the guess that a no to every question leads to.
teach() {
    game=$(start animals "{\"player\": \"$1\", \"tree\": \"club\"}")
    play "$game" 100
    call POST "$game/lessons" "{\"animal\": \"$2\", \"question\": \"$3\", \"answer\": \"yes\"}" >/dev/null
    games+=("$game")
}

games=()
call PUT $tree/file $'animal,Can it fly?,Does it swim?\nowl,1,0\nduck,0.9,1\nmole,0,0.1\n' >/dev/null
teach teacher "émeu" "Has it feathers?"
teach vandal nothing "Is it nothing?"
teach teacher cat "Does it pur?"
call POST $tree/reverts '{"player": "vandal"}' >/dev/null
call PUT $tree/bars/vandal >/dev/null
call PATCH "$tree/nodes/$(call GET "$tree/nodes?search=pur" | jq -r '.items[0].id')" \
    '{"text": "Does it purr?"}' >/dev/null
call DELETE "$tree/animals/$(call GET "$tree/animals?search=owl" | jq -r '.items[0].id')"
game=$(start animals '{"player": "teacher", "tree": "club", "mode": "smart", "max_turns": 1}')
play "$game" 1
call POST "$game/lessons" '{"animal": "dragn"}' >/dev/null
call PATCH "$tree/animals/$(call GET "$tree/animals?search=dragn" | jq -r '.items[0].id')" \
    '{"text": "dragon"}' >/dev/null

for moves in 2 1000; do
    for request in 'go-fish {}' 'go-fish {"rules": "books", "opponents": ["easy", "expert"]}' \
        'mystery {}' 'animals {"tree": "zoo"}' 'animals {"tree": "zoo", "mode": "smart", "max_turns": 5}'; do
        game=$(start "${request%% *}" "$(jq -c '.player = "player-1"' <<<"${request#* }")")
        play "$game" $moves
        games+=("$game")
    done
done
call POST "$game/lessons" '{"animal": "quokka bear"}' >/dev/null
table=$(start go-fish '{"player": "player-1", "opponents": ["human"], "rules": "books"}')

for text in animals yes no cod "Does it attack people?"; do
    call POST /v1/chat "{\"conversation\": \"room\", \"player\": \"player-2\", \"text\": \"$text\"}"
done >/dev/null

# A tree with a language, a subject and aliases, where a lesson waits for review.
fruit=/v1/animals/trees/fruta
call PUT "$fruit/file?language=es&subject=una+fruta&subject_plural=frutas" \
    $'name,aliases,¿Es roja?\nuna fresa,frutilla,1\nun limón,,0\n' >/dev/null
call PATCH $fruit '{"review": "all"}' >/dev/null
guess=$(call GET "$fruit/nodes?search=fresa" | jq -r '.items[0].id')
key=$("$PARLOR" keys create --app release --role player) call POST "$fruit/nodes/$guess/lessons" \
    '{"player": "teacher", "animal": "una cereza", "question": "¿Tiene hueso?", "answer": "yes"}' >/dev/null

# A group at a table that is still filling.
for said in "player-3 go fish" "player-4 join"; do
    call POST /v1/chat "$(jq --null-input --arg player "${said%% *}" --arg text "${said#* }" \
        '{conversation: "channel", group: true, $player, display_name: $player, $text}')"
done >/dev/null

# A settled fact, a guest who has given up a daily mystery, and each kind of typed question.
animal=$(call GET $fruit/animals | jq -r '.items[0].id')
question=$(call GET $fruit/questions | jq -r '.items[0].id')
call PATCH $fruit/facts "$(jq --null-input --arg animal "$animal" --arg question "$question" \
    '{facts: [{$animal, $question, answer: "sometimes"}]}')" >/dev/null
code=$(call POST /v1/guest-links '{"label": "club"}' | jq -r .code)
token=$(curl --silent --show-error --fail "$SERVER_URL/v1/tokens" \
    --data "{\"guest_link\": \"$code\", \"display_name\": \"Guest\"}" | jq -r .token)
game=$(key=$token start mystery '{"daily": true}')
key=$token call POST "$game/resign" >/dev/null
game=$(start mystery '{"secret": "poodle"}')
for text in "is it not a bird" "bigger than a breadbox" "black and white?" "starts with p" "a kind of dog?" dog cat; do
    call POST "$game/questions" "{\"text\": \"$text\"}"
done >/dev/null
games+=("$game")

for path in "${games[@]/%/?after_version=0}" "$table" /v1/leaderboard \
    $fruit $fruit/animals "$fruit/animals/$animal" $fruit/proposals /v1/animals/trees/zoo/report \
    $tree $tree/animals $tree/nodes $tree/changes $tree/bars; do
    call GET "$path" | jq --arg path "$path" '{($path): del(.message, .actions)}'
done | jq --slurp --compact-output --arg key "$key" --arg table "$table" \
    '{key: $key, waiting_table: $table, group: "channel", replies: add}' >"$out.json"
if [ -n "$postgres" ]; then
    # Plain statements, without psql's own commands, so that any client can load them.
    pg_dump --no-owner --no-privileges --rows-per-insert 500 "$postgres" |
        grep -vE '^(--|\\|$)' >"$out.sql"
else
    "$PARLOR" backup --force "$out.db"
fi
