#include "core/base/cancel.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/distributed/backends.h"
#include "core/distributed/process_group.h"
#include "core/distributed/sockets.h"

#include <QJsonDocument>

#include <ATen/core/grad_mode.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros.h>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>

#include <future>

namespace headroom {
namespace {

using namespace std::chrono_literals;
using Tensors = std::vector<at::Tensor>;
using WorkPointer = c10::intrusive_ptr<c10d::Work>;

/// Tensors travel in buckets of this many floats: enough to hide the latency, and little beside any limit.
constexpr std::int64_t bucketValues = 4 * MiB / sizeof(float);

/// A tensor outside the arena, so that making it cannot fail for the memory limit while other ranks wait.
at::Tensor hostBuffer(std::int64_t count, at::ScalarType type)
{
    const auto bytes = std::make_shared<std::vector<std::byte>>(count * c10::elementSize(type));
    return at::from_blob(bytes->data(), {count}, [bytes](void*) {}, type);
}

/// Appends views of `tensor` that each fit in a bucket.
void appendPieces(Tensors& pieces, const at::Tensor& tensor)
{
    if (tensor.numel() <= bucketValues) {
        pieces.push_back(tensor);
        return;
    }
    const std::int64_t rows = bucketValues / (tensor.numel() / tensor.size(0));
    for (const at::Tensor& part : rows > 0 ? tensor.split(rows) : tensor.unbind())
        appendPieces(pieces, part);
}

class C10dStore final : public SharedStore {
public:
    explicit C10dStore(backends::StorePointer store) : m_store(std::move(store)) {}

    void set(const QString& key, const QByteArray& value) override
    {
        m_store->set(key.toStdString(), value.toStdString());
    }

    QByteArray get(const QString& key) override
    {
        const bool isSet = m_store->check({key.toStdString()}); // c10d's get() would wait for it.
        return isSet ? QByteArray::fromStdString(m_store->get_to_str(key.toStdString())) : QByteArray();
    }

private:
    backends::StorePointer m_store;
};

class C10dGroup final : public ProcessGroup {
public:
    /// The roster has a connection to the store of its own, since one that waits for a key serves nothing
    /// else.
    C10dGroup(RankPlace place, std::stop_token stop, const OnListening& onListening)
        : m_place(std::move(place)), m_stop(std::move(stop)), m_address(listeningAddressOf(m_place)),
          m_store(m_place.isMain() && !m_place.isStoreServed ? serveStore(onListening) : openStore({})),
          m_roster(std::make_unique<C10dStore>(openStore({})), m_place, m_address, m_stop)
    {
    }

    ~C10dGroup() override { leave({}); }
    Q_DISABLE_COPY_MOVE(C10dGroup)

    void connect()
    {
        m_roster.awaitOthers(patience());
        // Gloo would wait for a rank that dies just now, so it gets a thread that can be left behind.
        std::packaged_task<backends::BackendPointer()> connection(std::bind_front(
            backends::connectGloo, m_store, m_place.rank, m_place.ranks, m_address.toStdString()));
        std::future<backends::BackendPointer> gloo = connection.get_future();
        std::thread(std::move(connection)).detach();
        while (gloo.wait_for(Roster::beat) != std::future_status::ready) {
            if (m_roster.ending().stop_requested() || m_roster.isAnyoneSilent())
                giveUp({});
        }
        m_gloo = gloo.get();
    }

    void linkGpus([[maybe_unused]] std::optional<int> cudaIndex) override
    {
        const bool allHaveNccl = sum(HEADROOM_HAS_NCCL && cudaIndex ? 1 : 0) == m_place.ranks;
        if constexpr (HEADROOM_HAS_NCCL) {
            if (!allHaveNccl)
                return;
            if (m_place.isOnOneMachine())
                qputenv("NCCL_SOCKET_IFNAME", qEnvironmentVariable("NCCL_SOCKET_IFNAME", "lo").toUtf8());
            m_nccl = backends::connectNccl(m_store, m_place.rank, m_place.ranks);
            // The first call sets NCCL up, and cannot be given up. Just now all ranks are known to be there.
            sum(Tensors{at::zeros({1}, at::Device(at::kCUDA, static_cast<at::DeviceIndex>(*cudaIndex)))});
        }
    }

    QJsonObject broadcast(const QJsonObject& message) override
    {
        const QByteArray sent = m_place.isMain() ? QJsonDocument(message).toJson() : QByteArray();
        Tensors text{hostBuffer(sum(sent.size()), at::kChar)};
        auto* const bytes = static_cast<char*>(text.front().data_ptr());
        std::ranges::copy(sent, bytes);
        await([&] { return m_gloo->broadcast(text); });
        return QJsonDocument::fromJson(QByteArray(bytes, text.front().numel())).object();
    }

    void broadcast(std::span<const at::Tensor> tensors) override
    {
        throughBuckets(tensors, [this](Tensors& bucket) { return m_gloo->broadcast(bucket); });
    }

    std::int64_t sum(std::int64_t value) override
    {
        Tensors total{hostBuffer(1, at::kLong).fill_(value)};
        await([&] { return m_gloo->allreduce(total); });
        return total.front().item<std::int64_t>();
    }

