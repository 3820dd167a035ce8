#!/bin/sh
# Builds the module that runs jobs, with and without SIMD, into OUT_DIR.
set -eu

mkdir -p "${1:?usage: scripts/build-jobs.sh OUT_DIR}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
. scripts/tools.sh

# Not the page's own directory, which Cargo keeps locked while the page compiles.
target="${CARGO_TARGET_DIR:-target}/for-jobs"
built="$target/wasm32-unknown-unknown/jobs/jobs.wasm"

# build NAME [RUSTC_FLAG]
build() {
    RUSTFLAGS="${RUSTFLAGS:-} ${2:-}" cargo build --locked --bin jobs --profile jobs \
        --target wasm32-unknown-unknown --target-dir "$target"

    if [ -z "${WASM_OPT:-}" ]; then
        cp "$built" "$out/$1.wasm"
        return
    fi
    if [ -z "$(find "$target/$1.wasm" -newer "$built" 2>/dev/null)" ]; then
        "$WASM_OPT" -O2 --enable-bulk-memory --enable-nontrapping-float-to-int ${2:+--enable-simd} \
            "$built" -o "$target/$1.wasm"
    fi
    cp "$target/$1.wasm" "$out/$1.wasm"
}

build jobs-simd -Ctarget-feature=+simd128
# Every supported browser has SIMD unless it is turned off, so `make serve` does not wait for the other.
if [ "${PAGE_PROFILE:-}" = serve ]; then rm -f "$out/jobs.wasm"; else build jobs; fi
