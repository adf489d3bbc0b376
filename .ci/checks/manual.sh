#!/usr/bin/env bash
# Types the manual's shell examples at one new server: the README's, and then those of each page in
# the order of the README's table. Each page gets a new shell, in the same folder.
#
# - An `sh` block must succeed, with no error from the API and no missing field.
# - A `console` block must print what it shows. Its commands start with `$ `, and their further
#   lines are indented.
# - A block that follows the line `<!-- not run: REASON -->` is left out.
source .ci/lib.sh

use_debian curl jq
start_server
mkdir "$SCRATCH/bin" "$SCRATCH/folder"
ln -s "$PARLOR" "$SCRATCH/bin/parlor"
ln -s "$PWD/data" "$SCRATCH/folder/data"

# Turns the page $1 into a script.
script_of() {
    cat <<'END'
set -euo pipefail
curl() { command curl "${curl_options[@]}" "$@"; }
begin() { exec 3>&1 >printed; where=$1; shift; curl_options=("$@"); }
end_sh() { exec >&3; ! grep --line-regexp null printed; }
end_console() { exec >&3; diff - printed; }
trap 'echo "The example at $where failed, after it printed:" >&2; cat printed >&2' ERR
END
    sed "s|http://127.0.0.1:8080|$SERVER_URL|g" "$1" | awk -v page="$1" '
        /^ *```/ && kind == "" {
            indent = index($0, "`")
            kind = is_left_out ? "other" : substr($0, indent + 3) " "
            if (kind == "sh ") print "begin " page ":" NR " --fail-with-body"
            if (kind == "console ") print "begin " page ":" NR
            shown = ""
            next
        }
        /^ *```/ {
            if (kind == "sh ") print "end_sh"
            if (kind == "console ") print "end_console <<\"SHOWN\"\n" shown "SHOWN"
            kind = ""
        }
        { is_left_out = /^ *<!-- not run: /; line = substr($0, indent) }
        kind == "sh " { print line }
        kind == "console " && NF {
            if (sub(/^\$ |^  /, "", line)) print line
            else shown = shown line "\n"
        }'
}

mapfile -t pages < <(sed -n 's/^| \[[^]]*\](\(docs\/[a-z-]*\.md\)) |.*/\1/p' README.md)
printf '%s\n' "${pages[@]}" | expect_lines docs/*.md
for page in README.md "${pages[@]}"; do
    script_of "$page" >"$SCRATCH/page.sh"
    (cd "$SCRATCH/folder" && PATH="$SCRATCH/bin:$PATH" bash "$SCRATCH/page.sh" </dev/null)
    echo "$page: $(grep --count '^begin ' "$SCRATCH/page.sh" || true) examples ran."
done
