#!/usr/bin/env bash
# Installs the pinned tools that are missing into .tools/. The Makefile puts them on PATH.
# Usage: setup.sh toolchain | trunk | optimiser | packages | dist-tools | test-tools
#   | wasm-test-tools | browser-tools
set -euo pipefail
cd "$(dirname "$0")/.."

RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
NODE=20
TRUNK=0.21.14
BINARYEN=121
CONDA_RUST=1.96.0
NOSTR_SDK=0.45.1
BINDGEN=$(sed -n 's/^version = "\(.*\)"/\1/p' scripts/bindgen/Cargo.toml)

tools=$PWD/.tools
export PATH=$tools/bin:$tools/rust/bin:$PATH
mkdir -p "$tools/bin"
missing=()

have() { command -v "$1" >/dev/null; }
have_version() { have "$1" && "$1" --version 2>/dev/null | grep -qwF "$2"; }

# at_least COMMAND VERSION ADVICE
at_least() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -1) || true
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -CV && return
  missing+=("$1 $2 or later (found ${found:-none}): $3")
}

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
  echo "Oware needs the following. Install it, then try again:" >&2
  printf '  - %s\n' "${missing[@]}" >&2
  exit 1
}

conda_create() {
  local name=$1
  shift
  have micromamba && micromamba create --yes --quiet --prefix "$tools/$name" \
    --override-channels --channel conda-forge "$@"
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
trunk_from_source() {
  # Trunk's libdeflate asks for "no-evex512", which GCC 16 rejects. These leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  # Unoptimised and without TLS: it takes far longer to compile than to run, and it runs offline.
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install trunk --version "$TRUNK" --locked --debug --no-default-features \
    --force --root "$tools"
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

has_relay() { have python3 && [ -d "$tools/relay/nostr_sdk-$NOSTR_SDK.dist-info" ]; }
relay_from_pip() { python3 -m pip install --quiet --upgrade --target "$tools/relay" "nostr-sdk==$NOSTR_SDK"; }
relay_from_apt_and_pip() { apt_install python3-pip && relay_from_pip; }

has_chromium() { scripts/find-chromium.sh >/dev/null; }
chromium_from_apt() { apt_install chromium chromium-headless-shell; }
zip_from_apt() { apt_install zip unzip; }

has_chromedriver() { have "${CHROMEDRIVER:-chromedriver}"; }
chromedriver_from_apt() { apt_install chromium-driver; }
has_runner() { have_version wasm-bindgen-test-runner "$BINDGEN"; }
runner_from_source() {
  cargo install --path scripts/bindgen --features runner --bin wasm-bindgen-test-runner --locked \
    --debug --target-dir "$tools/bindgen" --force --root "$tools"
}

has_firefox() { have "${FIREFOX:-firefox-esr}" || have firefox; }
firefox_from_apt() { apt_install firefox-esr; }
has_webkit() { have WebKitWebDriver && have xvfb-run && have xauth; }
webkit_from_apt() { apt_install webkit2gtk-driver xvfb xauth; }

case ${1:-} in
toolchain)
  at_least rustc "$RUST" "run 'rustup update', or see https://rustup.rs"
  at_least node "$NODE" "see https://nodejs.org"
  have cc || missing+=("a C compiler, which Rust links with (Debian: build-essential)")
  stop_if_missing
  need "Rust's wasm32-unknown-unknown target" has_wasm_target target_from_rustup rust_from_conda
  stop_if_missing
  # Trunk runs offline, so that it never downloads tools of its own.
  cargo fetch --locked
  ;;
trunk) need "Trunk $TRUNK" has_trunk trunk_from_conda trunk_from_source ;;
optimiser) need "wasm-opt from Binaryen $BINARYEN" has_wasm_opt binaryen_from_conda binaryen_from_npm ;;
packages) need "the packages in package.json" has_node_packages packages_from_npm ;;
dist-tools) need "zip" "have zip" zip_from_apt ;;
test-tools)
  need "unzip" "have unzip" zip_from_apt
  need "rustfmt and clippy" has_linters linters_from_rustup
  need "nostr-sdk $NOSTR_SDK, whose relay the tests use (it needs python3 and pip)" \
    has_relay relay_from_pip relay_from_apt_and_pip
  need "Chromium, on PATH or named by \$CHROMIUM" has_chromium chromium_from_apt
  ;;
wasm-test-tools)
  need "Chromium's driver, on PATH or named by \$CHROMEDRIVER (Debian: chromium-driver)" \
    has_chromedriver chromedriver_from_apt
  need "wasm-bindgen-test-runner $BINDGEN" has_runner runner_from_source
  ;;
browser-tools)
  need "Firefox, on PATH or named by \$FIREFOX (Debian: firefox-esr)" has_firefox firefox_from_apt
  need "WebKit's driver and Xvfb (Debian: webkit2gtk-driver, xvfb, xauth)" has_webkit webkit_from_apt
  ;;
*) echo "setup.sh has no step called '${1:-}'" >&2 && exit 2 ;;
esac
stop_if_missing
