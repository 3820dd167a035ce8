#!/bin/sh
# Builds the module that runs jobs, with and without SIMD.
set -eu

cd "$(dirname "$0")/../.."
. scripts/tools.sh
mkdir -p "$job_modules"

# Not the page's own directory, which Cargo keeps locked while the page compiles.
target="${CARGO_TARGET_DIR:-target}/for-jobs"
built="$target/wasm32-unknown-unknown/jobs/jobs.wasm"

# build NAME [RUSTC_FLAG]
build() {
    RUSTFLAGS="${RUSTFLAGS:-} ${2:-}" cargo build --locked --bin jobs --profile jobs \
        --target wasm32-unknown-unknown --target-dir "$target"

    if [ -z "${WASM_OPT:-}" ]; then
        cp "$built" "$job_modules/$1.wasm"
        return
    fi
    if [ -z "$(find "$target/$1.wasm" -newer "$built" 2>/dev/null)" ]; then
        "$WASM_OPT" -O2 --enable-bulk-memory --enable-nontrapping-float-to-int ${2:+--enable-simd} \
            "$built" -o "$target/$1.wasm"
    fi
    cp "$target/$1.wasm" "$job_modules/$1.wasm"
}

build jobs-simd -Ctarget-feature=+simd128
# Every supported browser has SIMD unless it is turned off, so `make serve` does not wait for the other.
if [ "${PAGE_PROFILE:-}" = serve ]; then rm -f "$job_modules/jobs.wasm"; else build jobs; fi
