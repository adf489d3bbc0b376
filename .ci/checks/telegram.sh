#!/usr/bin/env bash
# Runs the example Telegram bot against a stand-in for the Bot API on loopback.
source .ci/lib.sh

use_python telegram --requirement examples/telegram/requirements.txt \
    ruff==0.17.8 mypy==2.5.0 pytest==9.2.0
ruff check examples/telegram tests/telegram
ruff format --check examples/telegram tests/telegram
mypy --strict --cache-dir "$TOOLS/telegram/cache" examples/telegram

start_server
key=$("$PARLOR" keys create --app telegram --role moderator)
PARLOR_URL=$SERVER_URL PARLOR_KEY=$key pytest --quiet --exitfirst -p no:cacheprovider tests/telegram
