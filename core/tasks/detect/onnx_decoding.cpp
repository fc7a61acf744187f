// Lists keep a static length wherever they can, because TensorRT fails on much that computes on a result
// whose length depends on the data. They are padded with entries that score `paddingScore`.

#include "core/tasks/detect/onnx_decoding.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/nn/roi_levels.h"
#include "core/onnx/layers.h"
#include "core/tasks/detect/box_coder.h"
#include "core/tasks/detect/models.h"

#include <QJsonArray>

#include <numeric>

namespace headroom::onnx {
namespace {

/// The score of a padding entry. It is below any logit, and within the range of fp16.
constexpr float paddingScore = -1e4F;
/// Every score above this belongs to a real entry.
constexpr float minRealScore = paddingScore / 2;

struct ScoredBoxes {
    Value boxes;  // [count, 4]
    Value scores; // [count]
};

/// A detector's outputs, in descending order of score.
struct Detections {
    Value boxes;   // [count, 4]: left, top, right, bottom
    Value scores;  // [count]
    Value classes; // [count], integers
};

/// The anchors or proposals against which box deltas are decoded. Both values are [..., 2].
struct Reference {
    Value centre;
    Value size;
};

Extent extentOfMap(nn::MapSize sides)
{
    return {static_cast<float>(sides.width), static_cast<float>(sides.height)};
}

Value padded(const Value& list, int count, float value)
{
    return list.then("Pad", {list.model().ints({0, count}), list.model().scalar(value)});
}

/// Returns the top `count` scores in descending order, padded if there are fewer, and their indices.
std::pair<Value, Value> topK(const Value& scores, int count)
{
    constexpr int maxK = 3839; // TensorRT's limit on the K of TopK
    Model& model = scores.model();
    Value rest = padded(scores, count, paddingScore);
    Names values;
    Names indices;
    for (int left = count; left > 0; left -= maxK) {
        if (!values.empty())
            rest =
                rest.then("ScatterElements",
                          {indices.back(), rest.sibling(values.back()).then("Min", 2 * paddingScore).name()});
        const Names best = model.apply("TopK", {rest.name(), model.ints({std::min(left, maxK)})}, {}, 2);
        values.push_back(best[0]);
        indices.push_back(best[1]);
    }
    const auto all = [&](const Names& parts) {
        return scores.sibling(model.apply("Concat", parts, {{"axis", 0}}));
    };
    return {all(values), all(indices)};
}

/// Returns the boxes at `indices` from topK(), of which those of padding entries lie past the end.
Value boxesAt(const Value& boxes, const Value& indices, int count)
{
    return boxes.then("Pad", {boxes.model().ints({0, 0, count, 0})}).rows(indices);
}

ScoredBoxes topK(const ScoredBoxes& all, int count)
{
    const auto [scores, indices] = topK(all.scores, count);
    return {boxesAt(all.boxes, indices, count), scores};
}

Value sizeOf(const Value& boxes)
{
    return boxes.slice(-1, 2, 4) - boxes.slice(-1, 0, 2);
}

Value scoresWithoutTinyBoxes(const ScoredBoxes& all)
{
    return sizeOf(all.boxes)
        .then("ReduceMin", {}, {{"axes", Ints{1}}, {"keepdims", 0}})
        .then("GreaterOrEqual", minSide)
        .where(all.scores, paddingScore);
}

Value columnOf(const Value& table, int column)
{
    return table.then("Gather", {table.model().integer(column)}, {{"axis", 1}});
}

struct NmsRule {
    int maxPerClass;
    float iouThreshold;
    float minScore;
};

/// Per-class non-maximum suppression (NMS). `byClass` has the scores as [classes, count]. Returns the scores
/// of `all`, with those of the suppressed boxes turned into padding.
Value survivingScores(const ScoredBoxes& all, const Value& byClass, NmsRule rule)
{
    Model& model = byClass.model();
    const auto batched = [&](const Value& value) { return value.then("Unsqueeze", {model.ints({0})}); };
    const Value selection = batched(all.boxes).then(
        "NonMaxSuppression", {batched(byClass).name(), model.ints({rule.maxPerClass}),
                              model.floats({rule.iouThreshold}, {1}), model.floats({rule.minScore}, {1})});
    const Value kept = columnOf(selection, 2);
    return all.scores.then("Min", paddingScore)
        .then("ScatterElements", {kept.name(), all.scores.rows(kept).name()});
}

ScoredBoxes joined(const std::vector<ScoredBoxes>& lists)
{
    Values boxes;
    Values scores;
    for (const ScoredBoxes& list : lists) {
        boxes.push_back(list.boxes);
        scores.push_back(list.scores);
    }
    return {joined(boxes, 0), joined(scores, 0)};
}

/// Returns the width, height, width and height of an image, as floats.
Value clipLimitsOf(const Value& image)
{
    Model& model = image.model();
    if (const std::optional<nn::MapSize> sides = image.sides()) {
        const auto [width, height] = extentOfMap(*sides);
        return image.sibling(model.floats({width, height, width, height}, {4}));
    }
    return image.shape().then("Gather", {model.ints({3, 2, 3, 2})}).as(Type::Float);
}

class DetectorWriter {
public:
    DetectorWriter(const nn::Graph& graph, const DetectorSpec& spec, int classes, const Value& image)
        : m_graph(graph), m_spec(spec), m_classes(classes), m_model(image.model()), m_image(image),
          m_outputs(appendLayers(graph, graph.trunk(), image)), m_clipLimits(clipLimitsOf(image))
    {
    }

