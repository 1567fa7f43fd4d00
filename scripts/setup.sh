#!/usr/bin/env bash
# Installs the pinned tools that are missing into .tools/. The Makefile puts them on PATH.
# Usage: setup.sh build | dist | test
set -euo pipefail
cd "$(dirname "$0")/.."

TRUNK=0.21.14
BINARYEN=121
WASM_SPLIT=0.2.4
CONDA_RUST=1.96.0
# The command-line tool must be the very version of the library that it post-processes.
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

tools=$PWD/.tools
export PATH=$tools/bin:$tools/rust/bin:$PATH
mkdir -p "$tools/bin"
missing=()

have() { command -v "$1" >/dev/null; }
have_version() { have "$1" && "$1" --version 2>/dev/null | grep -qwF "$2"; }

# need WHAT CHECK WAY...: tries each way of installing until CHECK passes.
need() {
  local what=$1 check=$2
  shift 2
  $check && return
  for way in "$@"; do
    echo "==> Installing $what (${way//_/ })"
    $way || true
    hash -r
    $check && return
  done
  missing+=("$what")
}

stop_if_missing() {
  [ ${#missing[@]} -eq 0 ] && return
  echo "Could not install the following. Install it yourself, then try again:" >&2
  printf '  - %s\n' "${missing[@]}" >&2
  exit 1
}

conda_create() {
  local name=$1
  shift
  have micromamba && micromamba create --yes --quiet --prefix "$tools/$name" \
    --override-channels --channel conda-forge "$@"
}

cargo_install() {
  # Light optimisation: these tools take far longer to compile than to run.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=${OPT_LEVEL:-1} CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 cargo install --force --root "$tools" "$@"
}

apt_install() {
  [ "$(id -u)" -eq 0 ] && have apt-get && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }
target_from_rustup() { have rustup && rustup target add wasm32-unknown-unknown; }
rust_from_conda() {
  conda_create rust "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST"
}

has_trunk() { have_version trunk "$TRUNK"; }
trunk_from_conda() { conda_create trunk "trunk=$TRUNK" && ln -sf ../trunk/bin/trunk "$tools/bin/"; }
trunk_from_source() { cargo_install trunk --version "$TRUNK" --locked; }

has_wasm_bindgen() { have_version wasm-bindgen "$WASM_BINDGEN" && have wasm-bindgen-test-runner; }
wasm_bindgen_from_source() { cargo_install wasm-bindgen-cli --version "$WASM_BINDGEN"; }

has_wasm_split() { grep -qsF "wasm_split_cli_support $WASM_SPLIT " "$tools/.crates.toml"; }
wasm_split_from_source() {
  OPT_LEVEL=0 cargo_install wasm_split_cli_support --version "$WASM_SPLIT" --features build-binary
}

has_wasm_opt() { have_version wasm-opt "$BINARYEN"; }
binaryen_from_conda() {
  conda_create binaryen "binaryen=$BINARYEN" && ln -sf ../binaryen/bin/wasm-opt "$tools/bin/"
}
binaryen_from_npm() {
  npm install --no-audit --no-fund --prefix "$tools/npm" "binaryen@$BINARYEN.0.0" &&
    ln -sf ../npm/node_modules/.bin/wasm-opt "$tools/bin/"
}

has_linters() { cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; }
linters_from_rustup() { have rustup && rustup component add rustfmt clippy; }

has_node_packages() { [ node_modules/.package-lock.json -nt package-lock.json ]; }
packages_from_npm() { npm ci --no-audit --no-fund; }

has_browser() { scripts/find-chromium.sh >/dev/null && have chromedriver; }
browser_from_apt() { apt_install chromium chromium-driver; }
zip_from_apt() { apt_install zip unzip; }

have cargo || missing+=("Rust 1.95 or later")
have node || missing+=("Node.js 20 or later")
stop_if_missing

need "Rust's wasm32-unknown-unknown target" has_wasm_target target_from_rustup rust_from_conda
need "Trunk $TRUNK" has_trunk trunk_from_conda trunk_from_source
need "wasm-bindgen-cli $WASM_BINDGEN" has_wasm_bindgen wasm_bindgen_from_source
need "wasm-split-cli $WASM_SPLIT" has_wasm_split wasm_split_from_source
need "wasm-opt from Binaryen $BINARYEN" has_wasm_opt binaryen_from_conda binaryen_from_npm
[ "${1:-build}" != dist ] || need "zip" "have zip" zip_from_apt
if [ "${1:-build}" = test ]; then
  need "unzip" "have unzip" zip_from_apt
  need "rustfmt and clippy" has_linters linters_from_rustup
  need "the packages in package.json" has_node_packages packages_from_npm
  need "Chromium (on PATH, or named by \$CHROMIUM) and chromedriver" has_browser browser_from_apt
fi
stop_if_missing

# Trunk runs offline, so that it never downloads tools of its own.
cargo fetch --locked
