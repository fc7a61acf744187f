// Qt locks with futexes of its own, so ThreadSanitizer cannot see that work which Qt carries to another
// thread happens after what came before. These wrappers tell it. The linker puts them in the way of Qt 6.2
// to 6.4.

#include <QEvent>
#include <QThreadPool>

// NOLINTBEGIN(misc-use-internal-linkage): the linker finds these by name.
void acquire(void* token) asm("__tsan_acquire");
void release(void* token) asm("__tsan_release");

#define WRAP(name, symbol)                                                                                   \
    decltype(name##Wrapper) name##Wrapper asm("__wrap_" symbol);                                             \
    decltype(name##Wrapper) name##InQt asm("__real_" symbol)

void startWrapper(QThreadPool* pool, std::function<void()> work, int priority);
bool waitWrapper(QThreadPool* pool, int milliseconds);
bool invokeWrapper(QObject* receiver, void* slot, Qt::ConnectionType type, void* result);
WRAP(start, "_ZN11QThreadPool5startESt8functionIFvvEEi");
WRAP(wait, "_ZN11QThreadPool11waitForDoneEi");
WRAP(invoke,
     "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

void startWrapper(QThreadPool* pool, std::function<void()> work, int priority)
{
    auto kept = std::make_shared<std::function<void()>>(std::move(work));
    std::function<void()> run = [pool, kept] {
        acquire(kept.get());
        std::exchange(*kept, nullptr)();
        release(pool);
    };
    release(kept.get());
    startInQt(pool, std::move(run), priority);
}

bool waitWrapper(QThreadPool* pool, int milliseconds)
{
    const bool isDone = waitInQt(pool, milliseconds);
    acquire(pool);
    return isDone;
}

bool invokeWrapper(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    static const bool isListening =
        QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** delivery) {
            if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall)
                acquire(delivery[0]);
            return false;
        });
    release(receiver);
    return invokeInQt(receiver, slot, type, result) && isListening;
}
// NOLINTEND(misc-use-internal-linkage)
