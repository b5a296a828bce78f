#include "croupier/tournaments/results/folder.h"

#include <algorithm>
#include <array>
#include <future>
#include <ranges>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/support/files.h"
#include "croupier/tournaments/results/chart_files.h"
#include "croupier/tournaments/results/csv.h"
#include "croupier/tournaments/results/results_json.h"

namespace croupier {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostResultBytes = std::size_t{4} << 30;
constexpr std::string_view kMark =
    "# Written by croupier: the tournament that this folder holds the results of.\n";
constexpr const char* kPrevious = "previous";

constexpr std::array<std::pair<const char*, std::string (*)(const Results&)>, 5> kTables{{
    {"standings.csv", standings_csv},
    {"pairs.csv", pairs_csv},
    {"seats.csv", seats_csv},
    {"matches.csv", matches_csv},
    {"metrics.csv", metrics_csv},
}};

bool is_there(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

// The files of the report's charts. Each script comes after its pictures, as it is what marks them.
std::vector<fs::path> list_charts(const fs::path& plots) {
  std::vector<fs::path> found;
  for (const std::string& name : our_charts(plots, kReportChart)) {
    for (const char* extension : std::views::reverse(kChartExtensions)) found.emplace_back(name + extension);
  }
  return found;
}

// Those of a run's files that are in the folder, by their paths within it. The tournament comes last, so that
// a move which is cut short leaves the folder marked as ours.
std::vector<fs::path> run_files(const fs::path& folder) {
  std::vector<fs::path> found{files::kCheckpoint, files::kResults,   files::kRun,
                              files::kGames,      files::kDecisions, files::kReport};
  for (const auto& [name, write] : kTables) found.emplace_back(name);
  for (const fs::path& chart : list_charts(folder / files::kPlots))
    found.push_back(fs::path(files::kPlots) / chart);
  found.emplace_back(files::kTournament);
  std::erase_if(found, [&](const fs::path& file) { return !is_there(folder / file); });
  return found;
}

// The tournament of the run that the folder holds. Empty if there is none, and an error if the folder has
// someone else's file under one of our names.
std::string stored_tournament(const fs::path& folder) {
  const fs::path path = folder / files::kTournament;
  std::string text = fs::is_regular_file(path) ? read_file(path, kMostResultBytes) : "";
  if (text.starts_with(kMark)) return text;
  const std::vector<fs::path> clashes = run_files(folder);
  if (clashes.empty()) return {};
  throw InputError(
      (folder / clashes.front()).string(),
      "a run would replace this file, which croupier did not write; move it, or choose another --out");
}

void remove_run(const fs::path& folder) {
  for (const fs::path& file : run_files(folder)) fs::remove(folder / file);
}

void move_run(const fs::path& from, const fs::path& to) {
  if (fs::is_symlink(to))
    throw InputError(to.string(), "earlier results would be moved here, but this is a link");
  stored_tournament(to);
  remove_run(to);
  for (const fs::path& file : run_files(from)) {
    fs::create_directories((to / file).parent_path());
    fs::rename(from / file, to / file);
  }
}

}  // namespace

ResultsFolder::ResultsFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (!error && access(path_.c_str(), W_OK) == 0)
    lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0) {
    throw InputError(path_.string(), "cannot write results here: " +
                                         (error ? error.message() : std::generic_category().message(errno)));
  }
  // Any other failure means a file system without locks, which is no reason to refuse.
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(lock_);
    throw InputError(path_.string(),
                     "another run is using this folder; wait for it, or choose another --out");
  }
}

ResultsFolder::~ResultsFolder() { close(lock_); }

std::string ResultsFolder::begin(const std::string& tournament_yaml, const fs::path& source_folder) {
  const std::string tournament = std::string(kMark) + tournament_yaml;
  const std::string earlier = stored_tournament(path_);
  std::string notice;
  if (earlier.empty() || earlier == tournament) {
    remove_run(path_);
  } else {
    move_run(path_, path_ / kPrevious);
    notice = fmt::format("{} held the results of a different tournament; they are now in {}", path_.string(),
                         (path_ / kPrevious).string());
  }
  go_on(tournament_yaml, source_folder);
  return notice;
}

bool ResultsFolder::holds_run() const { return !stored_tournament(path_).empty(); }

void ResultsFolder::go_on(const std::string& tournament_yaml, const fs::path& source_folder) const {
  write_file(path_ / files::kTournament, std::string(kMark) + tournament_yaml);
  write_facts({source_folder});
}

void ResultsFolder::finish(const Results& results, const RunFacts& facts) const {
  fs::remove(path_ / files::kReport);
  for (const fs::path& chart : list_charts(path_ / files::kPlots)) fs::remove(path_ / files::kPlots / chart);
  std::future<std::string> json = std::async(std::launch::async, results_to_json, std::cref(results));
  for (const auto& [name, write] : kTables) write_file(path_ / name, write(results));
  write_facts(facts);
  write_file(path_ / files::kResults, json.get());
}

void ResultsFolder::write_facts(const RunFacts& facts) const {
  const double seconds = facts.wall_time.count();
  write_file(path_ / files::kRun,
             to_json(Value::Map{{"wall_seconds", stored(seconds)},
                                {"threads", facts.threads},
                                {"games", facts.games},
                                {"games_per_second", stored(static_cast<double>(facts.games) / seconds)},
                                {"source_folder", facts.source_folder.string()}},
                     true) +
                 "\n");
}

Results read_results(const fs::path& folder) {
  const fs::path path = folder / files::kResults;
  if (!fs::is_regular_file(path)) {
    throw InputError(folder.string(),
                     "there is no results.json here; name a folder that `croupier run` wrote");
  }
  return results_from_json(path.string(), read_file(path, kMostResultBytes));
}

fs::path read_source_folder(const fs::path& folder) {
  const fs::path path = folder / files::kRun;
  if (!fs::is_regular_file(path)) return folder;
  const Value facts = parse_json(path.string(), read_file(path, kMostResultBytes));
  const Value* source = facts.is_map() ? facts.find("source_folder") : nullptr;
  return source ? fs::path(source->text()) : folder;
}

}  // namespace croupier
