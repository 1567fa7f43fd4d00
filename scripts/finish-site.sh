#!/usr/bin/env bash
# Trunk's last hook. Trunk's own wasm-opt would miss the page's second part.
set -euo pipefail
page=$TRUNK_STAGING_DIR/page

if [ "$TRUNK_PROFILE" = release ]; then
  # Less inlining, and like functions side by side, leave more for gzip to find.
  flags=(-Oz --one-caller-inline-max-function-size=0 --skip-pass=merge-similar-functions
    --reorder-functions-by-name)
  scripts/optimise.sh "$page/oware-web_bg.wasm" "${flags[@]}" &
  for part in "$page"/snippets/*.wasm; do scripts/optimise.sh "$part" "${flags[@]}"; done
  wait $!
  npx --no-install esbuild "$page/oware-web.js" --minify --log-level=warning \
    --outfile="$page/oware-web.js" --allow-overwrite
else
  # The page is not split, but site/start.js preloads this all the same.
  mkdir -p "$page/snippets" && touch "$page/snippets/link.js"
fi
npx --no-install esbuild site/live.js site/qr.js --bundle --minify --format=esm --target=es2020 \
  --legal-comments=eof --log-level=warning --outdir="$page"
node scripts/first-words.js
node scripts/seal-site.js
