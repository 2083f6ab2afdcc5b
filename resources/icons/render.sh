#!/usr/bin/env bash
# Renders the drawings beside this file into rendered/, which is what the program holds: so it needs
# neither Qt Svg nor its plugins to show them. Needs librsvg2-bin and icoutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# A multiple of 12, 16, 18 and 24, so that lines stay sharp at the usual sizes.
line_icon_pixels=144

render() {
    rsvg-convert --width "$2" --height "$2" --output "$3" "$1"
}

rm -rf rendered
mkdir rendered
for drawing in *.svg; do
    render "$drawing" "$line_icon_pixels" "rendered/${drawing%.svg}.png"
done
render shashki.svg 256 rendered/shashki.png

small=$(mktemp -d)
trap 'rm -r "$small"' EXIT
for pixels in 16 20 24 32 40 48 64; do
    render shashki.svg "$pixels" "$small/$pixels.png"
done
icotool --create --output rendered/shashki.ico --raw rendered/shashki.png "$small"/*.png
