// What the benchmarks share: a scratch folder, and a way to compare rates on a noisy machine.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "croupier/engine/support/files.h"
#include "croupier/tests/benchmarks/process.h"

namespace croupier::bench {

constexpr const char* kPeers = "peers/speed.py";

class Workbench {
 public:
  // Each of these is optional, and only some sections use it.
  struct Others {
    std::optional<std::filesystem::path> yardsticks;  // A folder of hard-coded programs.
    std::optional<std::string> program;               // Another build of croupier.
    std::optional<std::string> python;  // An interpreter that has the peers and our wheel installed.
  };

  explicit Workbench(Others others) : others_(std::move(others)) {}

  const Others& others() const { return others_; }

  // `croupier run` on this tournament, into a new folder: the whole of it but the charts.
  Command run_command(const std::string& yaml, int threads);

  // A measurement of games a second, for a tournament that holds `games` in all.
  std::function<double()> rate_of(const std::string& yaml, double games, int threads = 1);

  // The same for the hard-coded program `name`.cpp of the yardsticks' folder, which prints its games a second
  // first. Empty without that folder.
  std::function<double()> yardstick(const std::string& name);

  // Runs one measurement of a Python script under tests/. Returns the two figures that it prints.
  std::pair<double, double> run_script(const std::string& script, const std::string& name) const;

 private:
  Others others_;
  ScratchFolder scratch_{std::filesystem::temp_directory_path() / "croupier-bench-"};
  int files_ = 0;
};

// The results folder of a `run_command`.
std::filesystem::path folder_of(const Command& command);

// Takes the measurements in turn, round after round, and gives each one's median. An empty one gives 0.
std::vector<double> interleave(const std::vector<std::function<double()>>& measurements, int rounds = 5);

// Prints a rate, and its ratio to a peer's if that is above 0.
void print_rate(const std::string& name, double rate, const std::string& peer_name = {}, double peer = 0);

// Runs the command once, and prints its peak memory and its time.
void print_cost(const std::string& name, Command command);

// Compares two threads with two one-thread processes, each of which plays the whole tournament.
void compare_threads(Workbench& bench, const std::string& name, const std::string& yaml, double games);

// A measurement of the decisions a second of bot.py, at UNO against `random`.
std::function<double()> bot_rate(Workbench& bench);

// A round robin of that many UNO agents.
std::string field_of(int agents, int games);

// Games a second of War under the default rules, written the plain way: no scheduler, agents or statistics.
double plain_war_rate();

// Events a second of the scheduler, in the hold model with that many events pending.
double hold_rate(int pending);

void bench_against(Workbench& bench);
void bench_peers(Workbench& bench);
void bench_scheduler(Workbench& bench);
void bench_games(Workbench& bench);
void bench_agents(Workbench& bench);
void bench_blackjack(Workbench& bench);
void bench_poker(Workbench& bench);
void bench_learning(Workbench& bench);
void bench_solver(Workbench& bench);
void bench_python(Workbench& bench);
void bench_python_games(Workbench& bench);
void bench_long_runs(Workbench& bench);
void bench_threads(Workbench& bench);
void bench_memory(Workbench& bench);
void bench_size(Workbench& bench);

}  // namespace croupier::bench
