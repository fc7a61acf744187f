#include "core/base/cancel.h"
#include "core/nn/map_sizes.h"
#include "core/tasks/pose/animal_labels.h"
#include "core/tasks/pose/centre_loss.h"
#include "core/tasks/pose/grouping.h"
#include "core/tasks/pose/pose_estimation.h"
#include "core/tasks/pose/pose_settings.h"
#include "core/tasks/pose/search_areas.h"
#include "core/tasks/window_queue.h"

#include <QJsonArray>

#include <ATen/ops/empty.h>
#include <opencv2/imgproc.hpp>

namespace headroom {
namespace {

using namespace centre_maps;

/// Each size of a batch compiles kernels of its own.
constexpr int maxWindowsPerTile = 4;

/// A [1, H, W, channels] tensor as H rows, which share its memory.
cv::Mat_<float> rowsOf(const at::Tensor& map)
{
    return {static_cast<int>(map.size(1)), static_cast<int>(map.size(2) * map.size(3)),
            map.data_ptr<float>()};
}

at::Tensor channelsLast(const at::Tensor& map)
{
    return map.permute({0, 2, 3, 1}).to(at::kFloat).contiguous();
}

/// The highest probability of any keypoint, at each pixel of a tile. `maps` is [1, H, W, Groups × keypoints].
cv::Mat heatmapOf(const at::Tensor& maps, cv::Size tile)
{
    const at::Tensor highest =
        maps.narrow(3, 0, maps.size(3) / Groups).amax(3, true).add(logitPrior).sigmoid().contiguous();
    cv::Mat heatmap;
    cv::warpAffine(rowsOf(highest), heatmap, cv::Matx23d(stride, 0, 0, 0, stride, 0), tile);
    return heatmap;
}

class CentreHead final : public Head {
public:
    explicit CentreHead(const Recipe& recipe)
        : m_framing(recipe.framing), m_keypoints(static_cast<int>(recipe.profile.classes.size())),
          m_animals(recipe.profile.skeleton.maxAnimals * (*recipe.settings.copyPaste > 0 ? 2 : 1)),
          m_sigma(heatmapStyleOf(recipe).sigma), m_labels(recipe)
    {
    }

    nn::LossFunction loss() const override { return centreLoss(m_sigma); }

    at::Tensor allocateTargets(std::int64_t samples, cv::Size /*size*/, at::Device device) const override
    {
        return at::empty({samples, 1 + m_keypoints, m_animals, animalTargetSize}, device);
    }

    std::int64_t writeTargets(const Example& example, const at::Tensor& slice) const override
    {
        const std::span targets(static_cast<AnimalTarget*>(slice.zero_().data_ptr()),
                                slice.numel() / animalTargetSize);
        const Poses animals = m_labels.animalsIn(example.labels);
        std::int64_t inView = 0;
        // A frame of another dataset may have more animals, which then add only to the scores.
        for (int animal = 0; animal < std::min<std::int64_t>(std::ssize(animals), m_animals); ++animal) {
            Pose points = animals[animal];
            const Keypoint centre = centreOf(points);
            points.insert(points.begin(), centre);
            for (int index = 0; const Keypoint& point : points) {
                targets[index++ * m_animals + animal] =
                    point.isPlaced() ? AnimalTarget{point.x / stride, point.y / stride, 1, 0}
                                     : AnimalTarget{centre.x / stride, centre.y / stride, 0, 1};
                inView += point.liesIn(extentOf(example.image.size())) ? 1 : 0;
            }
        }
        return inView;
    }

    std::vector<Prediction> predict(nn::Network& network, std::span<const InferenceInput> inputs,
                                    int batchSize, const std::stop_token& stop) const override
    {
        std::vector<std::vector<SearchArea>> areas; // by input
        std::deque<WindowQueue::Pending> pending;
        std::int64_t windowsPerTile = maxWindowsPerTile; // The memory plan allows for batches of whole tiles.
        for (const InferenceInput& input : inputs) {
            const std::int64_t tilePixels = pixelCount(m_framing.windowWithin(input.example.image.size()));
            for (const SearchArea& area : areas.emplace_back(searchAreasIn(input.example, network, stop))) {
                pending.push_back({&input.example, area.window});
                windowsPerTile = std::min(windowsPerTile, tilePixels / pixelCount(area.window.size()));
            }
        }
        WindowQueue windows(*this, network, std::move(pending), batchSize * static_cast<int>(windowsPerTile),
                            std::bind_front(&CentreHead::reduce, this), stop);
        std::vector<Prediction> predictions;
        predictions.reserve(inputs.size());
        for (std::size_t index = 0; index < inputs.size(); ++index)
            predictions.push_back(predictOne(inputs[index], areas[index], windows));
        return predictions;
    }

    Bytes windowTransferBytes(cv::Size window) const override
    {
        const cv::Size padded(roundUp(window.width, 2 * coarsestStride),
                              roundUp(window.height, 2 * coarsestStride));
        return pixelCount(padded) / stride / stride * (1 + Groups * m_keypoints) * Bytes{sizeof(float)};
    }

    /// The heatmap of a preview covers the whole image, and is made a tile at a time.
    Bytes predictionBytes(cv::Size original) const override
    {
        return (pixelCount(m_framing.windowFor(original)) + pixelCount(m_framing.scaledSize(original))) *
               Bytes{sizeof(float)};
    }

