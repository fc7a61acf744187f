#pragma once

#include <array>

/// The names of a run's files, each to be appended to its folder. docs/run-format.md says what they hold.
namespace headroom::run_file {

inline constexpr const char* record = "/run.json";
inline constexpr const char* config = "/config.yaml";
inline constexpr const char* metrics = "/metrics.jsonl";
inline constexpr const char* spareMetrics = "/metrics.jsonl.spare";
inline constexpr const char* memory = "/memory.jsonl";
inline constexpr const char* marks = "/marks.jsonl";
inline constexpr const char* log = "/train.log";
inline constexpr const char* outcome = "/outcome.json";
inline constexpr const char* checkpoints = "/checkpoints";
inline constexpr const char* snapshot = "/snapshot.sqlite";
inline constexpr const char* lock = "/.lock";

inline constexpr std::array logs{metrics, spareMetrics, memory, marks, log};

// A checkpoint's folder holds these files, and a copy of run.json.
inline constexpr const char* state = "/state.json";
inline constexpr const char* weights = "/weights.safetensors";
inline constexpr const char* optimizer = "/optimizer.safetensors";
inline constexpr const char* pin = "/pinned";

/// The files whose checksums are in a checkpoint's state.json.
inline constexpr std::array checksummed{record, weights, optimizer};

} // namespace headroom::run_file
