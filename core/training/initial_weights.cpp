#include "core/training/initial_weights.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/nn/backbones.h"
#include "core/runs/run_folder.h"
#include "core/tasks/weights_origin.h"
#include "core/weights/hub_cache.h"
#include "core/weights/hub_name.h"
#include "core/weights/safetensors.h"

#include <QRegularExpression>

#include <ATen/TensorOperators.h>
#include <ATen/ops/empty.h>

namespace headroom {
namespace {

QString fileOf(const QString& weights)
{
    if (isHubName(weights))
        return HubCache(weights).weightsFile();
    if (!isRunFolder(weights))
        return weights;
    if (isCheckpointFolder(weights))
        return weights + run_file::weights;
    const auto verify = [](const Checkpoint& checkpoint) { checkpoint.checked(run_file::weights); };
    return CheckpointStore(weights).open({}, verify, ignoreWarning).folder + run_file::weights;
}

/// The recipe of the run that `weights` names. Empty for any other weights.
std::optional<Recipe> recipeOf(const QString& weights)
{
    if (isHubName(weights) || !isRunFolder(weights))
        return std::nullopt;
    return isCheckpointFolder(weights) ? Run::read(weights, weights + run_file::record).recipe
                                       : Run::open(weights, ignoreWarning).recipe;
}

/// What other files call one of our tensors.
std::vector<std::string> aliasesOf(const std::string& name)
{
    static const std::vector<std::pair<QRegularExpression, QString>> renamings{
        {QRegularExpression(R"(^backbone\.body\.)"), ""},                       // a classifier
        {QRegularExpression("^"), nn::backbonePrefix},                          // any other model
        {QRegularExpression(R"(^roi_heads\.box_head\.fc6)"), "pre_logits.fc1"}, // timm's VGG
        {QRegularExpression(R"(^roi_heads\.box_head\.fc7)"), "pre_logits.fc2"},
        {QRegularExpression(R"(^roi_heads\.box_head\.fc6)"), "classifier.0"}, // torchvision's
        {QRegularExpression(R"(^roi_heads\.box_head\.fc7)"), "classifier.3"},
        {QRegularExpression(R"((_blocks\.\d)\.0\.|(conv)\.0\.0\.)"), "\\1\\2."}, // torchvision before 0.13
    };
    std::vector aliases{name};
    for (const auto& [ours, theirs] : renamings)
        aliases.push_back(QString::fromStdString(name).replace(ours, theirs).toStdString());
    return aliases;
}

/// A file of weights, with its tensors under the names that `graph` has for them.
class PretrainedWeights : public SafetensorsFile {
public:
    PretrainedWeights(const QString& path, const nn::Graph& graph) : SafetensorsFile(path)
    {
        for (const nn::Node& node : graph.nodes()) {
            for (const nn::TensorSpec& tensor : nn::tensorsOf(node)) {
                for (const std::string& alias : aliasesOf(tensor.name))
                    addAlias(alias, tensor.name, tensor.shape);
            }
        }
    }
};

/// The weights of the first convolution, if the file has them for RGB and the images have other channels.
std::optional<nn::TensorSpec> stemToAdapt(const SafetensorsFile& file, const nn::Graph& graph)
{
    const auto stem = std::ranges::find_if(graph.nodes(),
                                           [](const nn::Node& node) { return !nn::tensorsOf(node).empty(); });
    nn::TensorSpec weight = nn::tensorsOf(*stem).front();
    if (weight.shape.size() != 4 || weight.shape[1] == 3)
        return std::nullopt;
    weight.shape[1] = 3;
    return file.hasFloatTensor(weight.name, weight.shape) ? std::optional(weight) : std::nullopt;
}

/// Every channel gets the mean of the three colours' filters, and one colour's difference from it in turn. An
/// image whose channels are all alike then gives what its grey gave before, and no two neighbours start out
/// the same.
void adaptStem(SafetensorsFile& file, const nn::TensorSpec& stored, const at::Tensor& weight)
{
    const at::Tensor rgb = at::empty(stored.shape);
    file.readInto({{stored.name, rgb}});
    const std::int64_t channels = weight.size(1);
    const at::Tensor repeated =
        rgb.repeat({1, divideUp<std::int64_t>(channels, 3), 1, 1}).narrow(1, 0, channels);
    const at::Tensor differences = repeated - repeated.mean(1, true);
    weight.detach().copy_((rgb.mean(1, true) + differences) * (3.0 / static_cast<double>(channels)));
}

/// Copies the rows of the classes that both networks have, in any order. Returns false if the layers differ
/// in more than their classes.
bool adoptRows(SafetensorsFile& file, const std::string& name, const at::Tensor& tensor, const nn::Node& node,
               const QStringList& theirs, const QStringList& ours)
{
    // A transposed convolution has its outputs second.
    const int axis = std::holds_alternative<nn::op::UpConv>(node.op) && tensor.dim() > 1 ? 1 : 0;
    std::vector<std::int64_t> shape = tensor.sizes().vec();
    shape[axis] = shape[axis] / ours.size() * theirs.size();
    if (!file.hasFloatTensor(name, shape))
        return false;
    const at::Tensor source = at::empty(shape);
    file.readInto({{name, source}});

    const auto rowOf = [&](const at::Tensor& all, qsizetype count, qsizetype row) {
        return all.detach().unflatten(axis, {node.classGroups, count, -1}).select(axis + 1, row);
    };
    for (qsizetype row = 0; row < ours.size(); ++row) {
        if (const qsizetype theirRow = theirs.indexOf(ours[row]); theirRow >= 0)
            rowOf(tensor, ours.size(), row).copy_(rowOf(source, theirs.size(), theirRow));
    }
    return true;
}

/// Loads the per-class output layers by class name, and removes their tensors from `matching`.
QString adoptClasses(SafetensorsFile& file, const Recipe& earlier, const Recipe& recipe,
                     const nn::Network& network, nn::NamedTensors& matching)
{
    const QStringList theirs = earlier.task().outputNames(earlier);
    const QStringList ours = recipe.task().outputNames(recipe);
    const nn::Graph graph = recipe.graph();
    bool anyAdopted = false;
    for (const nn::Node& node : graph.nodes()) {
        for (const nn::TensorSpec& tensor :
             node.classGroups > 0 ? nn::tensorsOf(node) : std::vector<nn::TensorSpec>()) {
            matching.erase(tensor.name);
            anyAdopted |= adoptRows(file, tensor.name, network.state().at(tensor.name), node, theirs, ours);
        }
    }
    const auto kept =
        std::ranges::count_if(ours, [&](const QString& each) { return anyAdopted && theirs.contains(each); });
    return fill(
        Tr::tr("Its classes were “%1”, so the last layer keeps %2 of its %3 outputs, by name, and learns the "
               "rest anew."),
        earlier.profile.classes.join(", "), kept, ours.size());
}

/// torchvision runs the norms of its COCO weights without an epsilon. A change of scale makes up for ours.
void undoEpsilon(const nn::NamedTensors& tensors)
{
    constexpr std::string_view suffix = "running_var";
    for (const auto& [name, variance] : tensors) {
        if (name.ends_with(suffix))
            tensors.at(name.substr(0, name.size() - suffix.size()) + "weight")
                .detach()
                .mul_(((variance + nn::normEpsilon) / variance.clamp_min(1e-30)).sqrt_());
    }
}

/// ResNet-34 has all tensors of ResNet-18, which would compute nonsense without the blocks in between. So it
/// is with ConvNeXt-S, and with the DINOv2 that has registers.
void refuseLargerBackbone(const SafetensorsFile& file, const nn::Graph& graph, const Recipe& recipe)
{
    static const QRegularExpression blockStart(
        R"((layer\d\.\d+\.conv1|stages\.\d\.blocks\.\d+\.conv_dw)(?=\.weight$)|register_tokens$)");
    for (const auto& entry : file.header().entries) {
        const std::string layer =
            blockStart.match(QString::fromStdString(entry.first)).captured().toStdString();
        const auto has = [&](const std::string& part) {
            return std::ranges::any_of(graph.nodes(), [&](const nn::Node& node) {
                return node.name.find(part) != std::string::npos;
            });
        };
        // A model may end before the last stages. A stage is what comes before the number of a block.
        const std::string stage = layer.substr(0, layer.find('.', layer.find_first_of("0123456789")));
        if (!layer.empty() && !has(layer) && (stage == layer || has(stage)))
            throw InputError(fill(Tr::tr("%1: has “%2”, so it is not the backbone %3"),
                                  *recipe.settings.weights, layer.c_str(),
                                  QString::fromUtf8(nn::traitsOf(*recipe.settings.backbone).name)));
    }
}

bool isTorchvisionsCoco(const SafetensorsFile& file, const Recipe& recipe)
{
    constexpr std::int64_t cocoOutputs = 91;
    return WeightsOrigin::of(*recipe.settings.weights).isTorchvisionDetector &&
           file.hasFloatTensor("roi_heads.box_predictor.cls_score.bias", {cocoOutputs}) &&
           !file.contains(std::string(nn::backbonePrefix).append("bn1.num_batches_tracked"));
}

} // namespace

void checkStartingWeights(const Recipe& recipe)
{
    const QString weights = *recipe.settings.weights;
    if (weights.isEmpty())
        return;
    const nn::Graph graph = recipe.graph();
    const PretrainedWeights file(fileOf(weights), graph);
    if (recipe.isPretrained())
        refuseLargerBackbone(file, graph, recipe);
    const std::size_t pretrainedNodes = recipe.isPretrained() ? graph.backbone().size() : 0;
    const std::optional<nn::TensorSpec> stem = stemToAdapt(file, graph);
    bool anyMatches = false;
    for (std::size_t index = 0; const nn::Node& node : graph.nodes()) {
        for (const nn::TensorSpec& tensor : nn::tensorsOf(node)) {
            const bool matches =
                file.hasFloatTensor(tensor.name, tensor.shape) || (stem && stem->name == tensor.name);
            if (!matches && index < pretrainedNodes)
                throw InputError(fill(Tr::tr("%1: has no matching “%2”, so it is not the backbone %3"),
                                      weights, tensor.name.c_str(),
                                      QString::fromUtf8(nn::traitsOf(*recipe.settings.backbone).name)));
            if (!matches && node.isFrozen)
                throw InputError(fill(Tr::tr("%1: has no matching “%2”, so freezing would keep it random"),
                                      weights, tensor.name.c_str()));
            anyMatches = anyMatches || matches;
        }
        ++index;
    }
    if (!anyMatches)
        throw InputError(
            fill(Tr::tr("%1: has no tensor that matches this model in name and shape"), weights));
}

QString loadStartingWeights(const Recipe& recipe, const nn::Network& network)
{
    const QString weights = *recipe.settings.weights;
    const QString path = fileOf(weights);
    PretrainedWeights file(path, recipe.graph());
    nn::NamedTensors matching = network.state();
    std::erase_if(matching,
                  [&](const auto& entry) { return !file.hasFloatTensor(entry.first, entry.second.sizes()); });

    QString note;
    if (const Recipe earlier = recipeOf(weights).value_or(recipe);
        earlier.task().outputNames(earlier) != recipe.task().outputNames(recipe))
        note = ' ' + adoptClasses(file, earlier, recipe, network, matching);
    file.readInto(matching);
    if (const std::optional<nn::TensorSpec> stem = stemToAdapt(file, recipe.graph())) {
        adaptStem(file, *stem, network.state().at(stem->name));
        note += ' ' + Tr::tr("The first layer is adapted from RGB to %Ln channels.", nullptr,
                             recipe.profile.pixels.channels);
    }
    if (isTorchvisionsCoco(file, recipe))
        undoEpsilon(matching);
    return fill(Tr::tr("Starting with %1 of %2 tensors from %3."), matching.size(), network.state().size(),
                isHubName(weights) ? weights : path) +
           note;
}

} // namespace headroom
