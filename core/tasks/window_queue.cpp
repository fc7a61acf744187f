#include "core/tasks/window_queue.h"

#include "core/base/cancel.h"

#include <ATen/ops/cat.h>

namespace headroom {

WindowQueue::WindowQueue(const Head& head, nn::Network& network, std::deque<Pending> windows, int batchSize,
                         Reduce reduce, std::stop_token stop)
    : m_head(head), m_network(network), m_batchSize(batchSize), m_reduce(std::move(reduce)),
      m_stop(std::move(stop)), m_pending(std::move(windows))
{
}

WindowQueue::WindowQueue(const Head& head, nn::Network& network, const Framing& framing,
                         std::span<const InferenceInput> inputs, int batchSize, Reduce reduce,
                         std::stop_token stop)
    : WindowQueue(head, network, {}, batchSize, std::move(reduce), std::move(stop))
{
    for (const InferenceInput& input : inputs) {
        for (const cv::Rect area : framing.tilesOf(input.example.image.size()))
            m_pending.push_back({&input.example, area});
    }
}

WindowQueue::Window WindowQueue::next()
{
    throwIfStopped(m_stop);
    if (m_ready.empty())
        computeBatch();
    Window window = std::move(m_ready.front());
    m_ready.pop_front();
    return window;
}

void WindowQueue::computeBatch()
{
    const cv::Size size = m_pending.front().area.size();
    std::vector<at::Tensor> pixels;
    while (std::ssize(m_ready) < m_batchSize && !m_pending.empty() && m_pending.front().area.size() == size) {
        const auto [image, area] = m_pending.front();
        m_pending.pop_front();
        m_ready.push_back({area, m_head.collate(std::array{image->cropped(area)})});
        pixels.push_back(m_ready.back().example.pixels);
    }
    const nn::Outputs outputs =
        m_network.infer(m_network.toInput(pixels.size() == 1 ? pixels.front() : at::cat(pixels)));

    std::vector<std::pair<Window*, nn::Download>> downloads;
    for (std::int64_t index = 0; Window& window : m_ready) {
        window.outputs = outputs;
        for (at::Tensor& tensor : window.outputs.tensors)
            tensor = tensor.narrow(0, index, 1);
        for (const at::Tensor& result : m_reduce(window.outputs, window.example))
            downloads.emplace_back(&window, result);
        ++index;
    }
    if (!downloads.empty())
        downloads.back().second.get();
    for (const auto& [window, download] : downloads)
        window->results.push_back(download.get());
}

cv::Mat TileFeed::operator()(cv::Rect tile)
{
    const WindowQueue::Window window = m_windows.next();
    TORCH_CHECK(window.area == tile, "the tiles come in another order than they are blended in");
    if (window.example.totals.targets > 0) {
        m_lossSum += window.results.front().item<double>();
        ++m_labelledTiles;
    }
    const at::Tensor& scores = window.results.back();
    return cv::Mat(tile.height, tile.width * static_cast<int>(scores.size(3)), CV_32F, scores.data_ptr())
        .clone();
}

std::vector<Prediction> DenseHead::predict(nn::Network& network, std::span<const InferenceInput> inputs,
                                           int batchSize, const std::stop_token& stop) const
{
    WindowQueue windows(*this, network, m_framing, inputs, batchSize,
                        std::bind_front(&DenseHead::reduce, this), stop);
    std::vector<Prediction> predictions;
    for (const InferenceInput& input : inputs)
        predictions.push_back(predictOne(input, windows));
    return predictions;
}

} // namespace headroom
