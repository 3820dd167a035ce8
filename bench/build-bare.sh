#!/usr/bin/env bash
# Builds bench/bare.rs into FOLDER, with the settings and tools of `make dist`.
set -euo pipefail
folder=${1:?usage: bench/build-bare.sh FOLDER}
source scripts/tools.sh

cargo build --quiet --release --locked --features app --example bare --target wasm32-unknown-unknown
splitter --whole "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/examples/bare.wasm" "$folder"
node -e "import('./scripts/site/shrink.mjs').then(({ shrink }) => shrink(process.argv[1], []))" "$folder/bare_bg.wasm"
cat >"$folder/index.html" <<HTML
<!doctype html>
<link rel="preload" href="bare_bg.wasm" as="fetch" crossorigin>
<script type="module">
  import start from './bare.js';
  start({ module_or_path: 'bare_bg.wasm' });
</script>
HTML