    Detections ssd() const
    {
        std::vector<ScoredBoxes> levels;
        levels.reserve(m_spec.levels.size());
        for (std::size_t level = 0; level < m_spec.levels.size(); ++level)
            levels.push_back({anchorBoxes(level, detectionCoder),
                              byAnchor(level, 0, 1 + m_classes).reshaped({-1, 1 + m_classes})});
        const auto [boxes, logits] = joined(levels);
        const Value forEachClass = boxes.then("Tile", {m_model.ints({1, m_classes})}).reshaped({-1, 4});
        return postprocess({forEachClass, logits.softmax(1).slice(1, 1).reshaped({-1})},
                           m_spec.ssdCandidates());
    }

    Detections fasterRcnn(const nn::Graph::Part& regionHead) const
    {
        const ProposalQuota quota = m_spec.proposalsToPredict();
        const auto [regions, logits] = propose(quota);
        const Values head = appendLayers(m_graph, regionHead, pool(regions, quota.count));
        const Value size = sizeOf(regions).reshaped({-1, 1, 2});
        const Value boxes =
            decoded(head[1].reshaped({0, -1, 4}).slice(1, 1),
                    {regions.slice(1, 0, 2).reshaped({-1, 1, 2}) + size * 0.5F, size}, detectionCoder);
        const Value scores = logits.reshaped({-1, 1})
                                 .then("Greater", minRealScore)
                                 .where(head[0].softmax(1).slice(1, 1), paddingScore);
        // A region's class scores add up to 1, so at most 1 / scoreThreshold of them pass the threshold.
        return postprocess({boxes, scores.reshaped({-1})},
                           quota.count * std::min(m_classes, static_cast<int>(1 / scoreThreshold)));
    }

private:
    /// Returns a level's scores (`output` 0) or box deltas (1) as [rows, columns,
    /// anchor shapes, `valuesPerAnchor`].
    Value byAnchor(std::size_t level, std::size_t output, int valuesPerAnchor) const
    {
        return m_outputs[2 * level + output]
            .transposed({2, 3, 1, 0})
            .reshaped({0, 0, -1, valuesPerAnchor})
            .slice(2, 0, std::ssize(m_spec.levels[level].shapes));
    }

    /// Applies `deltas` to the reference boxes. Returns [count, 4], clipped to the image.
    Value decoded(const Value& deltas, const Reference& reference, BoxCoder coder) const
    {
        const Value centre =
            reference.centre + deltas.slice(-1, 0, 2).then("Div", coder.shiftWeight) * reference.size;
        const Value half = deltas.slice(-1, 2, 4)
                               .then("Div", coder.growthWeight)
                               .then("Exp")
                               .then("Min", BoxCoder::maxGrowth) *
                           reference.size * 0.5F;
        return (centre - half)
            .joined(centre + half, -1)
            .reshaped({-1, 4})
            .then("Relu")
            .then("Min", {m_clipLimits.name()});
    }

