#!/usr/bin/env bash
# Installs the build into a private prefix, moves that, and checks that it loads nothing from the tree or the cache.
#
#   test_install.sh BUILD_FOLDER LIBTORCH_LIBRARY
set -euo pipefail
source "$(dirname "$0")/../../scripts/common.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/first place" >/dev/null
grep -qF "Exec=\"$work/first place/bin/headroom\"" "$work/first place/share/applications/headroom.desktop"
mv "$work/first place" "$work/prefix"
prefix=$work/prefix
cp "$repo/tests/data/pose/clip.mp4" "$work/"
cd "$work"

export HOME=$work XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data
traced() { LD_DEBUG=libs LD_DEBUG_OUTPUT=$work/loaded "$prefix/bin/headroom" "$@" >/dev/null; }
traced sample --name mouse steps=2 --out run
traced predict run clip.mp4 --write drawn --out found
[[ -s found/drawn.mp4 ]] || die "The installed program has drawn no video."

sed -n 's/.*calling init: //p' loaded.* >libraries
grep -q "^$prefix/.*/libtorch_cpu" libraries || die "The installed LibTorch was not loaded."
if grep -F -e "$repo/" -e "$cache/" -e "$(dirname "$2")/libtorch" libraries; then
    die "These libraries will be gone with the tree or the cache."
fi

grep -q '^\\&export RUN' "$prefix/share/man/man1/headroom.1" || die "The manual page lacks a command."

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/headroom"
expect_completion() {
    COMP_LINE=$1 COMP_POINT=${#1}
    read -ra COMP_WORDS <<<"$1"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _headroom
    [[ ${COMPREPLY[*]} == "$2" ]] || die "\"$1\" is completed with \"${COMPREPLY[*]}\" rather than \"$2\"."
}
set +e
expect_completion 'headroom exp' export
expect_completion 'headroom predict run --wr' --write
expect_completion 'headroom train gpu_' gpu_memory=
expect_completion 'headroom train model=ho' hourglass
expect_completion 'headroom train data=fou' found
