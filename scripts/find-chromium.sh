#!/usr/bin/env bash
# Prints the path of the browser that tests and benchmarks drive. Any names given are tried first.
for name in "${CHROMIUM:-}" "$@" chromium chromium-browser google-chrome \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
  command -v "$name" && exit
done
exit 1
