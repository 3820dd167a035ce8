#!/usr/bin/env bash
# Compiles the page as Trunk would, and meanwhile the job module and the tools that finish the site.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh rust
trap 'jobs -p | xargs kill 2>/dev/null || true' EXIT
cargo build --profile "${PAGE_PROFILE:-release}" --locked --features app --bin suckerbet --target wasm32-unknown-unknown &
page=$!
nice sh scripts/build-jobs.sh &
job_module=$!
nice -n 5 bash scripts/setup.sh build release
wait "$page"
wait "$job_module"
