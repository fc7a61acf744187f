#!/usr/bin/env bash
# Runs clang-format, clang-tidy, shellcheck, ruff and mypy on the given files, or on all that git does not ignore.
#
#   lint.sh [FILE...]    builds nothing, but reads the compile commands in HEADROOM_BUILD (default: build/)
set -euo pipefail
source "$(dirname "$0")/common.sh"

if (($# > 0)); then
    listing=$(realpath --canonicalize-existing --relative-to "$repo" -- "$@")
else
    listing=$(git -C "$repo" ls-files --cached --others --exclude-standard)
fi
database=$(realpath -m "${HEADROOM_BUILD:-$repo/build}/compile_commands.json")
cd "$repo"

cpp=() sources=() scripts=() python=()
while read -r file; do
    [[ ! -d $file ]] || die "$file is a folder. Name its files."
    [[ -f $file ]] || continue # deleted, and not yet committed
    case $file in
    *.cpp) cpp+=("$file") sources+=("$file") ;;
    *.h) cpp+=("$file") ;;
    *.sh | run | */run) scripts+=("$file") ;;
    tests/*.py) ;;
    *.py) python+=("$file") ;;
    esac
done <<<"$listing"

check_format() {
    local format
    format=$(llvm_tool clang-format)
    "$format" --dry-run --Werror "${cpp[@]}" && return
    # Versions lay out the same code differently, and no file could please them all.
    [[ $("$format" --version) != *"version $llvm_version."* ]] || return 1
    say "Only clang-format $llvm_version is binding, so these differences are not counted."
}

check_tidy() (
    [[ -f $database ]] || die "There is no $database. Run ./run build first."
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    # Each file of a unity build gets the command that it would have alone. clang cannot read GCC's precompiled
    # headers. The probe is a project of its own, so it borrows the command of another file that uses LibTorch.
    jq -r '.[].file | select(contains("/Unity/"))' "$database" |
        xargs -r -d '\n' grep -H '^#include' >"$work/members" || exit
    jq --arg repo "$repo" --rawfile members "$work/members" '
        def lent_to($file): .file as $lender | .command |= (split($lender) | join($file)) | .file = $file;
        def alone($file): (.command | capture(" -o (?<folder>[^ ]*)/CMakeFiles/").folder) as $folder
            | lent_to($file) | .command |= sub("Unity/[^ ]*"; ($file | ltrimstr("\($repo)/\($folder)/")) + ".o");
        [$members | capture("(?<unit>.*):#include \"(?<file>.*)\""; "g")] as $members
        | map(., (.file as $unit | alone($members[] | select(.unit == $unit).file)))
        | map(select(.file | test("cmake_pch") | not)
            | .command |= gsub(" -fpch-preprocess| -Winvalid-pch| -include (\"[^\"]*|[^ ]*)cmake_pch.hxx\"?"; ""))
        | . + [first(.[] | select(.command | contains("torch/csrc/api"))) | lent_to("\($repo)/scripts/probe/probe.cpp")]
    ' "$database" >"$work/compile_commands.json" || exit
    printf '%s\0' "${sources[@]}" | xargs -0 -n 1 -P "$(scripts/jobs.sh)" scripts/tidy.sh "$work"
)

check_python() {
    local tools
    tools=$(scripts/test_tools.sh) || return
    "$tools/ruff" check --quiet --no-cache "${python[@]}" &&
        "$tools/mypy" --strict --ignore-missing-imports --cache-dir "$cache/mypy" "${python[@]}"
}

failed=()
((${#python[@]} == 0)) || check_python || failed+=(python)
((${#cpp[@]} == 0)) || check_format || failed+=(clang-format)
((${#scripts[@]} == 0)) || shellcheck --external-sources --source-path SCRIPTDIR "${scripts[@]}" || failed+=(shellcheck)
((${#sources[@]} == 0)) || check_tidy || failed+=(clang-tidy)
((${#failed[@]} == 0)) || die "Lint failed: ${failed[*]}"
say "Lint passed."
