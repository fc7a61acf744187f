#pragma once

#include "core/annotations/label_kind.h"
#include "core/base/numbers.h"
#include "core/config/task_settings.h"
#include "core/nn/blocks.h"
#include "core/nn/precision.h"
#include "core/nn/schedule.h"

#include <QString>
#include <QStringList>

#include <chrono>
#include <stdexcept>

namespace headroom {

/// A value that the user may leave to Headroom.
template <typename T>
class Auto {
public:
    Auto() = default;
    Auto(T value) : m_value(std::move(value)), m_isSet(true) {}

    bool isAuto() const { return !m_isSet; }
    T valueOr(const T& fallback) const { return m_isSet ? m_value : fallback; }

    /// Takes `choice` unless the user has set a value, and returns the value that holds afterwards.
    T resolve(const T& choice)
    {
        *this = valueOr(choice);
        return m_value;
    }

    /// Takes the value of `other` unless the user has chosen.
    void inherit(const Auto& other)
    {
        if (isAuto())
            *this = other;
    }

    T operator*() const
    {
        if (!m_isSet)
            throw std::logic_error("a setting was read before it was resolved");
        return m_value;
    }

    bool operator==(const Auto&) const = default;

private:
    T m_value{};
    bool m_isSet = false;
};

struct Resolution {
    enum class Kind : std::uint8_t { Native, Exact, ShorterSide, Scale };

    Kind kind = Kind::Native;
    int width = 0; ///< With ShorterSide, `width` and `height` both hold that side.
    int height = 0;
    int percent = 0; ///< With Scale, the size of every image as a share of its own.

    bool operator==(const Resolution&) const = default;
};

struct DeviceName {
    std::optional<int> cudaIndex; ///< The GPU's index, or empty for the CPU.
    /// The same for each further process (rank) that shares the training. All else uses the first device.
    std::vector<std::optional<int>> further;

    int count() const { return 1 + static_cast<int>(further.size()); }

    bool operator==(const DeviceName&) const = default;
};

enum class Flip : std::uint8_t { None, Horizontal, Vertical, Both };
enum class MaskValues : std::uint8_t { Exact, Binary };
/// The orientation in which an image with an EXIF tag was labelled. Auto infers it from the labels.
enum class LabelFrame : std::uint8_t { Auto, Upright, Stored };

using NamePairs = std::vector<std::pair<QString, QString>>;

/// New values, as text, by key.
using Changes = std::map<QString, QString>;

class Task;
struct ModelType;

/// Everything that the user can set, with its default.
/// The parameter table gives each field its key, its range and its help text.
struct Settings {
    QString data;
    QString val;
    QString videos;
    QString format;            ///< The name of a reader; empty to have it detected.
    std::vector<int> channels; ///< The channels to train on, counted from 0; empty for all.
    Auto<const Task*> task;
    double valFraction = 0.2;
    Auto<MaskValues> maskValues;
    LabelFrame labelFrame = LabelFrame::Auto;
    QString encoding;
    QString labels;
    QStringList exclude;
    QStringList toTrain;
    QStringList toVal;
    QStringList toTest;
    NamePairs rename;

    Auto<const ModelType*> model;
    Auto<nn::Backbone> backbone;
    /// A run, a safetensors file or a name on Hugging Face; empty for random initialization.
    Auto<QString> weights;
    Auto<bool> pretrained;
    Auto<bool> freeze;
    Auto<int> frozenStages;
    Auto<bool> freezeNorm;
    Auto<int> filters;
    Auto<int> depth;
    Auto<int> stacks;
    Auto<nn::Norm> norm;
    Auto<int> normGroup; ///< The group size of ghost batch norm.
    double dropout = 0;

    Auto<Resolution> resolution;
    Auto<int> maxSide;
    Auto<int> tile; ///< 0 for whole images.
    Auto<int> crop; ///< The side of the training examples, or 0 for that of a tile.

    Auto<int> batch;
    Auto<int> epochs;
    int steps = 0;
    /// How long to train, or zero. It counts only until `steps` is set, which it becomes when the run starts.
    std::chrono::seconds time{};
    Auto<int> lastFit; ///< The step after which the validation images are trained on too, or 0 for never.
    Auto<double> learningRate;
    Auto<double> backboneLr; ///< A multiple of `learningRate`.
    nn::OptimizerKind optimizer = nn::OptimizerKind::AdamW;
    Auto<double> weightDecay;
    nn::LrDecay schedule = nn::LrDecay::Cosine;
    Auto<int> warmup;
    Auto<int> validateEvery;
    int patience = 0; ///< The patience of early stopping; 0 turns it off.
    int seed = 0;

    Auto<Flip> flip;
    Auto<double> shift;
    Auto<double> zoom;
    Auto<double> rotate;
    Auto<double> brightness;
    Auto<double> mosaic;    ///< The share of the examples that are made of four images.
    Auto<double> copyPaste; ///< The share of the examples that get an animal from another frame.
    Auto<double> elastic;
    bool balance = true; ///< Whether rare classes are drawn more often.
    Auto<int> views;     ///< The number of versions of each image whose frozen features are kept, or 0.

    Auto<DeviceName> device;
    Auto<nn::Precision> precision;
    Auto<Bytes> memory;
    Auto<Bytes> gpuMemory;
    Auto<int> microBatch; ///< The micro-batch size for gradient accumulation.
    Auto<bool> recompute; ///< Whether to use activation checkpointing.
    Auto<int> threads;
    Auto<int> workers;
    Auto<int> checkpointEvery;
    int keep = 2;
    QString backupTo;

    /// The settings that one task declares, as a struct `Own` with its defaults and an `operator==`.
    template <typename Own>
    const Own& ofTask() const
    {
        return taskSettings.get<Own>();
    }
    template <typename Own>
    Own& ofTask()
    {
        return taskSettings.edit<Own>();
    }

    TaskSettings taskSettings;

    bool operator==(const Settings&) const = default;
};

} // namespace headroom
