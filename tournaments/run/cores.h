// How many threads a run should use.
#pragma once

#include <filesystem>
#include <optional>

namespace croupier {

// Returns `wanted`, or for 0 the number of cores that this process may use.
int thread_count(int wanted);

// The tightest CPU quota of the process's control group and of those above it, in cores and rounded up.
// `root` is the root of the file system.
std::optional<int> cores_in_quota(const std::filesystem::path& root = "/");

}  // namespace croupier