    void sum(std::span<const at::Tensor> tensors) override
    {
        if (m_nccl)
            sumOnGpus({tensors.begin(), tensors.end()});
        else
            throughBuckets(tensors, [this](Tensors& bucket) { return m_gloo->allreduce(bucket); });
    }

    Roster& roster() override { return m_roster; }

    QString leave(const QString& failure) override
    {
        // The card comes first, so that a rank whose connection breaks finds the reason there.
        const QString losses = m_roster.leave(failure);
        if (m_nccl)
            std::exchange(m_nccl, {})->abort();
        m_gloo.reset();
        return losses;
    }

private:
    /// On other machines, someone may have to start the ranks by hand.
    std::chrono::seconds patience() const { return m_place.isOnOneMachine() ? 2min : 10min; }

    backends::StorePointer serveStore(const OnListening& onListening)
    {
        const Listener listener = listenAt(m_address, m_place.storePort);
        m_place.storePort = listener.port;
        backends::StorePointer store = openStore(listener.descriptor);
        if (onListening)
            onListening(listener.port);
        return store;
    }

    backends::StorePointer openStore(std::optional<int> listener) const
    {
        const QString host =
            m_place.isOnOneMachine() && !m_place.isStoreServed ? m_address : m_place.storeHost;
        try {
            return c10::make_intrusive<c10d::PrefixStore>(
                "headroom/" + m_place.attempt.toStdString(),
                backends::openStore(host.toStdString(), m_place.storePort, listener, patience()));
        } catch (const c10::Error& error) {
            throw Error(fill(Tr::tr("The ranks cannot meet at %1, port %2: %3"), host, m_place.storePort,
                             messageOf(error)));
        }
    }

    /// Values are packed in their logical order, since ranks on different devices lay them out differently.
    void throughBuckets(std::span<const at::Tensor> tensors,
                        const std::function<WorkPointer(Tensors&)>& exchange)
    {
        const at::NoGradGuard noGrad;
        Tensors pieces;
        for (const at::Tensor& tensor : tensors)
            appendPieces(pieces, tensor);
        for (auto next = pieces.begin(); next != pieces.end();) {
            auto first = next;
            Tensors packed;
            std::int64_t used = 0;
            for (; next != pieces.end() && used + next->numel() <= bucketValues; used += (next++)->numel())
                packed.push_back(m_bucket.narrow(0, used, next->numel()).view(next->sizes()).copy_(*next));
            Tensors bucket{m_bucket.narrow(0, 0, used)};
            await([&] { return exchange(bucket); });
            for (const at::Tensor& result : packed)
                (first++)->copy_(result);
        }
    }

    /// The host waits here, although that stalls the queue of work: an update that was queued behind an
    /// all-reduce which is then aborted would spoil the weights.
    void sumOnGpus(Tensors tensors)
    {
        const WorkPointer work = m_nccl->allreduce_coalesced(tensors);
        for (; !work->isCompleted(); std::this_thread::sleep_for(50us)) {
            if (m_roster.ending().stop_requested() || m_roster.isAnyoneSilent())
                giveUp({});
        }
        if (work->exception())
            giveUp({});
        work->wait();
    }

    void await(const std::function<WorkPointer()>& start)
    {
        if (!m_gloo || m_roster.ending().stop_requested())
            giveUp({});
        const WorkPointer work = start();
        const auto done = std::make_shared<std::promise<void>>();
        work->getFuture()->addCallback([done](c10::ivalue::Future&) { done->set_value(); });
        for (const std::future<void> end = done->get_future();
             end.wait_for(Roster::beat) != std::future_status::ready;) {
            if (m_roster.isAnyoneSilent()) {
                // Gloo cannot take back an operation, and its destructor would wait for this one.
                static_cast<void>(m_gloo.release());
                giveUp({});
            }
        }
        try {
            work->wait();
        } catch (const std::exception& error) {
            giveUp(messageOf(error));
        }
    }

    /// `symptom` is reported only if no rank accounts for it.
    [[noreturn]] void giveUp(const QString& symptom)
    {
        m_gloo.reset();
        if (const QString losses = leave({}); !losses.isEmpty())
            throw RankLost(losses);
        if (m_place.isMain() && !m_stop.stop_requested())
            throw RankLost(
                (Tr::tr("The connection between the ranks has failed.") + ' ' + symptom).trimmed());
        throw Cancelled();
    }

    RankPlace m_place;
    std::stop_token m_stop;
    QString m_address; // where this rank listens
    backends::StorePointer m_store;
    Roster m_roster;
    backends::BackendPointer m_gloo;
    backends::BackendPointer m_nccl;
    at::Tensor m_bucket = hostBuffer(bucketValues, at::kFloat);
};

} // namespace

std::unique_ptr<ProcessGroup> ProcessGroup::join(const RankPlace& place, const std::stop_token& stop,
                                                 const OnListening& onListening)
{
    auto group = std::make_unique<C10dGroup>(place, stop, onListening);
    group->connect();
    return group;
}

} // namespace headroom
