#include "croupier/tournaments/run/cores.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

#include <sched.h>

namespace croupier {

int thread_count(int wanted) {
  if (wanted > 0) return wanted;
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, cores_in_quota().value_or(cores)));
}

std::optional<int> cores_in_quota(const std::filesystem::path& root) {
  constexpr std::string_view kVersion2 = "0::/";
  std::filesystem::path group;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with(kVersion2)) group = line.substr(kVersion2.size());
  }
  std::optional<int> tightest;
  for (bool at_top = false; !at_top; group = group.parent_path()) {
    at_top = group.empty();
    double quota = 0;  // Reading it fails if it is "max".
    double period = 0;
    if (!(std::ifstream(root / "sys/fs/cgroup" / group / "cpu.max") >> quota >> period)) continue;
    const auto cores = static_cast<int>(std::ceil(quota / period));
    tightest = std::min(cores, tightest.value_or(cores));
  }
  return tightest;
}

}  // namespace croupier
