#!/usr/bin/env bash
# Trunk's build hook. While the page compiles, it makes ready whatever scripts/finish-site.sh needs.
# It gives way to the page, whose last step takes longest and can use only one core.
set -euo pipefail
[[ -z ${PAGE_ONLY:-} ]] || exit 0

echo "Compiling the page, and beside it the module that runs jobs."
nice sh scripts/build-jobs.sh
[[ $TRUNK_PROFILE != release ]] || nice bash scripts/setup.sh release
