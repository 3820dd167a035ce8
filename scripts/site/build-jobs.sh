#!/bin/sh
# Builds the modules that run jobs: the simulator's both with and without SIMD.
set -eu

cd "$(dirname "$0")/../.."
. scripts/tools.sh
mkdir -p "$job_modules"

# Not the page's own directory, which Cargo keeps locked while the page compiles.
target="${CARGO_TARGET_DIR:-target}/for-jobs"
built=$target/wasm32-unknown-unknown/jobs
simd=-Ctarget-feature=+simd128

# compile RUSTC_FLAG CARGO_OPTION...
compile() {
    flag=$1
    shift
    RUSTFLAGS="${RUSTFLAGS:-} $flag" cargo build --locked --profile jobs \
        --target wasm32-unknown-unknown --target-dir "$target" "$@"
}

# keep PROGRAM NAME [WASM_OPT_FLAG]
keep() {
    if [ -z "${WASM_OPT:-}" ]; then
        cp "$built/$1.wasm" "$job_modules/$2.wasm"
        return
    fi
    if [ -z "$(find "$target/$2.wasm" -newer "$built/$1.wasm" 2>/dev/null)" ]; then
        "$WASM_OPT" -O2 --enable-bulk-memory --enable-nontrapping-float-to-int ${3:+"$3"} \
            "$built/$1.wasm" -o "$target/$2.wasm"
    fi
    cp "$target/$2.wasm" "$job_modules/$2.wasm"
}

if [ "${PAGE_PROFILE:-}" = serve ]; then
    # Every supported browser has SIMD unless it is turned off, so `make serve` compiles only once.
    compile "$simd" --bin jobs --bin bridge-jobs --bin lab-jobs
    keep jobs jobs-simd
    rm -f "$job_modules/jobs.wasm"
else
    compile "$simd" --bin jobs
    keep jobs jobs-simd --enable-simd
    compile '' --bin jobs --bin bridge-jobs --bin lab-jobs
    keep jobs jobs
fi
keep bridge-jobs bridge-jobs
keep lab-jobs lab-jobs
