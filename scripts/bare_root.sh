#!/usr/bin/env bash
# Proves, in Debian systems that have nothing installed, that the package and a fresh clone work.
# It needs root, and is too slow for the usual checks. docs/installing.md describes the steps.
set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$project/scripts/packages.sh"

usage() {
    cat <<'END'
scripts/bare_root.sh [--mirror URL] [--suite NAME] [--deb FILE] FOLDER [package] [clone]

  package   installs the Debian package in a bare root, and plays with it
  clone     clones the committed project in a bare root, runs "./run test", and plays with "./run"

With no step, both run. FOLDER keeps the bare system and the downloads for the next time.
The suite and the mirror are by default this system's, and the package is the newest in build/.
END
}

fail() {
    echo "bare_root.sh: $*" >&2
    exit 1
}

mirror_of_this_system() {
    # shellcheck disable=SC2016 # apt fills in the field
    apt-get indextargets --format '$(REPO_URI)' "Origin: Debian" "Codename: $suite" | sed -n 1p
}

# in_root COMMAND...: the mounts are private, and no process outlives the command.
in_root() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --mount --pid --fork --kill-child bash -ec '
        mount -t proc proc "$1/proc"
        mount -t devpts -o newinstance devpts "$1/dev/pts"
        mount -t tmpfs tmpfs "$1/dev/shm"
        mount --bind "$2" "$1/var/cache/apt/archives"
        exec chroot "$1" "${@:3}"' bash "$root" "$folder/downloads" \
        env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}

# as_player SCRIPT: an ordinary user with no locale, whose home has Cyrillic letters and a space.
as_player() {
    in_root runuser -u player -- env -C "$home" HOME="$home" PATH=/usr/bin bash -euo pipefail -c "$1"
}

install_in_root() {
    in_root apt-get -qq install -y --no-install-recommends "$@" >/dev/null
}

make_base() {
    local base=$folder/$suite proxy=
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    rm -rf --one-file-system "$base.part"
    http_proxy=${proxy:-${http_proxy:-}} debootstrap --variant=minbase --cache-dir="$folder/downloads" \
        "$suite" "$base.part" "$mirror" >"$folder/debootstrap.log" || fail "see $folder/debootstrap.log"
    mv "$base.part" "$base"
}

# Makes $root a new copy of the bare system, which reaches the mirror as this system does.
make_root() {
    root=$folder/$1
    [[ -d $folder/$suite ]] || make_base
    rm -rf --one-file-system "$root"
    cp -a "$folder/$suite" "$root"
    cp -L /etc/hosts /etc/resolv.conf "$root/etc/"
    apt-config dump | { grep -E '^Acquire::(http::Proxy|Check-)' || true; } >"$root/etc/apt/apt.conf.d/50mirror"
    echo "deb $mirror $suite main" >"$root/etc/apt/sources.list"
    # The root is thrown away, so it need not survive a power cut, and it starts no services.
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    in_root useradd --create-home --home-dir "$home" player
}

# plays_in_terminal COMMAND
plays_in_terminal() {
    local game
    game=$(as_player "echo c3-d4 | $1 --level 1 --json")
    [[ $game == *'"side":"black"'* ]] || fail "the computer did not answer in the terminal: $game"
}

# wait_for WHAT COMMAND...
wait_for() {
    for _ in {1..120}; do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 1
    done
    fail "gave up waiting for $1"
}

computer_has_answered() {
    sqlite3 -readonly "$root$home/.local/share/shashki/state.sqlite" 'SELECT json FROM state' |
        grep -E 'c3-d4.*[a-h]6-[a-h]5'
}

# plays_in_window COMMAND. The X server runs outside the root, so that its libraries cannot stand in for
# missing ones. It is a subshell, for the sake of its trap.
plays_in_window() (
    trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT
    : >"$folder/display"
    Xvfb -displayfd 3 -screen 0 1280x900x24 3>"$folder/display" 2>/dev/null &
    wait_for "the X server" test -s "$folder/display"
    DISPLAY=:$(<"$folder/display")
    export DISPLAY
    as_player "DISPLAY=$DISPLAY LANGUAGE=ru LANG=C.UTF-8 timeout 300 $1" &
    local game=$!
    wait_for "the window" xdotool search --onlyvisible --class shashki
    xdotool search --onlyvisible --class shashki windowfocus --sync sleep 2 mousemove 0 0
    xdotool key slash sleep 1 key c d 4 Return
    wait_for "the computer's answer" computer_has_answered
    xdotool key ctrl+q
    wait "$game" || fail "the window did not close cleanly"
)

step_package() {
    [[ -f $deb ]] || fail 'there is no package: run "cpack" in build/, or give --deb'
    make_root package
    cp "$deb" "$root/tmp/shashki.deb"
    in_root apt-get -qq update
    install_in_root /tmp/shashki.deb
    local file
    for file in qt6/translations/qtbase_ru.qm 'platforms/libqwayland*.so'; do
        [[ -n $(find "$root/usr" -path "*/$file" -print -quit) ]] || fail "no dependency brings $file"
    done
    plays_in_terminal "shashki-cli play"
    plays_in_window shashki
    in_root dpkg --purge shashki
}

step_clone() {
    make_root clone
    git clone -q --bare --no-hardlinks "$project" "$root/srv/shashki.git"
    in_root chown -R player /srv/shashki.git
    in_root apt-get -qq update
    install_in_root git sudo
    echo "player ALL=(ALL) NOPASSWD: ALL" >"$root/etc/sudoers.d/player"
    as_player "git clone -q file:///srv/shashki.git && cd shashki && ./run test"
    plays_in_terminal shashki/run
    plays_in_window shashki/run
}

home="/home/первый игрок"
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
mirror=
deb=$(find "$project/build" -maxdepth 1 -name 'shashki_*.deb' 2>/dev/null | sort -V | tail -n 1) || true
while [[ $# -gt 1 && $1 == --* ]]; do
    case $1 in
    --mirror) mirror=$2 ;;
    --suite) suite=$2 ;;
    --deb) deb=$2 ;;
    *) break ;;
    esac
    shift 2
done
steps=("${@:2}")
if ((${#steps[@]} == 0)); then steps=(package clone); fi
for step in "${steps[@]}"; do
    if [[ ${1:--} == -* ]] || ! declare -F "step_$step" >/dev/null; then
        usage >&2
        exit 2
    fi
done

[[ $(id -u) == 0 ]] || fail "run it as root"
# Roots inside the folder are deleted, so it has to be one that this script made.
[[ -d $1/downloads || -z $(ls -A "$1" 2>/dev/null) ]] || fail "$1 holds other files; give a new folder"
mkdir -p "$1/downloads"
folder=$(realpath "$1")
ensure_packages debootstrap git sqlite3 xdotool xvfb
mirror=${mirror:-$(mirror_of_this_system)}
[[ -n $mirror ]] || fail "apt knows no Debian mirror for \"$suite\" here: give --suite and --mirror"

for step in "${steps[@]}"; do
    echo "== $step"
    "step_$step"
    echo "== $step passed"
done
