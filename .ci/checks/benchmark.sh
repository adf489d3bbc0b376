#!/usr/bin/env bash
# Lints and type-checks the benchmark's JavaScript. The benchmark itself is run by hand.
source .ci/lib.sh

cd benches/boardgame
npm install --no-package-lock --silent
npx eslint .
npx tsc