    void appendOnnx(const OnnxInput& input) const override
    {
        onnx::Model& model = input.images.model();
        const onnx::Values outputs = onnx::appendLayers(input.graph, input.graph.trunk(), input.images);
        const std::optional<nn::MapSize> cells = outputs[Centres].sides();
        const auto output = [&](const char* name, const onnx::Value& value, int channels) {
            model.output(name, value.name(), onnx::Type::Float,
                         {input.batch, channels, cells ? onnx::Dimension(cells->height) : "rows",
                          cells ? onnx::Dimension(cells->width) : "columns"});
        };
        const auto groups = [&](Group first, Group end) {
            return outputs[Keypoints].slice(1, std::int64_t{first} * m_keypoints,
                                            std::int64_t{end} * m_keypoints);
        };
        output("centres", (outputs[Centres] + logitPrior).then("Sigmoid"), 1);
        output("maps", (groups(Logit, OffsetX) + logitPrior).then("Sigmoid"), m_keypoints);
        output("offsets", groups(OffsetX, ReachX) * stride, 2 * m_keypoints);
        output("reaches", groups(ReachX, Groups) * (reachUnit * stride), 2 * m_keypoints);
        const std::optional<nn::MapSize> coarse = outputs[Presence].sides();
        model.output("presence", outputs[Presence].then("Sigmoid").name(), onnx::Type::Float,
                     {input.batch, 1, coarse ? onnx::Dimension(coarse->height) : "coarse_rows",
                      coarse ? onnx::Dimension(coarse->width) : "coarse_columns"});
        input.describeDecoding({{"stride", stride},
                                {"min_centre", KeypointGrouping::minCentre},
                                {"min_keypoint", KeypointGrouping::minKeypoint},
                                {"min_animal", KeypointGrouping::minAnimal},
                                {"max_snap", KeypointGrouping::maxSnap},
                                {"snap_sigma", KeypointGrouping::snapSigma},
                                {"same_animal", KeypointGrouping::sameAnimal},
                                {"same_if_unsure", KeypointGrouping::sameIfUnsure},
                                {"sure_centre", KeypointGrouping::sureCentre},
                                {"min_size", KeypointGrouping::minSize},
                                {"landmarks", QJsonArray::fromStringList(m_labels.landmarks())}});
    }

private:
    std::vector<SearchArea> searchAreasIn(const Example& example, nn::Network& network,
                                          const std::stop_token& stop) const
    {
        std::vector<SearchArea> areas;
        for (const cv::Rect tile : m_framing.tilesOf(example.image.size())) {
            throwIfStopped(stop);
            const SearchArea whole = searchAreaOf(tile, example.image.size());
            if (!isWorthScanning(tile.size(), m_framing)) {
                areas.push_back(whole);
                continue;
            }
            const at::Tensor pixels = collate(std::array{Example{example.image(tile)}}).pixels;
            const at::Tensor presence =
                nn::Download(channelsLast(network.inferFirstOutput(network.toInput(pixels)))).get();
            std::ranges::copy(narrowedDown(whole, rowsOf(presence)), std::back_inserter(areas));
        }
        return areas;
    }

    /// Returns the loss if the window has labels, and then the centres and the keypoints as [1, H, W,
    /// channels].
    std::vector<at::Tensor> reduce(const nn::Outputs& outputs, const nn::Batch& example) const
    {
        std::vector<at::Tensor> results;
        if (example.totals.targets > 0) {
            const at::Tensor targets = nn::upload(example.targets, outputs.tensors.front().device());
            results.push_back(loss()(outputs, {.targets = targets, .totals = example.totals}));
        }
        for (const Output output : {Centres, Keypoints})
            results.push_back(channelsLast(outputs.tensors[output]));
        return results;
    }

    Prediction predictOne(const InferenceInput& input, std::span<const SearchArea> areas,
                          WindowQueue& windows) const
    {
        const cv::Size size = input.example.image.size();
        Prediction prediction{.heatmap =
                                  input.wantsHeatmap ? cv::Mat(cv::Mat::zeros(size, CV_32F)) : cv::Mat()};
        KeypointGrouping grouping(m_keypoints);
        int labelledTiles = 0;
        for (const auto& [tile, core] : areas) {
            const WindowQueue::Window window = windows.next();
            if (window.example.totals.targets > 0) {
                prediction.loss += window.results.front().item<double>();
                ++labelledTiles;
            }
            const std::span maps = std::span(window.results).last(2);
            grouping.add(rowsOf(maps[0]), rowsOf(maps[1]), tile.tl(), core);
            if (input.wantsHeatmap)
                prediction.heatmap(tile) = cv::max(prediction.heatmap(tile), heatmapOf(maps[1], tile.size()));
        }
        prediction.loss /= std::max(labelledTiles, 1);
        prediction.labels.instances = grouping.animals();
        for (Instance& animal : prediction.labels.instances)
            m_labels.removeLandmarks(animal.edit().keypoints);
        prediction.labels = prediction.labels.resized(extentOf(size), extentOf(input.outputSize));
        return prediction;
    }

    Framing m_framing;
    int m_keypoints;
    int m_animals;
    float m_sigma;
    AnimalLabels m_labels;
};

} // namespace

std::unique_ptr<Head> makeCentreHead(const Recipe& recipe)
{
    return std::make_unique<CentreHead>(recipe);
}

} // namespace headroom
