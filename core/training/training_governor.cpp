#include "core/training/training_governor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/system/pages.h"

namespace headroom {

TrainingGovernor::TrainingGovernor(const Recipe& recipe, const Dataset& dataset,
                                   const DeviceProfile& deviceProfile, const Plan& plan,
                                   const Sensors& sensors, Reporter& reporter)
    : MemoryGovernor(deviceProfile, sensors, MemoryRecorder(reporter, deviceProfile.gpu().has_value())),
      m_recipe(recipe), m_dataset(dataset), m_reporter(reporter),
      m_recorder(reporter, deviceProfile.gpu().has_value())
{
    adopt(plan);
}

void TrainingGovernor::correctByMeasurement()
{
    updateDeviceProfile(); // It raises the runtime, if that is more than was planned.
    const MemorySnapshot now = watch().snapshot();
    m_constraints.unforeseenTensors = std::max<Bytes>(now.device.peakAllocated - plan().tensors, 0);
    // The reading has all that training loads, and some images besides. Validation has yet to load its part.
    const Bytes maxRuntime = now.runtime + deviceProfile().accelerator->libraryBytes(
                                               m_recipe.graph(), {.trainingBatch = 0,
                                                                  .windowShapes = plan().windowShapes,
                                                                  .precision = *m_recipe.settings.precision});
    correctRuntime(std::min<Bytes>(maxRuntime - plan().runtime, 0));
    planAgain();
}

void TrainingGovernor::planAgain()
{
    adopt(makePlan(m_recipe, m_dataset, deviceProfile(), m_constraints));
    m_reporter.report(Replanned{plan()});
}

void TrainingGovernor::followLimits()
{
    updateDeviceProfile();
    // After a failed allocation, the prediction is not trusted with a faster plan.
    if (recoveries() == 0) {
        if (const Plan fresh = makePlan(m_recipe, m_dataset, deviceProfile()); fresh.fits()) {
            m_constraints.fastestMicroBatching = fresh.microBatching;
            m_constraints.inferenceBatch = fresh.inferenceBatch;
        }
    }
    replan();
}

void TrainingGovernor::replan()
{
    planAgain();
    if (!plan().fits())
        refuse(plan().fullestPhase);
    m_reporter.report(Notice::info(
        fill(Tr::tr("The available memory has changed. Going on within %1, with %2."),
             formatBytes(plan().tightest().budget), plan().describeMicroBatching(*m_recipe.settings.batch))));
}

bool TrainingGovernor::reduceMemory(Phase phase, const QString& cause)
{
    const std::optional<nn::MicroBatchPlan> leaner =
        planCandidatesOf(m_recipe).fallbackAfterOom(plan().microBatching);
    if (phase == Phase::Training && leaner)
        m_constraints.fastestMicroBatching = *leaner;
    else if (phase == Phase::Validating && plan().inferenceBatch > 1)
        m_constraints.inferenceBatch = plan().inferenceBatch / 2;
    else if (m_constraints.keepsNoSpareData)
        return false;
    else
        m_constraints.keepsNoSpareData = true;

    planAgain();
    m_reporter.mark(Mark::Kind::Recovery);
    m_reporter.report(
        Notice{Notice::Kind::Memory, cause + ' ' +
                                         fill(Tr::tr("Nothing is lost: going on with %1."),
                                              plan().describeMicroBatching(*m_recipe.settings.batch))});
    return true;
}

void TrainingGovernor::refuse(Phase phase)
{
    throw OutOfMemoryError(explainShortage(plan(), deviceProfile(), phase));
}

void TrainingGovernor::adopt(const Plan& plan)
{
    m_constraints.fastestMicroBatching = plan.microBatching;
    m_constraints.inferenceBatch = plan.inferenceBatch;
    if (m_onReplan)
        m_onReplan(plan);
    trimHeap();
    enforce(plan);
}

} // namespace headroom
