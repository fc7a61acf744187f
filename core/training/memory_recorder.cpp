#include "core/training/memory_recorder.h"

#include "core/base/text.h"
#include "core/planning/memory_watch.h"

namespace headroom {

void MemoryRecorder::operator()(const MemorySnapshot& now, const Plan& plan)
{
    constexpr int readingsPerReport = MemoryWatch::readingsPerSecond / 2;
    constexpr int readingsPerRecord = MemoryWatch::readingsPerSecond * secondsBetweenReadings;
    constexpr Bytes noticeableSwap = 64 * MiB;

    if (m_readings % readingsPerReport == 0)
        m_reporter.report(readingOf(now, plan));
    if (m_readings % readingsPerRecord == 0)
        record(now, plan);
    ++m_readings;
    if (now.swapped > noticeableSwap)
        m_reporter.warnOnce(
            {Notice::Kind::Memory, Tr::tr("Part of this run has been swapped out, which slows it down. Close "
                                          "other programs, or lower the memory limit.")});
}

void MemoryRecorder::record(const MemorySnapshot& now, const Plan& plan) const
{
    m_reporter.record(readingOf(now, plan));
}

MemoryReading MemoryRecorder::readingOf(const MemorySnapshot& now, const Plan& plan) const
{
    const Breakdown& parts = plan.host.parts;
    const Bytes model =
        std::min(now.tensors, parts[Part::Weights] + parts[Part::Gradients] + parts[Part::Optimizer]);
    MemoryReading reading{.seconds = m_reporter.seconds(),
                          .step = m_reporter.step(),
                          .runtime = now.used - now.data - now.tensors,
                          .data = now.data,
                          .model = model,
                          .working = now.tensors - model,
                          .available = now.available,
                          .budget = plan.host.budget,
                          .predicted = plan.host.peak(),
                          .swapped = now.swapped,
                          .gpuLoad = now.gpu.load,
                          .gpuTemperature = now.gpu.temperature};
    // A build that cannot reach CUDA's allocator reads none of its figures.
    if (m_hasGpu && now.device.peakReserved > 0) {
        reading.gpuAllocated = now.device.allocated;
        reading.gpuReserved = now.device.reserved;
        reading.gpuBudget = plan.tensorLimit;
    }
    return reading;
}

} // namespace headroom
