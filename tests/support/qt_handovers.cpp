// Qt locks with futexes of its own, so ThreadSanitizer cannot see that work which Qt carries to another
// thread happens after what came before. These wrappers tell it. The linker puts them in the way of Qt 6.2
// to 6.4.
//
// This file is not instrumented, and the linker may take its copy of an inline function for the whole
// program. So it must use no std::shared_ptr, or the sanitizer would miss how every other one counts its
// owners.

#include <QEvent>
#include <QThreadPool>

#include <sched.h>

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
    static char queue = 0;
    std::function<void()> run = [pool, work = std::move(work)]() mutable {
        acquire(&queue);
        std::exchange(work, nullptr)();
        release(pool);
    };
    release(&queue);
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

using Clone = int(int (*child)(void*), void* stack, int flags, void* argument, int* pidFile, void* tls,
                  int* tid);
Clone cloneWrapper asm("clone");
Clone cloneInSanitizer asm("__interceptor_clone");

/// QProcess starts a child in the parent's memory. ThreadSanitizer would mark that memory as the child's, and
/// from then on ignore the starting thread and every new one. So the child gets a copy.
int cloneWrapper(int (*child)(void*), void* stack, int flags, void* argument, int* pidFile, void* tls,
                 int* tid)
{
    return cloneInSanitizer(child, stack, flags & ~CLONE_VM, argument, pidFile, tls, tid);
}
// NOLINTEND(misc-use-internal-linkage)
