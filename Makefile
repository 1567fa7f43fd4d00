BINDGEN := --locked --manifest-path scripts/bindgen/Cargo.toml --target-dir .tools/bindgen
WASM := --target wasm32-unknown-unknown
TOOLS := $(CURDIR)/.tools
export PATH := $(TOOLS)/bindgen/debug:$(TOOLS)/bin:$(TOOLS)/rust/bin:$(PATH)
# Naming a shell makes every version of make look commands up on the PATH above.
SHELL := /usr/bin/env bash
# Each compilation ends on one core, so another should be under way.
MAKEFLAGS += --jobs
E2E := node scripts/next-site.js dist target/next-site && npx playwright test --project e2e
PORT ?= 8080
# Not PORT, where the service worker of `make play` would answer with its own copy.
DEV_PORT ?= 8090

SETUPS := toolchain trunk optimiser packages dist-tools test-tools wasm-test-tools browser-tools
.PHONY: play dev dist test browsers bench pictures fonts site page engine bindgen cli
.PHONY: lint test-native test-wasm test-browser $(SETUPS)

play: site
	node scripts/serve.js dist $(PORT)

dev: trunk packages
	cargo build --release $(BINDGEN)
	PATH="$(TOOLS)/bindgen/release:$$PATH" trunk serve --dist target/dev-site --port $(DEV_PORT)

dist: site cli dist-tools
	rm -f oware-site.zip
	cd dist && zip -qr ../oware-site.zip .

# The browser's tests watch the clock, so they wait until nothing else is running.
test: lint test-native test-wasm site cli
	$(E2E)

browsers: site browser-tools
	xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" \
	  node --test tests/browsers/game.test.js

bench: site cli test-tools
	npx playwright test --project "bench*" --workers 1 $(BENCH)

pictures: site test-tools
	node scripts/pictures.js

fonts: test-tools
	node scripts/subset-fonts.js

site: trunk packages page engine
	trunk build --release

# Trunk would compile these itself, but here they need not wait for it or for its tools.
# The page takes longest, so the others give way to it.
page: toolchain
	cargo build $(WASM) --profile page --bin oware-web --locked

engine: bindgen optimiser
	nice -n 5 scripts/build-engine.sh

bindgen: toolchain
	nice -n 5 cargo build $(BINDGEN)

cli: toolchain
	cargo build --release --locked --package oware-cli

lint: test-tools
	cargo fmt --all --check
	cargo fmt --manifest-path scripts/bindgen/Cargo.toml --check
	npx biome ci --error-on-warnings
	for project in scripts site crates/worker tests/browsers; do npx tsc -p $$project || exit; done
	cargo clippy --workspace --exclude oware-web --all-targets --locked -- -D warnings
	cargo clippy $(WASM) --package oware-web --package oware-worker --all-targets --locked -- -D warnings
	cargo clippy $(BINDGEN) -- -D warnings

test-native: toolchain
	cargo test --workspace --exclude oware-web --locked

test-wasm: wasm-test-tools
	CHROMEDRIVER=$${CHROMEDRIVER:-chromedriver} cargo test $(WASM) --package oware-web --lib --locked

test-browser: site cli test-tools
	$(E2E)

$(filter-out toolchain,$(SETUPS)): toolchain
test-tools browser-tools: packages
# Two runs of apt at once would lock each other out.
wasm-test-tools: test-tools
$(SETUPS):
	@scripts/setup.sh $@
