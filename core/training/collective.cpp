#include "core/training/collective.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/tasks/parameters/parameter_table.h"
#include "core/training/learner.h"

namespace headroom {

Collective::Collective(RankPlace place, const Auto<DeviceName>& device, const Sensors& sensors,
                       const std::stop_token& stop)
    : m_place(std::move(place))
{
    const DeviceName listed = device.valueOr({});
    if (m_place.ranks > 1) {
        m_group = ProcessGroup::join(m_place, stop);
    } else if (listed.count() > 1) {
        for (const std::optional<int>& index : listed.further)
            localDevice(DeviceName{index},
                        sensors); // A GPU that is not there is refused before any rank starts.
        m_place = {.ranks = listed.count(), .localRanks = listed.count()};
        m_group = ProcessGroup::join(m_place, stop, [this](int port) {
            m_place.storePort = port;
            m_started.emplace(m_place);
        });
    }
}

Auto<DeviceName> Collective::ownDevice(const Auto<DeviceName>& device, const Sensors& sensors) const
{
    const int rank = m_place.localRank;
    if (rank == 0)
        return device;
    const DeviceName named =
        device.isAuto() ? DeviceName{localDevice({}, sensors).accelerator->backend().cudaIndex} : *device;
    if (!named.cudaIndex)
        return DeviceName();
    if (named.count() == 1)
        return DeviceName{*named.cudaIndex + rank};
    if (rank >= named.count())
        throw InputError(fill(Tr::tr("device lists %1 GPUs, and this machine has %2 ranks. Set device=auto."),
                              named.count(), m_place.localRanks));
    return DeviceName{named.further[rank - 1]};
}

DeviceProfile Collective::ownPartOf(const DeviceProfile& whole) const
{
    return whole.dividedAmong(m_place.ranks, m_place.localRanks);
}

DeviceProfile Collective::openOwnDevice(const Auto<DeviceName>& device, const Sensors& sensors) const
{
    return ownPartOf(openDevice(ownDevice(device, sensors), sensors));
}

void Collective::sendRun(const Run& run)
{
    m_sent = run.recipe.settings;
    if (m_group)
        m_group->broadcast({{"record", QString::fromUtf8(run.record())}, {"folder", run.folder}});
}

Run Collective::receiveRun()
{
    const QJsonObject message = m_group->broadcast(QJsonObject());
    const QString folder = message["folder"].toString();
    return Run::parse(folder, message["record"].toString().toUtf8(), folder + run_file::record);
}

void Collective::orderGradients(std::int64_t step, double lossScale, const Settings& settings)
{
    if (!m_group)
        return;
    Changes changes;
    if (settings != m_sent) {
        for (const Parameter* const changed : differencesBetween(std::exchange(m_sent, settings), settings))
            changes[changed->key] = changed->text(settings);
    }
    m_group->broadcast(
        {{"step", jsonInteger(step)}, {"loss_scale", lossScale}, {"changes", jsonOf(changes)}});
}

void Collective::orderUpdate(const order::Update& update)
{
    if (m_group)
        m_group->broadcast({{"lr", update.learningRate}, {"count", jsonInteger(update.count)}});
}

Order Collective::receiveOrder()
{
    const QJsonObject message = m_group->broadcast(QJsonObject());
    if (message.contains("lr"))
        return order::Update{message["lr"].toDouble(), message["count"].toInteger()};
    return order::ComputeGradients{message["step"].toInteger(), message["loss_scale"].toDouble(),
                                   changesFrom(message["changes"])};
}

void Collective::awaitPlans(const DeviceProfile& deviceProfile)
{
    if (m_group)
        m_group->linkGpus(deviceProfile.accelerator->backend().cudaIndex);
}

void Collective::shareState(Learner& learner)
{
    if (m_group)
        m_group->broadcast(learner.state());
}

void Collective::sum(std::span<const at::Tensor> tensors)
{
    if (m_group)
        m_group->sum(tensors);
}

} // namespace headroom
