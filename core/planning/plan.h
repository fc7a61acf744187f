#pragma once

#include "core/base/numbers.h"
#include "core/nn/micro_batch_plan.h"

#include <QJsonObject>

#include <array>
#include <optional>

namespace headroom {

enum class Part : std::uint8_t { Runtime, Data, Weights, Gradients, Optimizer, Activations, Workspace };

inline constexpr std::array allParts{Part::Runtime,   Part::Data,        Part::Weights,  Part::Gradients,
                                     Part::Optimizer, Part::Activations, Part::Workspace};

/// The untranslated name, which is the part's key in JSON.
QString nameOf(Part part);
QString titleOf(Part part);

enum class Phase : std::uint8_t { Loading, Training, Validating, Saving };

/// A translated word such as "training", which follows "while" in a message.
QString titleOf(Phase phase);

class Breakdown {
public:
    Bytes& operator[](Part part) { return m_bytes.at(static_cast<std::size_t>(part)); }
    Bytes operator[](Part part) const { return m_bytes.at(static_cast<std::size_t>(part)); }
    Bytes total() const;

private:
    std::array<Bytes, allParts.size()> m_bytes{};
};

/// The host's or the GPU's memory: its limit, and what fills it at the peak of a run.
struct Pool {
    Bytes budget = 0;
    Breakdown parts;

    Bytes peak() const { return parts.total(); }
    /// The memory that is kept free in case the predicted peak is too low. It is no part of the peak.
    Bytes margin() const { return 12 * MiB + peak() / 100; }
    Bytes slack() const { return budget - margin() - peak(); }
};

/// How a run uses memory. Nothing here changes the result of training.
struct Plan {
    Pool host; ///< On a Jetson, it includes what the GPU uses.
    std::optional<Pool> gpu;
    Phase fullestPhase = Phase::Training;
    bool isEstimate = false; ///< Not every figure comes from this machine's own allocator and readings.

    int ranks = 1; ///< The processes that share each batch. All other figures are those of one of them.
    nn::MicroBatchPlan microBatching;
    int inferenceBatch = 1; ///< The batch size in validation: whole images, or tiles.
    int windowShapes = 1;   ///< The number of different sizes among those images or tiles.
    int workers = 0;
    Bytes queue = 0;
    Bytes cache = 0;
    Bytes runtime = 0;       ///< The program's own host memory, without `context`.
    Bytes context = 0;       ///< What the GPU holds beside tensors.
    Bytes transientData = 0; ///< The images that are being decoded, packed or scored.
    Bytes tensors = 0;       ///< The peak of the tensors on the compute device.
    Bytes tensorLimit = 0;   ///< The total at which a tensor allocation on that device fails.

    bool fits() const { return tightest().slack() >= 0; }
    /// The program's own size is measured, and differs by about a MiB from one process to the next. So a run
    /// may begin a little way into its margin, or one that was just said to fit could be refused.
    bool mayStart() const { return tightest().slack() >= -2 * MiB; }
    const Pool& tightest() const { return gpu && gpu->slack() < host.slack() ? *gpu : host; }
    /// The pool to blame for a shortage. If the plan fits, a tensor allocation must have failed, so it is the
    /// pool that holds the tensors.
    const Pool& limitingPool() const { return gpu && fits() ? *gpu : tightest(); }
    bool isGpuShort() const { return &limitingPool() != &host; }
    /// How many images are held for one validation batch. A tiled image fills batches by itself.
    int imagesAtOnce(int tile) const { return tile > 0 ? 1 : inferenceBatch; }

    /// A phrase for the user, such as "each batch in micro-batches of 4".
    QString describeMicroBatching(int batch) const;
    QJsonObject toJson() const;
};

} // namespace headroom
