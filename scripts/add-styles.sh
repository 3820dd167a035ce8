#!/usr/bin/env bash
# Puts every sheet under style/ into SITE/index.html, and the fonts beside it.
set -euo pipefail
site=${1:?usage: scripts/add-styles.sh SITE}
marker='<!-- Every sheet under style/ goes here. -->'
export LC_ALL=C

# General sheets come before particular ones, and the modes overrule them all.
rank() {
  case ${1#style/} in
    tokens.css) echo 0 ;;
    fonts.css) echo 1 ;;
    base.css) echo 2 ;;
    modes.css) echo 6 ;;
    print.css) echo 7 ;;
    */shared.css) echo 4 ;;
    */*) echo 5 ;;
    *) echo 3 ;;
  esac
}

sheets() {
  find style -name '*.css' | while read -r sheet; do
    rank "$sheet"
    echo "$sheet"
  done | paste - - | sort | cut -f 2
}

line=$(grep -nF "$marker" "$site/index.html" | cut -d : -f 1) || {
  echo "add-styles: index.html lacks $marker" >&2
  exit 1
}
{
  head -n "$((line - 1))" "$site/index.html"
  sheets | while read -r sheet; do printf '<style data-sheet="%s">\n%s\n</style>\n' "$sheet" "$(<"$sheet")"; done
  tail -n "+$((line + 1))" "$site/index.html"
} >"$site/styled.html"
mv "$site/styled.html" "$site/index.html"

cp fonts/*.woff2 "$site/"
cp fonts/LICENSE.txt "$site/fonts-license.txt"
