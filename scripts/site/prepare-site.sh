#!/usr/bin/env bash
# While the page compiles, makes ready whatever scripts/site/finish-site.sh needs. Also Trunk's build hook.
# It gives way to the page, whose last step takes longest and can use only one core.
set -euo pipefail
[[ -z ${PAGE_ONLY:-} ]] || exit 0

echo "Compiling the page, and beside it the module that runs jobs."
trap 'jobs -p | xargs kill 2>/dev/null || true' EXIT
nice sh scripts/site/build-jobs.sh &
job_module=$!
[[ ${TRUNK_PROFILE:-release} != release ]] || nice -n 5 bash scripts/setup.sh release
wait "$job_module"
