#!/usr/bin/env bash
# `./run windows`: builds the zip, the installer and the archive of Qt's source into build-windows/.
# `./run windows test`: runs the tests under Wine; further arguments go to ctest.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build-windows
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
cd "$root"

configure() {
    local extra
    read -ra extra <<<"${CMAKE_ARGS:-}"
    ensure_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix make tcl "$@"
    libraries=$(scripts/windows/libraries.sh)
    cmake --preset windows --log-level=WARNING -DCMAKE_FIND_ROOT_PATH="$libraries" "${extra[@]}" \
        -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake"
}

make_packages() {
    configure nsis
    cmake --build "$build" --target programs
    local version name files
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    name=shashki-$version-windows
    files=$build/$name
    rm -rf "$files"
    cmake --install "$build" --prefix "$files" >/dev/null
    cp "$libraries"/licences/* packaging/windows/notice.txt "$files/licences"
    x86_64-w64-mingw32-strip "$files"/*.{exe,dll}

    (cd "$build" && cmake -E tar cf "$name.zip" --format=zip "$name")
    # shellcheck disable=SC2016 # NSIS fills it in.
    find "$files" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\134' >"$build/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$files" \
        -DREMOVALS="$build/removals.nsh" -DOUTPUT="$files-setup.exe" packaging/windows/installer.nsi
    tar -cf "$files-qt-source.tar" -C "$libraries" qt-source -C "$root" scripts/windows/libraries.sh cmake/MinGW.cmake
    printf 'Built %s\n' "$files.zip" "$files-setup.exe" "$files-qt-source.tar"
}

run_tests() {
    configure fonts-dejavu-core wine wine64
    cmake --build "$build"
    local library runtime=
    for library in libstdc++-6.dll libwinpthread-1.dll; do
        runtime+=";$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name="$library")")"
    done
    # A system of its own, whose user has Cyrillic letters and a space in their name, and so in their folder.
    export WINEPREFIX=$build/wine USER="первый игрок" LC_ALL=C.UTF-8
    export WINEPATH=$libraries/bin$runtime WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    # The tests draw off the screen, where Qt does not ask Windows for fonts. Wine passes on a
    # variable of Qt's only under this prefix.
    export WINEQT_QPA_FONTDIR=$build/fonts
    mkdir -p "$WINEPREFIX" "$WINEQT_QPA_FONTDIR"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$WINEQT_QPA_FONTDIR"
    # One server for all the tests: one that a test started would hold that test's output open.
    trap 'wineserver --kill' EXIT
    wineserver --persistent
    wine wineboot --init >/dev/null 2>&1
    ctest --test-dir "$build" --output-on-failure "$@"
}

has_apt || { echo "The Windows build is made from Debian's packages, and needs apt." >&2 && exit 1; }
case ${1:-} in
"") make_packages ;;
test) run_tests "${@:2}" ;;
*) echo "Try \"./run windows\" or \"./run windows test\"." >&2 && exit 2 ;;
esac
