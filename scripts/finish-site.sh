#!/usr/bin/env bash
# Trunk's post-build hook: adds the styles and the job modules, and finishes a release build.
# PAGE_ONLY=1 stops after the styles, for quick edits.
set -euo pipefail
site=$TRUNK_STAGING_DIR
bash scripts/add-styles.sh "$site"
[[ -z ${PAGE_ONLY:-} ]] || exit 0

source scripts/tools.sh
cp "$job_modules"/*.wasm "$site/"
[[ $TRUNK_PROFILE == release ]] || exit 0

echo "Cutting the page into parts, and writing the offline copies."
node scripts/site/release.mjs "$site"
