#!/usr/bin/env bash
# Cuts the release build into the page and the parts that src/ui/scenes.rs names, in place of the
# whole that Trunk put in SITE. A visitor then downloads only the chapter that they open.
set -euo pipefail
site=${1:?usage: scripts/split-page.sh SITE}
target=${CARGO_TARGET_DIR:-target}
parts=$target/parts
rm -rf "$parts"

wasm-split-cli --out-name suckerbet "$target/wasm32-unknown-unknown/release/suckerbet.wasm" "$parts" >/dev/null
wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --remove-name-section \
  --remove-producers-section --out-dir "$parts" "$parts/suckerbet.wasm"
rm "$parts/suckerbet.wasm"

for module in "$parts"/*.wasm; do
  if command -v wasm-opt >/dev/null; then
    # -Oz merges more, which makes the file smaller but its gzip larger.
    wasm-opt -Os --strip-debug --strip-producers --enable-bulk-memory --enable-nontrapping-float-to-int \
      --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue "$module" -o "$module" \
      2> >(grep -v 'unknown name subsection' >&2)
  fi
  cp "$module" "$site/"
done

# The two generated scripts import each other, and become one. Its parts come from src/boot.js,
# which also finds them inside the single file and minds no server's MIME type.
echo 'const loaders = {};' >"$site/suckerbet.js"
sed -E -e '/^import \{ initSync \}/d' \
  -e 's|^export const (__wasm_split_load_)|loaders.\1|' \
  -e 's|^import \* as ([a-z0-9]+) from "\./__wasm_split\.js";?|const \1 = loaders;|' \
  -e 's|fetch\(new URL\("\./([^"]+)", import\.meta\.url\)\)|window.compileModule("\1")|' \
  -e 's|WebAssembly\.instantiateStreaming\(src, imports\)|WebAssembly.instantiate(await src, imports)|' \
  "$parts/__wasm_split.js" "$parts/suckerbet.js" >>"$site/suckerbet.js"
