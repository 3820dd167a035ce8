#!/usr/bin/env bash
# Fills SITE's page, adds the job modules, and finishes a release build. Also Trunk's post-build hook.
# PAGE_ONLY=1 stops after the page, for quick edits.
set -euo pipefail
site=${1:-$TRUNK_STAGING_DIR}
bash scripts/site/fill-page.sh "$site"
[[ -z ${PAGE_ONLY:-} ]] || exit 0

source scripts/tools.sh
cp "$job_modules"/*.wasm "$site/"
[[ ${TRUNK_PROFILE:-release} == release ]] || exit 0

echo "Cutting the page into parts, and writing the offline copies."
node scripts/site/release.mjs "$site"
