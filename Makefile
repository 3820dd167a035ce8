# Each target installs what it lacks into .tools.
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/conda/bin:$(CURDIR)/.tools/node/bin:$(PATH)
SHELL := bash

PORT ?= 8080
WASM := --target wasm32-unknown-unknown
SETUP := bash scripts/setup.sh

.PHONY: serve dev dist test lint test-core test-browser smoke bench pictures

serve: export PAGE_PROFILE := serve
serve:
	@echo 'A first build takes a few minutes. Then the app is at http://localhost:$(PORT)'
	bash scripts/site/build-site.sh target/site
	node scripts/preview.mjs target/site $(PORT)

# Rebuilds in seconds on each change, and reloads the page.
dev:
	$(SETUP) trunk
	trunk serve --port $(PORT) --dist target/site

dist:
	$(SETUP) shrink
	bash scripts/site/build-site.sh dist

test: lint test-core test-browser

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
	shellcheck --external-sources scripts/*.sh scripts/*/*.sh .ci/run
	if command -v actionlint; then actionlint; else check-jsonschema --builtin-schema github-workflows .github/workflows/*; fi

test-core:
	cargo test --locked --features app

test-browser: dist
	$(SETUP) node browsers
	npx playwright test --config tests/browser

# Opens the built site as a reader would, online and offline. A deploy waits for this.
smoke: dist
	$(SETUP) node chromium
	npx playwright test --config tests/browser loading offline

bench: dist
	$(SETUP) node chromium
	node bench/run.mjs

# Retakes the pictures in docs/.
pictures: dist
	$(SETUP) node chromium
	node scripts/pictures.mjs
