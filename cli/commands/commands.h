// The commands, each with what it takes from the command line. They throw InputError for bad input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"

namespace croupier::cli {

struct Usage;

enum class Exit : std::uint8_t { kDone = 0, kFailed = 1, kBadInput = 2, kNotProven = 3, kInterrupted = 130 };

// A tournament, and the command line's changes to it.
struct SourceArguments {
  std::string file;
  std::optional<std::string> games;
  std::optional<std::string> seed;
  std::vector<std::string> settings;  // Each is PATH=VALUE.

  Source read() const;
};

struct RunArguments {
  SourceArguments source;
  std::optional<std::string> out;
  int threads = 0;
  bool quiet = false;
  bool no_report = false;
  bool resume = false;
  bool force = false;
  bool allow_changes = false;
  std::vector<std::string> words;  // The whole command line.
};

struct ExploitArguments {
  RunArguments run;
  std::string agent;
  std::optional<std::string> decisions;
  bool json = false;
};

struct CheckArguments {
  SourceArguments source;
  bool bots = false;
  bool suite = false;
};

struct ListArguments {
  std::optional<std::string> game;
  std::vector<std::string> plugins;
};

struct GenerateArguments {
  std::string what;
  std::vector<std::string> plugins;
};

struct ReplayArguments {
  std::string folder;
  std::string game;
  bool json = false;
  bool web = false;
  bool trust = false;
  std::uint16_t port = 0;  // 0 for any that is free.
};

struct ExportArguments {
  std::string folder;
  std::optional<std::string> format;
  std::string out;
  bool trust = false;
};

struct PlayArguments {
  SourceArguments source;
  std::uint16_t port = 0;
};

struct SolveArguments {
  RunArguments run;
  std::optional<std::string> hand;
  std::optional<std::string> precision;
  bool strategy = false;
  bool json = false;
};

struct CompareArguments {
  std::string before;
  std::string after;
  bool json = false;
};

struct ReportArguments {
  std::string folder;
  std::optional<std::string> charts;
  std::optional<std::string> public_folder;
};

Exit play(const PlayArguments& arguments, const Registry& registry);
Exit replay(const ReplayArguments& arguments, const Registry& registry);
Exit export_run(const ExportArguments& arguments, const Registry& registry);
Exit solve(const SolveArguments& arguments, const Registry& registry);
Exit run(const RunArguments& arguments, const Registry& registry);
Exit exploit(const ExploitArguments& arguments, const Registry& registry);
Exit tune(const RunArguments& arguments, const Registry& registry);
Exit check(const CheckArguments& arguments, const Registry& registry);
Exit list(const ListArguments& arguments, Registry registry);
Exit generate(const GenerateArguments& arguments, Usage usage, Registry registry);
Exit compare(const CompareArguments& arguments);
Exit report(const ReportArguments& arguments);

}  // namespace croupier::cli
