# shellcheck shell=sh disable=SC2034
# The tools' versions, and where they are kept. Other scripts read this from the project's root.
TRUNK=0.21.14
BINARYEN=121
NODE=22.20.0
SHELLCHECK=0.11.0
ACTIONLINT=1.7.12
CHECK_JSONSCHEMA=0.40.0
RUFF=0.17.8
MYPY=2.5.0
# The command must be of exactly the same version as the crate.
WASM_BINDGEN=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')

tools=$PWD/.tools
job_modules=${CARGO_TARGET_DIR:-target}/job-modules
export PATH="$tools/bin:$tools/conda/bin:$tools/node/bin:$PATH"

# Any other version is left alone: older ones cannot read what Rust now writes.
case $(wasm-opt --version 2>/dev/null) in
  "wasm-opt version $BINARYEN"*) export WASM_OPT=wasm-opt ;;
  *) unset WASM_OPT ;;
esac
# `make serve` is on this computer, where a smaller download is not worth the wait.
[ "${PAGE_PROFILE:-}" != serve ] || unset WASM_OPT
