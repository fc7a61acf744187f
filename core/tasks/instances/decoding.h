#pragma once

#include "core/annotations/instance.h"
#include "core/base/numbers.h"
#include "core/tasks/instances/channels.h"

namespace headroom {

/// From this probability on, a pixel belongs to an object. At a half, faint objects come out too small or in
/// pieces.
constexpr float foregroundThreshold = 0.4F;
/// Two areas are two objects if their flows part by more than this along their border. It is 2 between
/// objects whose flows are certain, and 0 or less within one. It is far less where a network is unsure, but
/// seldom above 0 by chance.
constexpr float maxParting = 0.1F;

/// Finds the objects in a network's output, the most confident first. `fields` is CV_32F, with `channels`
/// values for each pixel, of which all but the flows are probabilities.
///
/// Each pixel joins the neighbour that its flow points to. The basins that result are then joined, unless the
/// flows part between them. That needs no steps along the flows, so objects may be of any length. An object's
/// score is the mean probability of its pixels and of its class, times the mean length of its flows. The true
/// flows have the length 1, and a network that is unsure of a direction answers with the mean of several.
std::vector<Instance> decodeObjects(const cv::Mat& fields, int channels);

/// What decodeObjects() holds for each pixel of an image that is full of objects, beside the fields.
constexpr Bytes decodingBytesPerPixel = 12;

} // namespace headroom
