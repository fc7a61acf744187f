#!/usr/bin/env bash
# Tries a build for another processor or LibTorch: every model goes from training to its export, a run from x86-64
# resumes, and the window opens.
#
#   test_platform.sh [--emulator PROGRAM] BUILD_FOLDER
set -euo pipefail
source "$(dirname "$0")/../../scripts/common.sh"

emulator=()
if [[ $1 == --emulator ]]; then emulator=("$2") && shift 2; fi
bin=$(realpath "$1")/bin
data=$repo/tests/data
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work XDG_CACHE_HOME=$work/cache XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/share LANGUAGE=en

headroom() { "${emulator[@]}" "$bin/headroom" "$@" --json >reply 2>log || die "headroom $* failed:" "$(<log)"; }
# near FIELD VALUE: the number in the latest reply is within 0.001.
near() {
    grep -o "\"$1\":[0-9.]*" reply | awk -F : -v value="$2" 'NR == 1 { ok = ($2 - value) ^ 2 < 1e-6 } END { exit !ok }' ||
        die "$1 is not $2 in: $(<reply)"
}

images=("$data"/run-v2/data/masks/*.png)
for index in 0 1 2 3; do install -D "${images[index]}" "classes/class-$((index % 2))/$index.png"; done

while read -r dataset model settings; do
    say "Training $model"
    # shellcheck disable=SC2086 # The settings are several words.
    headroom train "data=$dataset" "model=$model" $settings device=cpu weights=none steps=3 batch=2 --out "$model"
    grep -q '"status":"finished"' reply || die "$model has not finished: $(<reply)"
    headroom predict "$model" "$data/poses-v1/data/img3.png" --out "$model-found"
    headroom export "$model" --out "$model.onnx"
done <<END
classes mlp filters=8 optimizer=sgd
classes convnet filters=4 optimizer=adam
classes resnet filters=8 resolution=32
$data/run-v1/data unet filters=2 depth=2
$data/detectors-v1/data ssd filters=8 resolution=64
$data/detectors-v1/data faster-rcnn filters=8 resolution=64 rois=16 proposals=20
$data/poses-v1/data leap filters=4 resolution=native
$data/poses-v1/data hourglass filters=4 resolution=native
$data/poses-v1/data centernet filters=4 resolution=native
$data/run-v1/data flow-unet task=instances filters=2 depth=2
classes backbone-classifier backbone=mobilenet resolution=32
$data/run-v1/data backbone-unet backbone=mobilenet filters=4 resolution=32
$data/run-v1/data backbone-flow-unet task=instances backbone=mobilenet filters=4 resolution=32
$data/poses-v1/data backbone-pose backbone=mobilenet filters=4 resolution=32
$data/poses-v1/data backbone-centernet backbone=mobilenet filters=4 resolution=native
END

say "Resuming a run from x86-64"
cp -r "$data/run-v2/run" moved
# These are the losses that were logged there, the second in a run that went through.
headroom evaluate moved "data=$data/run-v2/data" && near loss 1.29954
headroom resume moved "data=$data/run-v2/data"
grep '"step":8' moved/metrics.jsonl >reply && near loss 1.24625

say "Predicting a video"
headroom predict leap "$data/pose/clip.mp4" --out video && near predictions 30

say "Opening the window off screen"
QT_QPA_PLATFORM=offscreen "${emulator[@]}" "$bin/headroom" "$work/classes" 2>log &
window=$!
# The window notes the dataset as recent work once it has shown it.
for ((tries = 0; tries < 300; ++tries)); do
    if grep -qsr "$work/classes" config || ! kill -0 "$window"; then break; fi
    sleep 1
done
kill -TERM "$window" || die "The window has ended by itself:" "$(<log)"
wait "$window" || (($? == 128 + 15)) || die "The window has not closed cleanly:" "$(<log)"
grep -qr "$work/classes" config || die "The window has not opened the dataset:" "$(<log)"
