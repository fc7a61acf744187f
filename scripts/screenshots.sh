#!/usr/bin/env bash
# Takes the manual's screenshots from the real window, on a virtual screen and with an empty home folder.
#
#   screenshots.sh [FOLDER [--all]]    FOLDER is docs/images by default. QT_SCALE_FACTOR=2 shows it at 200%.
set -euo pipefail
source "$(dirname "$0")/common.sh"

folder=$(realpath -m "${1:-$repo/docs/images}")
mkdir -p "$folder"
home=$(mktemp -d /tmp/user-XXX)
trap 'rm -rf "$home"' EXIT
# Otherwise the first pictures would be taken before the window knows how long a run takes.
env -u XDG_CACHE_HOME HOME="$home" LC_ALL=C.UTF-8 "$repo/build/bin/headroom" speed
env -u XDG_CACHE_HOME -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u WAYLAND_DISPLAY -u LANGUAGE HOME="$home" LC_ALL=C.UTF-8 \
    xvfb-run --auto-servernum --server-args "-screen 0 2600x1600x24" "$repo/build/bin/screenshots" "$folder" "${@:2}"
