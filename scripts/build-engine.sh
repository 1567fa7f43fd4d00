#!/usr/bin/env bash
# Builds the engine's worker. As Trunk's hook, it also puts it in the site's engine/ folder.
set -euo pipefail
profile=${TRUNK_PROFILE:-release}
target=${CARGO_TARGET_DIR:-target}
out=$target/engine/$profile-files

# variant NAME TARGET_DIR [CARGO_FLAG]
variant() {
  cargo build --package oware-worker --target wasm32-unknown-unknown --offline --locked \
    --target-dir "${@:2}"
  wasm-bindgen --target=no-modules --no-typescript --out-name=engine --out-dir="$out" \
    "$2/wasm32-unknown-unknown/$profile/oware_worker.wasm"
  mv "$out/engine_bg.wasm" "$out/$1.wasm"
}

# The variants have the same interface, so they share their JavaScript.
release() {
  RUSTFLAGS=-Ctarget-feature=+simd128 variant simd "$target/engine" --release
  scripts/optimise.sh "$out/simd.wasm" -O3 --reorder-functions-by-name
  RUSTFLAGS='' variant scalar "$target/engine" --release
  scripts/optimise.sh "$out/scalar.wasm" -O3 --reorder-functions-by-name
}

debug() {
  variant scalar "$target"
  cp "$out/scalar.wasm" "$out/simd.wasm"
}

# Cargo cannot tell: the variants share its folder, and each link replaces the other's.
is_fresh() {
  local sources=(Cargo.* assets/*.* crates/{rules,engine,worker} scripts/{bindgen,optimise.sh} "$0")
  [ -f "$out/loader.js" ] && [ -z "$(find "${sources[@]}" -newer "$out/loader.js")" ]
}

if ! is_fresh; then
  rm -rf "$out"
  $profile
  cp assets/{ananse.bin,puzzles.txt,trainer.tsv} "$out"
  cat crates/worker/{variant,loader}.js >"$out/loader.js"
fi
[ -z "${TRUNK_STAGING_DIR:-}" ] || cp -R "$out" "$TRUNK_STAGING_DIR/engine"
