#!/usr/bin/env bash
# Puts scripts, the fox and every style sheet into SITE/index.html, and the fonts and the link
# preview's picture beside it. SITE_URL, if set, is where the site will be served, and RELAY_URL
# the relay of its live classes.
set -euo pipefail
site=${1:?usage: scripts/site/fill-page.sh SITE}
export LC_ALL=C

# The address in a variable, with a final slash, or nothing if the variable is empty.
address_in() {
  local given=${!1:-}
  if [[ -n $given && ! $given =~ ^https?://[^[:space:]\"\<\>?#]+$ ]]; then
    echo "fill-page: $1 must be an address such as https://example.org/bet/, not $given" >&2
    exit 1
  fi
  echo "${given:+${given%/}/}"
}
address=$(address_in SITE_URL)
relay=$(address_in RELAY_URL)

# The file that a release build moves a sheet to. General sheets and the first scene's stay in the page.
file_of() {
  case $1 in
    style/penney/shared.css | style/penney/bout.css | style/penney/toss.css | style/penney/play.css) ;;
    style/penney/rivals.css) ;;
    # A part needs these without the rest of their chapter's.
    style/penney/graph.css | style/monty/rectangle.css) basename "$1" ;;
    style/*/*) echo "$(basename "$(dirname "$1")").css" ;;
  esac
}

# General sheets come before particular ones, and the modes overrule them all.
rank() {
  case ${1#style/} in
    tokens.css) echo 0 ;;
    fonts.css) echo 1 ;;
    base.css) echo 2 ;;
    modes.css) echo 5 ;;
    print.css) echo 6 ;;
    */shared.css) echo "4$(file_of "$1")-0" ;;
    */*) echo "4$(file_of "$1")-1" ;;
    *) echo 3 ;;
  esac
}

sheets() {
  find style -name '*.css' | while read -r sheet; do
    rank "$sheet"
    echo "$sheet"
  done | paste - - | sort | cut -f 2
}

styles() {
  sheets | while read -r sheet; do
    printf '<style data-sheet="%s" data-file="%s">\n%s\n</style>\n' "$sheet" "$(file_of "$sheet")" "$(<"$sheet")"
  done
}

# fill WHAT CONTENT
fill() {
  local marker="<!-- $1 goes here. -->"
  if [[ $page != *"$marker"* ]]; then
    echo "fill-page: index.html lacks $marker" >&2
    exit 1
  fi
  page=${page%%"$marker"*}$2${page#*"$marker"}
}

# From the end of the page to its start, so that little is searched.
page=$(<"$site/index.html")
page=${page%%preview.png*}${address}preview.png${page#*preview.png}
[[ -z $relay ]] || page="${page%%<title>*}<meta name=\"relay\" content=\"$relay\"><title>${page#*<title>}"
fill 'The fox' "$(<src/ui/penney/art/fox.svg)"
fill 'Every sheet under style/' "$(styles)"
fill 'The code that starts the app' "<script>$(<src/boot.js)</script><script>$(<src/rasterize.js)</script>"
printf '%s\n' "$page" >"$site/index.html"

cp style/fonts/*.woff2 src/preview.png "$site/"
cp style/fonts/LICENSE.txt "$site/fonts-license.txt"
