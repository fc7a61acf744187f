#!/usr/bin/env bash
# Installs the distribution's packages that are missing.
#
#   packages.sh [--missing] GROUP...    groups: build, test, lint, wheel, package, check, bundle,
#                                       rehearsal, screenshots, camera, arm. --missing only lists them.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# "a|b" stands for a where the distribution has it, and for b elsewhere. "a|" is optional.
packages_for_build() {
    if is_old_system; then # toolchain.sh has the rest.
        echo binutils libprotozero-dev ca-certificates fonts-dejavu-core 'dataset-fashion-mnist|'
        return
    fi
    echo g++ cmake ninja-build ccache lib{yaml-cpp,archive,protozero,simdjson,hdf5,matio,gl}-dev zlib1g-dev \
        lib{tiff,exif,webp,avformat}-dev pkg-config ca-certificates fonts-dejavu-core \
        qt6-{base-dev,qpa-plugins,l10n-tools,tools-dev,tools-dev-tools,translations-l10n} 'qt6-svg-dev|libqt6svg6-dev' libqt6sql6-sqlite \
        'fonts-inter|' 'dataset-fashion-mnist|'

    # Ubuntu 22.04 has QCustomPlot only for Qt 5, so there CMake downloads the source.
    grep -qs jammy "$sysroot/etc/os-release" || echo libqcustomplot-dev

    # Ubuntu's OpenCV modules would collide with JetPack's, which NVIDIA's repository calls libopencv-dev.
    if ! jetson_release >/dev/null; then
        echo libopencv-{core,imgproc,imgcodecs,videoio,dnn}-dev
    elif [[ ! -d $sysroot/usr/include/opencv4 && ! -d $sysroot/usr/local/include/opencv4 ]]; then
        echo libopencv-dev
    fi
}
packages_for_test() { echo locales time procps python3-venv; }
packages_for_camera() { echo 'gstreamer1.0-tools|' 'gstreamer1.0-plugins-base|' 'gstreamer1.0-plugins-good|'; }
packages_for_arm() { echo g++-aarch64-linux-gnu qemu-user-static python3-pip; }
packages_for_lint() {
    echo "clang-tidy-$llvm_version|clang-tidy" "clang-format-$llvm_version|clang-format" git jq shellcheck
}
packages_for_screenshots() { echo xvfb xauth fonts-noto-cjk; }
packages_for_wheel() { echo python3-pip; }
packages_for_package() { echo dpkg-dev file jq lintian; }
packages_for_check() { echo python3; }
packages_for_bundle() { echo patchelf xz-utils; }
packages_for_rehearsal() { echo debootstrap; }

# What this release of the distribution lacks is noted, so that apt is asked only once.
lacking=$cache/not-packaged-$({ cat "$sysroot/etc/os-release" 2>/dev/null || true; } | digest)
offered() { [[ -n $(apt-cache madison "$1" 2>/dev/null) ]]; }

missing() {
    local installed group entry
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    for group; do
        for entry in $("packages_for_$group"); do
            if grep -qsxF "${entry%|*}" "$lacking"; then entry=${entry#*|}; fi
            [[ -z $entry ]] || grep -qxF "${entry%|*}" <<<"$installed" || echo "$entry"
        done
    done
}

# Succeeds if the work can go on without the given entries.
dispensable() {
    local entry
    for entry; do
        [[ $entry == *'|' ]] || { [[ $entry == *'|'* ]] && have "${entry#*|}"; } || return 1
    done
}

apt_get() {
    local sudo=()
    (($(id -u) == 0)) || sudo=(sudo)
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@" >&2
}

install_missing() {
    local entry entries
    # One unreachable third-party repository fails the update, but need not fail the installation.
    apt_get update || true
    mkdir -p "$cache"
    for entry in "${wanted[@]}"; do
        # Where not even dpkg is on offer, it is the package lists that are lacking.
        if [[ $entry == *'|'* ]] && ! offered "${entry%|*}" && offered dpkg; then
            say "This distribution has no ${entry%|*}; going on without it."
            echo "${entry%|*}" >>"$lacking"
        fi
    done
    mapfile -t entries < <(missing "$@")
    ((${#entries[@]} == 0)) || apt_get install --yes --no-install-recommends --no-remove "${entries[@]%|*}"
}

if ! have dpkg-query || ! have apt-get; then
    say "This is not Debian or Ubuntu, so no packages are installed. docs/install.md lists what Headroom needs."
    exit 0
fi
if [[ $1 == --missing ]]; then
    missing "${@:2}"
    exit 0
fi

mapfile -t wanted < <(missing "$@")
((${#wanted[@]} > 0)) || exit 0

if (($(id -u) == 0)) || have sudo; then
    say "About to install with apt-get: ${wanted[*]%|*}"
    install_missing "$@" && exit 0
fi
dispensable "${wanted[@]}" || die "Packages are missing. As root, run: apt-get install ${wanted[*]%|*}"
