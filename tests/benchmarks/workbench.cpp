#include "croupier/tests/benchmarks/workbench.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"

namespace croupier::bench {

Command Workbench::run_command(const std::string& yaml, int threads) {
  const std::string stem = scratch_.path() / std::to_string(++files_);
  write_file(stem + ".yaml", yaml);
  return {CROUPIER_PROGRAM, "run",       stem + ".yaml",         "--out", stem, "--quiet",
          "--no-report",    "--threads", std::to_string(threads)};
}

std::function<double()> Workbench::rate_of(const std::string& yaml, double games, int threads) {
  return [=, this] { return games / run_together({run_command(yaml, threads)}).seconds; };
}

std::function<double()> Workbench::yardstick(const std::string& name) {
  if (!others_.yardsticks) return {};
  const std::string program = scratch_.path() / name;
  run_together(
      {{"c++", "-std=c++20", "-O3", "-march=native", *others_.yardsticks / (name + ".cpp"), "-o", program}});
  return [program] { return std::stod(run_together({{program}}).output); };
}

std::pair<double, double> Workbench::run_script(const std::string& script, const std::string& name) const {
  std::pair<double, double> rates;
  std::istringstream(
      run_together({{others_.python.value(), CROUPIER_SOURCE "/tests/" + script, name}}).output) >>
      rates.first >> rates.second;
  return rates;
}

std::filesystem::path folder_of(const Command& command) {
  return *std::next(std::ranges::find(command, "--out"));
}

std::vector<double> interleave(const std::vector<std::function<double()>>& measurements, int rounds) {
  std::vector<std::vector<double>> taken(measurements.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < measurements.size(); ++i)
      taken[i].push_back(measurements[i] ? measurements[i]() : 0);
  }
  std::vector<double> medians;
  for (std::vector<double>& values : taken) {
    std::ranges::sort(values);
    medians.push_back(values[values.size() / 2]);
  }
  return medians;
}

std::string field_of(int agents, int games) {
  std::string yaml = fmt::format("game: uno\ngames: {}\nagents:\n", games);
  for (int i = 0; i < agents; ++i)
    yaml += fmt::format("  - {{name: a{}, type: greedy, params: {{attack: {}}}}}\n", i, i % 100);
  return yaml;
}

void print_rate(const std::string& name, double rate, const std::string& peer_name, double peer) {
  fmt::print("  {:<40}{:>12}", name, show_count(std::llround(rate)));
  if (peer > 0)
    fmt::print("  {:>6.1f}% of {} ({})", 100 * rate / peer, peer_name, show_count(std::llround(peer)));
  fmt::print("\n");
  std::fflush(stdout);
}

// Through GNU time, because a child's peak starts at the size of its parent, and this program is large.
void print_cost(const std::string& name, Command command) {
  command.insert(command.begin(), {"time", "--format=%M", "--append", "--output=/dev/stdout"});
  const Usage usage = run_together({command});
  const std::string peak = usage.output.substr(usage.output.rfind('\n', usage.output.size() - 2) + 1);
  fmt::print("  {:<40}{:>9.1f} MB{:>8.1f} s\n", name, std::stod(peak) / 1024, usage.seconds);
}

}  // namespace croupier::bench
