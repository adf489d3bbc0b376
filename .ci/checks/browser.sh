#!/usr/bin/env bash
# Lints and type-checks the web page and the frontend example, and plays them in Chromium. The page
# is also played briefly in Firefox.
source .ci/lib.sh

command -v chromium >/dev/null || use_debian chromium
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || use_debian firefox-esr
command -v sqlite3 >/dev/null || use_debian sqlite3
cd tests/browser
npm install --no-package-lock --no-audit --no-fund --loglevel=error
npm run --silent format -- --check
npm run --silent lint
npm run --silent types
PARLOR=$PARLOR npm test --silent
