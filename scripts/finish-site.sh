#!/usr/bin/env bash
# Trunk's last hook. Trunk's own wasm-opt would miss the page's second part.
set -euo pipefail
page=$TRUNK_STAGING_DIR/page

if [ "$TRUNK_PROFILE" = release ]; then
  # Less inlining leaves more for gzip to find.
  scripts/optimise.sh "$page/oware-web_bg.wasm" -Oz --one-caller-inline-max-function-size=0 &
  for part in "$page"/snippets/*.wasm; do scripts/optimise.sh "$part" -Oz; done
  wait $!
else
  # The page is not split, but site/start.js preloads this all the same.
  mkdir -p "$page/snippets" && touch "$page/snippets/link.js"
fi
node scripts/seal-site.js
