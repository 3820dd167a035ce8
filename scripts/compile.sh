#!/usr/bin/env bash
# Compiles the page as Trunk would, but fetches and compiles the tools meanwhile, and not before.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh rust
cargo build --profile "${PAGE_PROFILE:-release}" --locked --features app --bin suckerbet --target wasm32-unknown-unknown &
page=$!
trap 'kill "$page" 2>/dev/null || true' EXIT
nice bash scripts/setup.sh build
TRUNK_PROFILE=release bash scripts/prepare-site.sh
wait "$page"
