# shellcheck shell=bash
# Installs Debian and Ubuntu packages, for ./run and the checks. A package is given as its name, or as
# "name|other-name" where releases differ. All output goes to stderr.

# What building and running Shashki takes. dpkg-dev and file are for cpack.
# shellcheck disable=SC2034
build_packages=(
    g++ cmake ninja-build libcli11-dev libsqlite3-dev libzstd-dev libgl-dev dpkg-dev file
    qt6-base-dev 'qt6-svg-dev|libqt6svg6-dev' qt6-multimedia-dev qt6-qpa-plugins qt6-wayland
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Prints those of the packages that are not installed, one a line.
missing_packages() {
    local names package name installed
    IFS='| ' read -ra names <<<"$*"
    installed=$(dpkg-query -W -f '${db:Status-Status}:${Package} ' "${names[@]}" 2>/dev/null || true)
    for package in "$@"; do
        for name in ${package//|/ }; do
            [[ " $installed" == *" installed:$name "* ]] && continue 2
        done
        echo "$package"
    done
}

# Prints the first of a package's names that this release has, or else the first of all.
name_in_release() {
    local name
    for name in ${1//|/ }; do
        if LC_ALL=C apt-cache policy "$name" 2>/dev/null | grep -q 'Candidate: [0-9]'; then
            echo "$name"
            return
        fi
    done
    echo "${1%%|*}"
}

# Installs all of the packages, after saying which.
install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300) names=() package
    echo "These packages are missing, and will be installed with apt: ${*%%|*}"
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${*%%|*}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, though the others may have all that we need.
    "${apt[@]}" -qq update || true
    for package in "$@"; do
        names+=("$(name_in_release "$package")")
    done
    "${apt[@]}" -q install -y --no-install-recommends "${names[@]}"
} </dev/null >&2

# Installs those of the packages that are missing, on a system that has apt.
ensure_packages() {
    local missing=()
    if has_apt; then mapfile -t missing < <(missing_packages "$@"); fi
    if ((${#missing[@]} > 0)); then install_packages "${missing[@]}"; fi
}
