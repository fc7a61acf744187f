#include "core/tasks/parameters/keys.h"

namespace headroom::keys {

using namespace codecs;

std::vector<Parameter> machineKeys()
{
    return {
        declare(&Settings::device, orAuto(device()),
                {.key = "device",
                 .label = Text::tr("Device"),
                 .help = Text::tr(
                     "Where to compute. auto takes the first GPU that works, and says so if it "
                     "has to use the CPU instead. With several devices, a process on each takes a share of "
                     "every batch (data parallelism), and has the memory limits to itself."),
                 .fixedFor = Lifetime::Session}),
        declare(&Settings::precision,
                orAuto(choice<nn::Precision>({{"fp32", nn::Precision::Fp32},
                                              {"fp16", nn::Precision::Fp16},
                                              {"bf16", nn::Precision::Bf16}})),
                {.key = "precision",
                 .label = Text::tr("Precision"),
                 .help = Text::tr(
                     "The number format of the activations: fp16 and bf16 train in mixed precision. auto "
                     "takes fp16 on GPUs with tensor cores, and returns to fp32 if that overflows. For "
                     "instances with a time, it takes bf16 on a CPU that is faster in it."),
                 .memoryEffect = Text::tr("fp16 and bf16 halve the activations.")}),
        declare(&Settings::memory, orAuto(byteSize()),
                {.key = "memory",
                 .label = Text::tr("Memory limit"),
                 .help = Text::tr("The most host memory that the whole program may use. auto is nine tenths "
                                  "of what is free at the start."),
                 .memoryEffect =
                     Text::tr("Caches and micro-batches shrink to fit. What is learned stays the same."),
                 .fixedFor = Lifetime::Step}),
        declare(
            &Settings::gpuMemory, orAuto(byteSize()),
            {.key = "gpu_memory",
             .label = Text::tr("GPU memory limit"),
             .help = Text::tr("The most memory that the run may use on a graphics card. A Jetson's GPU "
                              "counts towards the memory limit too."),
             .memoryEffect = Text::tr("Micro-batches shrink and activation checkpointing is used to fit."),
             .fixedFor = Lifetime::Step}),
        declare(&Settings::microBatch, orAuto(integer(1, 65536, "1 2 4 8 16 32 64 128 256 512")),
                {.key = "micro_batch",
                 .label = Text::tr("Micro-batch"),
                 .unit = Text::tr("images"),
                 .help = Text::tr(
                     "How many images of a batch are computed at once, in multiples of norm_group. Gradient "
                     "accumulation adds up the micro-batches, so what is learned stays the same."),
                 .memoryEffect = Text::tr("Activations grow in proportion."),
                 .fixedFor = Lifetime::Session}),
        declare(
            &Settings::recompute, orAuto(onOrOff()),
            {.key = "recompute",
             .label = Text::tr("Activation checkpointing"),
             .help =
                 Text::tr("Activation checkpointing (gradient checkpointing) computes blocks a second time "
                          "instead of keeping their results. auto does so for as few as it takes to fit."),
             .memoryEffect = Text::tr("Fewer activations, for more time. What is learned stays the same."),
             .fixedFor = Lifetime::Session}),
        declare(&Settings::threads, orAuto(integer(1, 1024, "1 2 4 6 8 12 16 32")),
                {.key = "threads",
                 .label = Text::tr("Threads"),
                 .help = Text::tr("How many processor threads compute."),
                 .fixedFor = Lifetime::Session}),
        declare(&Settings::workers, orAuto(integer(0, 256, "0 1 2 4 6 8 12 16")),
                {.key = "workers",
                 .label = Text::tr("Loader threads"),
                 .help = Text::tr("How many threads read and augment images ahead of time. With 0 the "
                                  "trainer does it itself."),
                 .memoryEffect = Text::tr("Each holds one image at full size while it decodes."),
                 .fixedFor = Lifetime::Session}),
        declare(&Settings::checkpointEvery, orAuto(integer(1, 1000000000, "50 100 200 500 1000 5000")),
                {.key = "checkpoint_every",
                 .label = Text::tr("Save every"),
                 .unit = Text::tr("steps"),
                 .help = Text::tr("How often a checkpoint is saved, besides at each best score and on "
                                  "pausing. auto is every five minutes."),
                 .fixedFor = Lifetime::Step}),
        declare(&Settings::keep, integer(1, 1000000, "1 2 3 5 10 20"),
                {.key = "keep",
                 .label = Text::tr("Checkpoints kept"),
                 .help = Text::tr(
                     "How many recent checkpoints stay on disk, beside the best and the pinned ones."),
                 .fixedFor = Lifetime::Step}),
        declare(&Settings::backupTo, path(),
                {.key = "backup_to",
                 .label = Text::tr("Back up to"),
                 .help = Text::tr("A folder on a second disk, where a copy of the run is kept up to date. "
                                  "Training goes on if the disk is unplugged."),
                 .fixedFor = Lifetime::Session}),
    };
}

} // namespace headroom::keys
