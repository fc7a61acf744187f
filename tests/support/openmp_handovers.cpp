// ThreadSanitizer cannot see where OpenMP forks and joins. This wrapper tells it, around the one call by
// which nn::parallelFor() shares out work, so that it judges Headroom's kernels by what their threads do to
// each other.

#include <c10/util/FunctionRef.h>

#include <cstdint>

using Loop = c10::function_ref<void(char**, const std::int64_t*, std::int64_t, std::int64_t)>;

// NOLINTBEGIN(misc-use-internal-linkage): the linker finds these by name.
void acquire(void* token) asm("__tsan_acquire");
void release(void* token) asm("__tsan_release");

#define FOR_EACH "_ZN2at18TensorIteratorBase8for_eachEN3c1012function_refIFvPPcPKlllEEEl"
void forEachWrapper(void* iterator, Loop loop, std::int64_t grain) asm("__wrap_" FOR_EACH);
void forEachInLibTorch(void* iterator, Loop loop, std::int64_t grain) asm("__real_" FOR_EACH);

void forEachWrapper(void* iterator, Loop loop, std::int64_t grain)
{
    std::int64_t fork = 0;
    std::int64_t join = 0;
    const auto share = [&](char** data, const std::int64_t* strides, std::int64_t length, std::int64_t rows) {
        acquire(&fork);
        loop(data, strides, length, rows);
        release(&join);
    };
    release(&fork);
    forEachInLibTorch(iterator, share, grain);
    acquire(&join);
}
// NOLINTEND(misc-use-internal-linkage)
