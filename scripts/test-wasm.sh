#!/usr/bin/env bash
# Runs the wasm-bindgen-test suites in headless Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."

flags='"--disable-background-networking", "--disable-component-update", "--disable-quic"'
# Chromium refuses to start its sandbox as root.
[ "$(id -u)" -ne 0 ] || flags+=', "--no-sandbox"'
export WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/.tools/webdriver.json
cat >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON" <<JSON
{ "goog:chromeOptions": { "binary": "$(scripts/find-chromium.sh)", "args": [$flags] } }
JSON

CHROMEDRIVER=$(command -v chromedriver) WASM_BINDGEN_TEST_TIMEOUT=120 \
  cargo test --target wasm32-unknown-unknown --locked --test '*'