    /// Returns the centres of a level's anchors as [rows, columns, 1, 2].
    Value anchorCentres(std::size_t level) const
    {
        const Value& featureMap = m_outputs[2 * level];
        const std::optional<nn::MapSize> image = m_image.sides();
        if (const std::optional<nn::MapSize> map = featureMap.sides(); map && image) {
            const nn::AnchorGrid grid(std::span(m_spec.levels).subspan(level, 1), extentOfMap(*image));
            std::vector<float> centres;
            for (int index = 0; index < grid.size(); index += std::ssize(m_spec.levels[level].shapes))
                centres.insert(centres.end(), {grid[index].centreX(), grid[index].centreY()});
            return m_image.sibling(m_model.floats(centres, {map->height, map->width, 1, 2}));
        }
        const auto along = [&](int axis, const Ints& shape, const std::vector<float>& direction) {
            const Value step = roundedUp(m_image.size(axis), {nn::detectorPadding}) / featureMap.size(axis);
            return (featureMap.positions(axis) * step.as(Type::Float))
                .reshaped(shape)
                .then("Mul", {m_model.floats(direction, {2})});
        };
        return along(2, {-1, 1, 1, 1}, {0, 1}) + along(3, {1, -1, 1, 1}, {1, 0});
    }

    /// Returns the decoded box of each anchor of a level, in the order of an AnchorGrid.
    Value anchorBoxes(std::size_t level, BoxCoder coder) const
    {
        std::vector<float> sides;
        for (const Extent shape : m_spec.levels[level].shapes)
            sides.insert(sides.end(), {shape.width, shape.height});
        const Value sizes = m_image.sibling(m_model.floats(sides, {std::ssize(sides) / 2, 2}));
        return decoded(byAnchor(level, 1, 4), {anchorCentres(level), sizes}, coder);
    }

    ScoredBoxes propose(const ProposalQuota& quota) const
    {
        std::vector<ScoredBoxes> levels;
        for (std::size_t level = 0; level < m_spec.levels.size(); ++level) {
            const ScoredBoxes best =
                topK({anchorBoxes(level, proposalCoder), byAnchor(level, 0, 1).reshaped({-1})},
                     quota.anchorsPerLevel);
            const NmsRule rule{quota.count, proposalIouThreshold, std::max(quota.minLogit, minRealScore)};
            levels.push_back(
                {best.boxes, survivingScores(best, scoresWithoutTinyBoxes(best).reshaped({1, -1}), rule)});
        }
        return topK(joined(levels), quota.count);
    }

    /// Multi-scale RoIAlign. Each region is pooled from every level, and keeps the result of the level that
    /// its size assigns it to.
    Value pool(const Value& regions, int count) const
    {
        const Value size = sizeOf(regions);
        const Value side = (columnOf(size, 0) * columnOf(size, 1)).then("Sqrt").reshaped({-1, 1, 1, 1});
        const std::span featureMaps = std::span(m_outputs).subspan(2 * m_spec.levels.size());
        const auto strideOf = [this](std::size_t level) {
            return static_cast<float>(m_spec.finestStride << level);
        };
        const auto poolFrom = [&](std::size_t level) {
            return featureMaps[level].then("RoiAlign", {regions.name(), m_model.ints(Ints(count, 0))},
                                           {{"coordinate_transformation_mode", "output_half_pixel"},
                                            {"output_height", pooledSide},
                                            {"output_width", pooledSide},
                                            {"sampling_ratio", 2},
                                            {"spatial_scale", 1 / strideOf(level)}});
        };
        Value pooled = poolFrom(featureMaps.size() - 1);
        for (std::size_t level = featureMaps.size() - 1; level > 0; --level) {
            const std::size_t finer = level - 1;
            pooled =
                side.then("Less", nn::maxRegionPositions * strideOf(finer)).where(poolFrom(finer), pooled);
        }
        return pooled;
    }

