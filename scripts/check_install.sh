#!/usr/bin/env bash
# check_install.sh BUILD: makes the Debian package of a build, installs the build into a prefix with an
# awkward name, and checks what a desktop would read there.
set -euo pipefail

build=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/другое место"
share=$prefix/share

fail() {
    echo "check_install.sh: $*" >&2
    exit 1
}

(cd "$build" && cpack -B "$scratch" >/dev/null)
cmake --install "$build" --prefix "$prefix" >/dev/null
packaged=$(dpkg-deb --fsys-tarfile "$scratch"/shashki_*.deb | tar -t | sed -n 's/\.gz$//; s|^\./usr/\(.*[^/]\)$|\1|p' | sort)
diff <(echo "$packaged") <(find "$prefix" -type f -printf '%P\n' | sort) || fail "the package and the prefix differ"
depends=$(dpkg-deb --field "$scratch"/shashki_*.deb Depends)
for library in libqt6widgets libsqlite3; do
    [[ $depends == *"$library"* ]] || fail "$library is not in Depends"
done

desktop-file-validate "$share/applications/shashki.desktop"
appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
pdn_type=$(sed -n 's/^MimeType=\(.*\);/\1/p' "$share/applications/shashki.desktop")
grep -qxF "$pdn_type:*.pdn" "$share/mime/globs" || fail "the desktop file does not open *.pdn"

for program in shashki shashki-cli; do
    page=$(LC_ALL=C MANWIDTH=200 man --warnings --local-file "$share/man/man6/$program.6" 2>"$scratch/warnings")
    [[ ! -s $scratch/warnings ]] || fail "$program.6: $(<"$scratch/warnings")"
    help=$(HOME=$scratch SHASHKI_HOME=$scratch QT_QPA_PLATFORM=offscreen "$prefix/bin/$program" --help)
    while read -r option; do
        [[ $page == *"$option"* ]] || fail "$program.6 does not mention $option"
    done < <(grep -oE -- '--[a-z-]+' <<<"$help")
done
