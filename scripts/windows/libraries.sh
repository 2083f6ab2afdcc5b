#!/usr/bin/env bash
# Builds Qt, zstd and SQLite for Windows from Debian's source packages, unless that has been done, and prints
# the folder that holds them, with CLI11, the licences and the source of Qt. A build that was stopped goes on where it was.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Qt's tools come from this system, so the libraries have to be of the same version.
qt_version=$(dpkg-query -W -f '${source:Upstream-Version}' qt6-base-dev)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/shashki/windows-qt-${qt_version%%+*}
prefix=$cache/prefix
work=$cache/work

# apt-get with lists of its own, so that it needs no root and the system needs no deb-src lines.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Lists the source packages, and empties $work/download.
prepare_download() {
    rm -rf "$work/download"
    mkdir -p "$work/lists/partial" "$work/apt" "$work/download"
    # shellcheck disable=SC2016 # apt fills these fields in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' |
        sort -u >"$work/sources.list"
    private_apt update
}

# fetch PACKAGE: unpacks its source into $work/PACKAGE.
fetch() {
    [[ -d $work/$1 ]] && return
    prepare_download
    (
        cd "$work/download"
        # A mirror may list an update whose source it does not carry.
        # shellcheck disable=SC1091
        private_apt source "$1" || private_apt source "$1/$(. /etc/os-release && echo "$VERSION_CODENAME")"
    )
    mv "$work/download/$1"-*/ "$work/$1"
}

# build NAME SOURCE [CMAKE ARGUMENTS...]
build() {
    if [[ ! -f $work/build-$1/build.ninja ]]; then
        cp "$root/cmake/MinGW.cmake" "$cache"
        cmake -S "$2" -B "$work/build-$1" -G Ninja --toolchain "$cache/MinGW.cmake" --log-level=WARNING \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" "${@:3}"
    fi
    cmake --build "$work/build-$1"
    cmake --install "$work/build-$1" --strip >/dev/null
}

build_qt() {
    # Debian strips a header that tablets need, and direct2d1_1 would compile the platform plugin twice.
    local unused=(concurrent dbus direct2d1_1 gif ico jpeg network pkg_config sql style_windowsvista tabletevent xml)
    unused=("${unused[@]/#/-DFEATURE_}")
    fetch qt6-base
    # Compiled regular expressions use a thread_local object, which MinGW frees before it destroys it. A thread
    # that had used one would crash as it ends, and the program would then hang at its exit.
    build qt "$work/qt6-base" -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT \
        -DQT_HOST_PATH=/usr -DINPUT_opengl=no "${unused[@]/%/=OFF}" \
        -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake"
}

build_zstd() {
    fetch libzstd
    build zstd "$work/libzstd/build/cmake" -DZSTD_BUILD_SHARED=OFF -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

# Its source has no CMake project. This system's compiler and Tcl join it into one file, which MinGW compiles.
build_sqlite() {
    fetch sqlite3
    mkdir -p "$work/build-sqlite" "$prefix"/{include,lib,licences}
    (
        cd "$work/build-sqlite"
        "$work/sqlite3/configure" --quiet --disable-tcl
        make --silent sqlite3.c
        x86_64-w64-mingw32-gcc-posix -O2 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
        x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
        cp sqlite3.h "$prefix/include"
    )
    cp "$work/sqlite3/LICENSE.md" "$prefix/licences/SQLite.txt"
}

# What is the same on every system is taken from this one.
copy_portable_parts() {
    mkdir -p "$prefix"/{translations,share/cmake}
    cp /usr/share/qt6/translations/qtbase_ru.qm "$prefix/translations"
    cp -r /usr/include/CLI "$prefix/include"
    cp -r /usr/share/cmake/CLI11 "$prefix/share/cmake"
}

collect_licences() {
    local to=$prefix/licences
    mkdir -p "$to"
    cp "$work"/qt6-base/LICENSES/{LGPL,GPL}-3.0-only.txt "$to"
    cp "$work/qt6-base/debian/copyright" "$to/Qt.txt"
    dpkg-parsechangelog -l "$work/qt6-base/debian/changelog" -S Version >"$to/Qt-version.txt"
    cp "$work/libzstd/LICENSE" "$to/zstd.txt"
    cp /usr/share/doc/libcli11-dev/copyright "$to/CLI11.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$to/GCC.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$to/mingw-w64.txt"
}

# The LGPL asks for the source of exactly what is shipped.
keep_qt_source() {
    prepare_download
    (
        cd "$work/download"
        private_apt source --download-only "qt6-base=$(<"$prefix/licences/Qt-version.txt")" \
            "$(dpkg-query -W -f '${source:Package}=${source:Version}' qt6-translations-l10n)"
    )
    mv "$work/download" "$prefix/qt-source"
}

if [[ ! -f $cache/built ]]; then
    {
        echo "Building Qt for Windows into $cache. This is done once, and takes most of an hour of one core."
        build_qt
        build_zstd
        copy_portable_parts
        collect_licences
        touch "$cache/built"
        rm -rf "$work"
    } >&2
fi
if [[ ! -f $prefix/licences/SQLite.txt ]]; then
    build_sqlite >&2
    rm -rf "$work"
fi
if [[ ! -d $prefix/qt-source ]]; then
    keep_qt_source >&2
    rm -rf "$work"
fi
echo "$prefix"
