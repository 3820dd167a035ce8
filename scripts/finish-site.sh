#!/usr/bin/env bash
# Trunk's post-build hook: shrinks the page, adds the job modules, and writes the one-file copy.
# PAGE_ONLY=1 stops after the page, for quick edits.
set -euo pipefail
site=$TRUNK_STAGING_DIR
[[ -z ${PAGE_ONLY:-} ]] || exit 0

if [[ $TRUNK_PROFILE == release ]] && command -v wasm-opt >/dev/null; then
  # -Oz would inline and merge more, which makes the file smaller but its gzip larger.
  wasm-opt -Os --strip-debug --strip-producers --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue \
    "$site/suckerbet_bg.wasm" -o "$site/suckerbet_bg.wasm"
fi
bash scripts/build-jobs.sh "$site"

cd "$site"
hash=$(cat suckerbet.js ./*.wasm | cksum | cut -d ' ' -f 1)
sed "s/BUILD_HASH/$hash/" index.html >page.html
mv page.html index.html

{
  sed -e 's/<html /<html data-single-file /' -e '/<\/body>/,$d' index.html
  for module in ./*.wasm; do
    printf '<script type="application/wasm" id="%s">' "${module#./}"
    base64 <"$module" | tr -d '\n'
    printf '</script>\n'
  done
  printf '<script type="module">\n'
  cat suckerbet.js "$TRUNK_SOURCE_DIR/src/boot-single-file.js"
  printf '</script>\n</body>\n</html>\n'
} >suckerbet.html
