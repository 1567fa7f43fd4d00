export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH)
# Naming a shell makes every version of make look commands up on the PATH above.
SHELL := /usr/bin/env bash
WASM := --target wasm32-unknown-unknown
PORT ?= 8080

.PHONY: play dist test bench pictures site cli lint test-native test-wasm test-browser
.PHONY: build-tools dist-tools test-tools

play: site
	node scripts/serve.js dist $(PORT)

dist: dist-tools site cli
	rm -f oware-site.zip
	cd dist && zip -qr ../oware-site.zip .

test: lint test-native test-wasm test-browser

bench: site cli test-tools
	npx playwright test --project bench

pictures: site test-tools
	node scripts/pictures.js

site: build-tools
	trunk build

cli: build-tools
	cargo build --release --locked --package oware-cli

lint: test-tools
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo clippy $(WASM) --package oware-web --package oware-worker --all-targets --locked -- -D warnings
	npx biome ci --error-on-warnings
	npx tsc --project scripts
	npx tsc --project site
	npx tsc --project crates/worker

test-native: test-tools
	cargo test --workspace --exclude oware-web --locked

test-wasm: test-tools
	scripts/test-wasm.sh

test-browser: site cli test-tools
	WASM_OPT=-O1 trunk build --dist target/next-site
	npx playwright test --project e2e

build-tools dist-tools test-tools:
	scripts/setup.sh $(@:-tools=)
