#pragma once

#include "core/pipeline/framing.h"
#include "core/tasks/head.h"

#include <deque>

namespace headroom {

/// A network's outputs for the windows of some images, one window after the other.
///
/// Windows of one size go through the network in batches, and the host waits for the device once a batch.
class WindowQueue {
public:
    struct Window {
        cv::Rect area;
        nn::Batch example; ///< The window's pixels and labels, as a batch of one on the host.
        nn::Outputs outputs;
        std::vector<at::Tensor> results; ///< The results of `reduce` for this window, on the host.
    };
    /// Post-processes one window on the device, and must not wait for it. The results must be contiguous.
    using Reduce = std::function<std::vector<at::Tensor>(const nn::Outputs&, const nn::Batch& example)>;

    struct Pending {
        const Example* image;
        cv::Rect area;
    };

    /// The images must outlive the queue.
    WindowQueue(const Head& head, nn::Network& network, std::deque<Pending> windows, int batchSize,
                Reduce reduce, std::stop_token stop);
    /// Serves all tiles of each input, as Framing::tilesOf() lists them.
    WindowQueue(const Head& head, nn::Network& network, const Framing& framing,
                std::span<const InferenceInput> inputs, int batchSize, Reduce reduce, std::stop_token stop);

    /// Release a window before asking for the next, so that only one batch is held. Throws Cancelled.
    Window next();

private:
    void computeBatch();

    const Head& m_head;
    nn::Network& m_network;
    int m_batchSize;
    Reduce m_reduce;
    std::stop_token m_stop;
    std::deque<Pending> m_pending;
    std::deque<Window> m_ready;
};

/// Serves a Tiling with the windows of one image. A window's last result must be its scores, as [1, H, W,
/// channels], and its first the loss if it has labels.
class TileFeed {
public:
    explicit TileFeed(WindowQueue& windows) : m_windows(windows) {}

    cv::Mat operator()(cv::Rect tile);
    /// The mean over the tiles so far that have labels.
    double loss() const { return m_lossSum / std::max(m_labelledTiles, 1); }

private:
    WindowQueue& m_windows;
    double m_lossSum = 0;
    int m_labelledTiles = 0;
};

/// The head of a dense prediction model: its outputs belong to places in the image, so it can work in tiles.
class DenseHead : public Head {
public:
    explicit DenseHead(const Framing& framing) : m_framing(framing) {}

    std::vector<Prediction> predict(nn::Network& network, std::span<const InferenceInput> inputs,
                                    int batchSize, const std::stop_token& stop) const final;

protected:
    const Framing& framing() const { return m_framing; }

private:
    /// Serves as the WindowQueue::Reduce of predict().
    virtual std::vector<at::Tensor> reduce(const nn::Outputs& outputs, const nn::Batch& example) const = 0;
    /// Must take from `windows` exactly the windows of this input's image.
    virtual Prediction predictOne(const InferenceInput& input, WindowQueue& windows) const = 0;

    Framing m_framing;
};

} // namespace headroom
