// Usage: croupier_benchmarks [--yardsticks FOLDER] [--other PROGRAM] [--python PROGRAM] [SECTION...].
// `./dev bench` builds and runs it, and docs/performance.md describes the method.
#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

void run_sections(std::span<char*> arguments) {
  const std::vector<std::pair<std::string, void (*)(Workbench&)>> sections{
      {"against", bench_against},     {"games", bench_games},         {"peers", bench_peers},
      {"scheduler", bench_scheduler}, {"threads", bench_threads},     {"memory", bench_memory},
      {"size", bench_size},           {"long_runs", bench_long_runs}, {"agents", bench_agents},
      {"blackjack", bench_blackjack}, {"poker", bench_poker},         {"learning", bench_learning},
      {"solver", bench_solver},       {"python", bench_python},       {"python_games", bench_python_games}};
  std::vector<std::string> names;
  names.reserve(sections.size());
  for (const auto& [name, run] : sections) names.push_back(name);
  Workbench::Others others;
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto is = [&](std::string_view flag) { return arguments[i] == flag && i + 1 < arguments.size(); };
    if (is("--yardsticks")) {
      others.yardsticks = arguments[++i];
    } else if (is("--other")) {
      others.program = arguments[++i];
    } else if (is("--python")) {
      others.python = arguments[++i];
    } else {
      chosen.push_back(find_name(arguments[i], "", names, "section"));
    }
  }
  Workbench bench(others);
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (chosen.empty() || std::ranges::count(chosen, i) > 0) sections[i].second(bench);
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
