# Each target installs what it lacks into .tools.
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/conda/bin:$(CURDIR)/.tools/node/bin:$(PATH)
SHELL := bash

PORT ?= 8080
WASM := --target wasm32-unknown-unknown
SETUP := bash scripts/setup.sh
QUICK_BUILD := PAGE_PROFILE=serve bash scripts/site/build-site.sh target/site
NATIVE_TESTS := cargo test --locked --workspace --exclude splitter --features app
PLAYWRIGHT := npx playwright test --config tests/browser

.PHONY: serve dev dist class relay check test test-core test-browser test-dist test-trunk smoke lint bench bench-relay bench-lab pictures

serve:
	@echo 'A first build takes a few minutes. Then the app is at http://localhost:$(PORT)'
	$(QUICK_BUILD)
	node scripts/preview.mjs target/site $(PORT)

# Rebuilds in seconds on each change, and reloads the page.
dev:
	$(SETUP) trunk
	trunk serve --port $(PORT) --dist target/site

dist:
	$(SETUP) shrink
	bash scripts/site/build-site.sh dist

# Serves the site and its live classes to the local network.
class: dist
	cargo run --locked -p relay -- --site dist --listen 0.0.0.0:$(PORT)

# For the browser tests. It is built as for its own, so that `make test` compiles it only once.
relay:
	$(NATIVE_TESTS) --test http --no-run

# The tests that need no browser.
check:
	$(NATIVE_TESTS)

test-core: check

test: check test-browser

# In Chromium, on the build that `make serve` makes.
test-browser: relay
	$(QUICK_BUILD)
	$(SETUP) chromium
	SITE=target/site $(PLAYWRIGHT) --grep-invert @dist

# What only the shrunk build can show: its weight, that shrinking broke nothing, and the other browsers.
test-dist: dist
	$(SETUP) browsers
	SITE=dist $(PLAYWRIGHT) --grep '@dist|(cases|jobs|loading|offline)\.spec'
	node bench/run.mjs download

# Plain `trunk build` gives a page that works.
test-trunk:
	$(SETUP) trunk node chromium
	trunk build --skip-version-check --dist target/trunk-site
	SITE=target/trunk-site $(PLAYWRIGHT) jobs.spec --grep 'warm workers'

# Opens the shrunk build as a reader would, online and offline.
smoke: dist
	$(SETUP) chromium
	SITE=dist $(PLAYWRIGHT) loading.spec offline.spec

lint:
	$(SETUP) rust node linters
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --features app -- -D warnings
	cargo clippy --locked --all-targets --features app $(WASM) -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --lib --no-deps
	npx eslint --config scripts/lint/eslint.config.mjs .
	npx tsc -p scripts/tsconfig.json
	npx tsc -p src/ui/jobs/tsconfig.json
	npx tsc -p src/offline/tsconfig.json
	npx stylelint 'style/**/*.css'
	npx prettier --check --log-level warn '**/*.{js,mjs,css}'
	ruff check --config scripts/lint/ruff.toml bench scripts
	ruff format --check --config scripts/lint/ruff.toml bench scripts
	mypy --config-file scripts/lint/mypy.ini
	shellcheck --external-sources scripts/*.sh scripts/*/*.sh bench/*.sh .ci/run
	if command -v actionlint; then actionlint; else check-jsonschema --builtin-schema github-workflows .github/workflows/*; fi

bench: dist relay
	$(SETUP) chromium
	node bench/run.mjs $(PARTS)

# Thousands of phones against the relay, on loopback.
bench-relay:
	$(NATIVE_TESTS) --bench load

# The lab's engine, natively, beside Icepool and Storm.
bench-lab:
	$(SETUP) rust peers
	cargo build --locked --profile jobs --example lab
	.tools/peers/bin/python -B bench/lab/compare.py $${CARGO_TARGET_DIR:-target}/jobs/examples/lab
	.tools/peers/bin/python -B bench/lab/limits.py $${CARGO_TARGET_DIR:-target}/jobs/examples/lab

# Retakes the pictures in docs/, and the link preview's.
pictures: dist
	$(SETUP) chromium
	node scripts/pictures.mjs
