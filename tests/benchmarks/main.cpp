// Usage: croupier_benchmarks [--yardsticks FOLDER] [SECTION...]. docs/performance.md has the method.
#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

void run_sections(std::span<char*> arguments) {
  const std::vector<std::string> names{"games", "scheduler", "threads", "memory",
                                       "size",  "long_runs", "agents"};
  const std::vector<void (*)(Workbench&)> sections{bench_games, bench_scheduler, bench_threads, bench_memory,
                                                   bench_size,  bench_long_runs, bench_agents};
  std::optional<std::filesystem::path> yardsticks;
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (std::string_view(arguments[i]) == "--yardsticks" && i + 1 < arguments.size()) {
      yardsticks = arguments[++i];
    } else {
      chosen.push_back(find_name(arguments[i], "", names, "section"));
    }
  }
  Workbench bench(yardsticks);
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (chosen.empty() || std::ranges::count(chosen, i) > 0) sections[i](bench);
  }
}

}  // namespace
}  // namespace croupier::bench

int main(int argc, char** argv) {
  try {
    croupier::bench::run_sections(std::span(argv, argc).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
