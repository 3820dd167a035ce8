#!/usr/bin/env bash
# Remakes style/fonts/ and style/fonts.css from the full fonts. Needs npm, Python and apt-get.
# Run it after adding a sign to scripts/fonts/subset-fonts.py.
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
sources=$project/target/fonts
mkdir -p "$sources"
cd "$sources"

# from_npm PACKAGE FOLDER
from_npm() {
  [[ -d $2 ]] && return
  local archive
  archive=$(npm pack --silent "$1")
  mkdir "$2"
  tar -xzf "$archive" --strip-components 1 -C "$2"
}

from_npm inter-ui@4.1.1 inter
from_npm @fontsource/stix-two-math@5.3.0 stix
[[ -d charis ]] || { apt-get download 'fonts-sil-charis=6.101*' && dpkg -x fonts-sil-charis_*.deb charis; }
[[ -d python ]] || { python3 -m venv python && python/bin/pip install --quiet brotli==1.2.1 fonttools==4.69.1; }

python/bin/python "$project/scripts/fonts/subset-fonts.py" "$sources" "$project"
cd "$project"
npx prettier --write --log-level warn style/fonts.css
