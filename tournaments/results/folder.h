// The folder that a run writes to. It touches only the files named here, and only if a run made them.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>

#include "croupier/tournaments/results/results.h"

namespace croupier {

namespace files {
constexpr const char* kTournament = "tournament.yaml";
constexpr const char* kResults = "results.json";
constexpr const char* kCheckpoint = "checkpoint";
constexpr const char* kRun = "run.json";
constexpr const char* kGames = "games.csv";
constexpr const char* kDecisions = "decisions.jsonl";
constexpr const char* kReport = "report.html";
constexpr const char* kPlots = "plots";
}  // namespace files

// The content of run.json: all that may differ between two runs of one tournament.
struct RunFacts {
  std::filesystem::path source_folder;  // What paths in the tournament are relative to.
  int threads = 0;
  std::int64_t games = 0;
  std::chrono::duration<double> wall_time{};
};

class ResultsFolder {
 public:
  // Makes the folder if need be, and holds it against other runs. Throws InputError if it cannot be used.
  explicit ResultsFolder(std::filesystem::path path);
  ResultsFolder(const ResultsFolder&) = delete;
  ResultsFolder& operator=(const ResultsFolder&) = delete;
  ~ResultsFolder();

  // Whether a run has written here. Throws InputError if a stranger's file has one of our names.
  bool holds_run() const;

  // Clears away an earlier run and stores the tournament. Returns what the user should be told, if anything.
  std::string begin(const std::string& tournament_yaml, const std::filesystem::path& source_folder);

  // Stores the tournament, and keeps the rest.
  void go_on(const std::string& tournament_yaml, const std::filesystem::path& source_folder) const;

  // Also removes a report of earlier results.
  void finish(const Results& results, const RunFacts& facts) const;

 private:
  void write_facts(const RunFacts& facts) const;

  std::filesystem::path path_;
  int lock_ = -1;
};

// These two read a folder, and throw InputError.
Results read_results(const std::filesystem::path& folder);
std::filesystem::path read_source_folder(const std::filesystem::path& folder);

}  // namespace croupier
