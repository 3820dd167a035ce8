#!/usr/bin/env bash
# Replaces SITE with a release build. Trunk is not needed, since compiling it would double a first run.
set -euo pipefail
site=${1:?usage: scripts/site/build-site.sh SITE}
cd "$(dirname "$0")/../.."

bash scripts/setup.sh rust
trap 'jobs -p | xargs kill 2>/dev/null || true' EXIT
cargo build --profile "${PAGE_PROFILE:-release}" --locked --features app --bin suckerbet --target wasm32-unknown-unknown &
page=$!
bash scripts/site/prepare-site.sh
wait "$page"

rm -rf "$site"
mkdir -p "$site"
grep -v '<link data-trunk' index.html >"$site/index.html"
bash scripts/site/finish-site.sh "$site"
