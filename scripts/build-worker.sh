#!/usr/bin/env bash
# A Trunk hook. Builds the engine's worker for speed (the page is built for size) into a folder
# named after its contents, and tells the page where that is.
set -euo pipefail
site=$TRUNK_STAGING_DIR
out=$site/engine

cargo build --package oware-worker --release --target wasm32-unknown-unknown --offline --locked
wasm-bindgen --target no-modules --no-typescript --out-name engine --out-dir "$out" \
  "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/oware_worker.wasm"
wasm-opt -O3 --strip-debug "$out/engine_bg.wasm" -o "$out/engine.wasm"
rm "$out/engine_bg.wasm"
cp crates/worker/loader.js "$out/"

folder=engine-$(cat "$out"/* | cksum | cut -d' ' -f1)
mv "$out" "$site/$folder"
sed -i.bak "s/ENGINE_FOLDER/$folder/" "$site/index.html"
rm "$site/index.html.bak"
