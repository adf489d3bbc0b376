#!/usr/bin/env bash
# Plays Go Fish and Animals through the official Python MCP client, in the current revision and an older one.
source .ci/lib.sh

use_python mcp --requirement examples/mcp/requirements.txt ruff==0.17.8 mypy==2.5.0
ruff check examples/mcp
ruff format --check examples/mcp
mypy --strict --cache-dir "$TOOLS/mcp/cache" examples/mcp

start_server
export PARLOR_URL=$SERVER_URL
python examples/mcp/play.py | expect_lines "Revision: 2026-07-28" \
    "Go Fish ended: hand_empty" "Refused: unknown_answer" "Animals ended: learned"
python examples/mcp/play.py --legacy | expect_lines "Revision: 2025-11-25" \
    "Go Fish ended: hand_empty" "Refused: unknown_answer" "Animals ended: guessed"
