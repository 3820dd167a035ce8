#!/usr/bin/env bash
# Trunk's post-build hook: splits the page, adds the job modules, and writes the one-file copy.
# PAGE_ONLY=1 stops after the page, for quick edits.
set -euo pipefail
site=$TRUNK_STAGING_DIR
bash scripts/add-styles.sh "$site"
[[ -z ${PAGE_ONLY:-} ]] || exit 0

[[ $TRUNK_PROFILE != release ]] || bash scripts/split-page.sh "$site"
sh scripts/build-jobs.sh "$site"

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
  cat suckerbet.js
  printf 'window.startApp?.({ default: __wbg_init });\n</script>\n</body>\n</html>\n'
} >suckerbet.html
