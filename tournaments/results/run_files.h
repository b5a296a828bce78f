// The files that make up one stored run. These functions touch no others, and only those that a run wrote.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "croupier/engine/bot_report.h"
#include "croupier/tournaments/results/versions.h"

namespace croupier {

namespace files {
constexpr const char* kTournament = "tournament.yaml";
constexpr const char* kResults = "results.json";
constexpr const char* kCheckpoint = "checkpoint";
constexpr const char* kRun = "run.json";
constexpr const char* kFolds = "folds.json";
constexpr const char* kGames = "games.csv";
constexpr const char* kDecisions = "decisions.jsonl";
constexpr const char* kEvents = "events.jsonl";
constexpr const char* kReport = "report.html";
constexpr const char* kLogs = "logs";
constexpr const char* kPlots = "plots";
}  // namespace files

// The content of run.json, which is all that may differ between two runs of one tournament.
struct RunFacts {
  std::filesystem::path source_folder;  // Paths in the tournament are relative to this.
  Versions code{};
  std::string started{};          // When the run began, in UTC. A resume does not change it.
  std::vector<BotReport> bots{};  // Their logs are stored apart.
  // These two are as in the results, which a killed run does not leave behind.
  std::vector<CodeName> mixed{};
  std::vector<std::string> unrepeatable{};
  // Whether some of its forfeits ended their games at once, as they did up to version 0.2.0.
  bool abrupt_forfeits = false;
  int threads = 0;
  std::int64_t games = 0;
  std::chrono::duration<double> wall_time{};
};

// The paths, within the folder, of the run's files that are there. The tournament comes last, so that a move
// which is cut short leaves the folder marked as croupier's.
std::vector<std::filesystem::path> run_files(const std::filesystem::path& folder);

// Returns the YAML of the run in the folder, or "" if there is none. Throws InputError if the folder has
// someone else's file under one of a run's names.
std::string read_stored_tournament(const std::filesystem::path& folder);

bool has_finished_results(const std::filesystem::path& folder);

// These two throw InputError. `read_facts` leaves `threads`, `games` and `wall_time` at zero.
Results read_results(const std::filesystem::path& folder);
RunFacts read_facts(const std::filesystem::path& folder);

void write_stored_tournament(const std::filesystem::path& folder, const std::string& yaml);
void write_facts(const std::filesystem::path& folder, const RunFacts& facts);

// Writes results.json and the tables, and removes any report of earlier results.
void write_results(const std::filesystem::path& folder, const Results& results);

// The paths, within the run's folder, of the logs that croupier wrote. Their first line marks them.
std::vector<std::filesystem::path> bot_log_files(const std::filesystem::path& folder);

// Replaces those logs. A bot that wrote nothing gets no file.
void write_bot_logs(const std::filesystem::path& folder, const std::vector<BotReport>& bots);

// Fills in each report's `log`.
void read_bot_logs(const std::filesystem::path& folder, std::vector<BotReport>& bots);

// A user's own tournaments are noted outside any results folder, since only those may run code in a replay.
// `folder` is what the tournament's paths are relative to. If the state folder cannot be written, the run
// goes on, and its results count as someone else's.
void remember_as_own(const std::filesystem::path& folder, const std::string& tournament);
bool is_own(const std::filesystem::path& folder, const std::string& tournament);

}  // namespace croupier
