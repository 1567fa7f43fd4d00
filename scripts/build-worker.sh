#!/usr/bin/env bash
# A Trunk hook. Builds the engine's worker for speed (the page is built for size) into a folder
# named after its contents, and tells the page where that is.
set -euo pipefail
site=$TRUNK_STAGING_DIR
out=$site/engine
target=${CARGO_TARGET_DIR:-target}

# build NAME RUSTFLAGS: each variant has its own target folder, so neither rebuilds the other.
build() {
  RUSTFLAGS=$2 cargo build --package oware-worker --release --target wasm32-unknown-unknown \
    --target-dir "$target/$1" --offline --locked
  wasm-bindgen --target no-modules --no-typescript --out-name "$1" --out-dir "$out" \
    "$target/$1/wasm32-unknown-unknown/release/oware_worker.wasm"
  wasm-opt -O3 --strip-debug "$out/$1_bg.wasm" -o "$out/$1.wasm"
  rm "$out/$1_bg.wasm"
}
build simd "-C target-feature=+simd128"
# A module with any SIMD in it fails to load on older phones.
build scalar ""

# Both variants have the same interface, so they share their JavaScript.
mv "$out/simd.js" "$out/engine.js"
rm "$out/scalar.js"
cp crates/worker/loader.js "$out/"

folder=engine-$(cat "$out"/* | cksum | cut -d' ' -f1)
mv "$out" "$site/$folder"
sed -i.bak "s/ENGINE_FOLDER/$folder/" "$site/index.html"
rm "$site/index.html.bak"
