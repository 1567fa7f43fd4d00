#!/usr/bin/env bash
# Runs wasm-opt on a file in place, allowing only what every supported browser has.
# Usage: optimise.sh FILE FLAG...
exec wasm-opt "$@" -o "$1" --strip-debug --strip-producers \
  --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue,mutable-globals}
