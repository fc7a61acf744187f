#!/usr/bin/env bash
# Packs built programs, their libraries, the check of a GPU and a little data into one archive.
#
#   pack.sh TORCH_FOLDER BUILD_FOLDER ARCHIVE
set -euo pipefail
source "$(dirname "$0")/common.sh"
torch=$1 build=$2 archive=$3
most_mib=55

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
bundle=$work/$bundle_name
mkdir -p "$bundle"/{bin,check,licenses,lib/headroom,lib/plugins/imageformats}

# Qt reads the sizes of JPEGs and GIFs through plugins, which no program names as a library.
plugins=("$(qmake6 -query QT_INSTALL_PLUGINS)"/imageformats/libq{jpeg,gif}.so)
cp "${plugins[@]}" "$bundle/lib/plugins/imageformats/"
libraries=$("$here/libraries.sh" "$torch" "$bundle/lib" "$build"/bin/headroom{,-self-check} "${plugins[@]}")

for name in headroom headroom-self-check; do
    install --strip "$build/bin/$name" "$bundle/bin/"
    patchelf --remove-rpath "$bundle/bin/$name" # It names folders of this machine.
    install "$here/launcher.sh" "$bundle/$name"
done
install --strip "$build/lib/headroom/nvml-reader" "$bundle/lib/headroom/"
install "$here/check.sh" "$bundle/gpu-check"
# The check shares modules with the benchmarks. They are small, and a list of them could fall behind.
cp "$repo"/tests/bench/*.py "$bundle/check/"
python3 -B "$bundle/check/gpu_data.py" "$bundle/data"
cp "$repo/docs/gpu-check.md" "$bundle/README.md"

cp "$repo/LICENSE" "$bundle/"
while read -r library; do
    # dpkg knows a file by one of its paths only, which may be below /lib or /usr/lib.
    real=$(realpath "$library")
    package=$(dpkg-query --search "*${real#/usr}" 2>/dev/null | sed -n '1s/:.*//p') || continue
    [[ ! -e /usr/share/doc/$package/copyright ]] || cp "/usr/share/doc/$package/copyright" "$bundle/licenses/$package"
done <<<"$libraries"

torch_release=$(sed -n "s/^__version__ = .\(.*\).$/\1/p" "$torch/version.py")
glibc=$(readelf --version-info "$bundle"/bin/* "$bundle"/lib/*.so* | sed -n 's/.*Name: GLIBC_\([0-9.]\+\).*/\1/p' |
    sort --version-sort | tail -n 1)
echo "$torch_release $glibc" >"$bundle/needs"
git -C "$repo" describe --always --dirty >"$bundle/check/revision" 2>/dev/null || rm "$bundle/check/revision"

tar --create --directory "$work" --sort=name --owner=0 --group=0 --numeric-owner "$bundle_name" |
    xz -6 >"$work/archive"
bytes=$(stat --format %s "$work/archive")
size=$(numfmt --to=iec-i --suffix=B --format %.1f "$bytes")
((bytes <= most_mib << 20)) || die "The bundle takes $size, and may take only $most_mib MiB."
mkdir -p "$(dirname "$archive")"
mv "$work/archive" "$archive"
say "$archive takes $size. It needs PyTorch $torch_release, and glibc $glibc or later."