    /// Runs top-k selection and NMS. `all` has one entry per class for each anchor or region, with the
    /// class varying fastest.
    Detections postprocess(const ScoredBoxes& all, int candidates) const
    {
        const auto [scores, indices] = topK(scoresWithoutTinyBoxes(all), candidates);
        const Value boxes = boxesAt(all.boxes, indices, candidates);
        const Value classCount = scores.sibling(m_model.integer(m_classes));
        const Value classes = indices - indices / classCount * classCount;
        Ints numbers(m_classes);
        std::iota(numbers.begin(), numbers.end(), 0);
        const Value byClass =
            classes.then("Equal", {m_model.ints(numbers, {m_classes, 1})}).where(scores, paddingScore);
        const NmsRule rule{m_spec.maxDetections, nmsIouThreshold, scoreThreshold};
        const auto [best, order] =
            topK(survivingScores({boxes, scores}, byClass, rule), m_spec.maxDetections);
        const Value chosen = order.rows(best.then("Greater", minRealScore).then("NonZero").reshaped({-1}));
        return {boxes.rows(chosen), scores.rows(chosen), classes.rows(chosen)};
    }

    const nn::Graph& m_graph;
    const DetectorSpec& m_spec;
    int m_classes;
    Model& m_model;
    Value m_image;
    Values m_outputs;
    Value m_clipLimits; // width, height, width, height
};

void declareOutputs(const Detections& detections)
{
    Model& model = detections.boxes.model();
    model.output("boxes", detections.boxes.name(), Type::Float, {"count", 4});
    model.output("scores", detections.scores.name(), Type::Float, {"count"});
    model.output("classes", detections.classes.name(), Type::Int64, {"count"});
}

/// Ends at the class scores and box deltas of every anchor. The metadata has the anchors, so that the boxes
/// are decoded in full precision even if the network runs in fp16.
void appendStaticSsd(const OnnxInput& input, const DetectorSpec& spec, int classes)
{
    const Values maps = appendLayers(input.graph, input.graph.trunk(), input.images);
    const Extent image = extentOfMap(input.images.sides().value_or(nn::MapSize()));
    Values logits;
    Values deltas;
    QJsonArray levels;
    for (std::size_t index = 0; const nn::AnchorLevel& level : spec.levels) {
        const auto [columns, rows] = maps[index].sides().value_or(nn::MapSize());
        logits.push_back(maps[index++].transposed({0, 2, 3, 1}).reshaped({1, -1, 1 + classes}));
        deltas.push_back(maps[index++].transposed({0, 2, 3, 1}).reshaped({1, -1, 4}));
        QJsonArray shapes;
        for (const Extent shape : level.shapes)
            shapes.append(QJsonArray{shape.width, shape.height});
        const nn::AnchorGrid grid({&level, 1}, image);
        const Bounds last = grid[grid.size() - 1];
        levels.append(QJsonObject{{"columns", columns},
                                  {"rows", rows},
                                  {"last_centre", QJsonArray{last.centreX(), last.centreY()}},
                                  {"shapes", shapes}});
    }
    const int anchors = nn::AnchorGrid(spec.levels, image).size();
    Model& model = input.images.model();
    model.output("scores", joined(logits, 1).softmax(2).name(), Type::Float, {1, anchors, 1 + classes});
    model.output("deltas", joined(deltas, 1).name(), Type::Float, {1, anchors, 4});
    input.describeDecoding({{"levels", levels},
                            {"shift_weight", detectionCoder.shiftWeight},
                            {"growth_weight", detectionCoder.growthWeight},
                            {"max_growth", BoxCoder::maxGrowth},
                            {"min_score", scoreThreshold},
                            {"nms_iou", nmsIouThreshold},
                            {"max_candidates", spec.ssdCandidates()},
                            {"max_boxes", spec.maxDetections}});
}

} // namespace

void appendFasterRcnn(const OnnxInput& input, const DetectorSpec& spec, int classes)
{
    if (input.images.model().isStatic())
        throw InputError(
            Tr::tr("Faster R-CNN has no static export: it needs NMS and RoiAlign inside the network, "
                   "and TensorRT 8.2 has no RoiAlign. Train an SSD with model=ssd, or use the "
                   "ordinary ONNX export with ONNX Runtime or TensorRT 8.5."));
    declareOutputs(DetectorWriter(input.graph, spec, classes, input.images)
                       .fasterRcnn(input.graph.regionHead().value_or(nn::Graph::Part())));
}

void appendSsd(const OnnxInput& input, const DetectorSpec& spec, int classes)
{
    if (input.images.model().isStatic())
        appendStaticSsd(input, spec, classes);
    else
        declareOutputs(DetectorWriter(input.graph, spec, classes, input.images).ssd());
}

} // namespace headroom::onnx
