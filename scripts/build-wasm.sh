#!/usr/bin/env bash
# Part of Trunk's hook. Fills the site's engine/ and page/ folders.
# WASM_OPT overrides the optimiser's level: the update test makes its second build that way.
set -euo pipefail
site=$TRUNK_STAGING_DIR
target=${CARGO_TARGET_DIR:-target}
features=(--enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue,mutable-globals})

# optimise LEVEL FROM TO [FLAG]
optimise() {
  wasm-opt "${WASM_OPT:-$1}" "${features[@]}" --strip-debug --strip-producers "$2" -o "$3" "${@:4}"
}

# engine NAME RUSTFLAGS: each variant has its own target folder, so neither rebuilds the other.
engine() {
  local out=$target/$1
  RUSTFLAGS=$2 cargo build --package oware-worker --release --target wasm32-unknown-unknown \
    --target-dir "$out" --offline --locked
  wasm-bindgen --target no-modules --no-typescript --out-name engine --out-dir "$out" \
    "$out/wasm32-unknown-unknown/release/oware_worker.wasm"
  optimise -O3 "$out/engine_bg.wasm" "$site/engine/$1.wasm"
}

# The page comes in two parts, so that a first game waits for no other screen. Trunk cannot split
# wasm, so this starts again from what it compiled.
page() {
  local out=$target/split
  rm -rf "$out" "$site"/oware-web*
  wasm-split-cli "$target/wasm32-unknown-unknown/page/oware-web.wasm" "$out" >/dev/null
  wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --out-dir "$out" \
    "$out/main.wasm"
  # Less inlining leaves more for gzip to find.
  optimise -Oz "$out/main_bg.wasm" "$site/page/main.wasm" --one-caller-inline-max-function-size=0
  optimise -Oz "$out/split_screens.wasm" "$site/page/split_screens.wasm"
  # Some hosts hide files that start with an underscore, and some give wasm the wrong type.
  sed 's|from "./__wasm_split.js"|from "./link.js"|; s/^ *//' "$out/main.js" >"$site/page/main.js"
  sed 's|instantiateStreaming(src,|instantiate(await (await src).arrayBuffer(),|' \
    "$out/__wasm_split.js" >"$site/page/link.js"
}

mkdir "$site/engine" "$site/page"
engine simd "-C target-feature=+simd128"
engine scalar ""
# Both variants have the same interface, so they share their JavaScript.
cp "$target/simd/engine.js" "$site/engine/"
cat crates/worker/{variant,loader}.js >"$site/engine/loader.js"
page
