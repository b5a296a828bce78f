#include "croupier/tournaments/results/run_files.h"

#include <algorithm>
#include <fstream>
#include <future>
#include <ranges>

#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/results/chart_files.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/tables.h"

namespace croupier {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostResultBytes = std::size_t{4} << 30;
constexpr std::string_view kMark =
    "# Written by croupier: the tournament that this folder holds the results of.\n";

std::string file_of(const ResultTable& table) { return std::string(table.name) + ".csv"; }

// Lists the files of the report's charts. Each script comes after its pictures, since it is what marks them
// as croupier's.
std::vector<fs::path> list_charts(const fs::path& plots) {
  std::vector<fs::path> found;
  for (const std::string_view kind : {kReportChart, kOwnChart}) {
    const std::vector<std::string> extensions = chart_extensions(kind);
    for (const std::string& name : our_charts(plots, kind)) {
      for (const std::string& extension : std::views::reverse(extensions))
        found.emplace_back(name + extension);
    }
  }
  return found;
}

Value describe_bot(const BotReport& bot) {
  return Value::Map{{"agent", bot.agent},
                    {"answers", bot.answers},
                    {"mean_seconds", rounded_for_storage(bot.mean_time.count())},
                    {"max_seconds", rounded_for_storage(bot.max_time.count())},
                    {"peak_memory", bot.peak_memory}};
}

BotReport read_bot(const Value& bot) {
  const auto field = [&](const char* name) { return required_field(bot, name, "a bot"); };
  constexpr std::int64_t kMostAnswers = std::int64_t{1} << 60;
  return {field("agent").text(), std::clamp<std::int64_t>(read_integer(field("answers")), 0, kMostAnswers),
          BotReport::Seconds(read_number(field("mean_seconds"))),
          BotReport::Seconds(read_number(field("max_seconds"))), read_integer(field("peak_memory"))};
}

}  // namespace

std::vector<fs::path> run_files(const fs::path& folder) {
  std::vector<fs::path> found{files::kCheckpoint, files::kResults,   files::kRun,    files::kFolds,
                              files::kGames,      files::kDecisions, files::kEvents, files::kReport};
  for (const ResultTable& table : kResultTables) found.emplace_back(file_of(table));
  for (const fs::path& chart : list_charts(folder / files::kPlots))
    found.push_back(fs::path(files::kPlots) / chart);
  std::ranges::move(bot_log_files(folder), std::back_inserter(found));
  found.emplace_back(files::kTournament);
  std::erase_if(found, [&](const fs::path& file) { return !fs::exists(fs::symlink_status(folder / file)); });
  return found;
}

std::string read_stored_tournament(const fs::path& folder) {
  const fs::path path = folder / files::kTournament;
  const std::string text = fs::is_regular_file(path) ? read_file(path, kMostResultBytes) : "";
  if (text.starts_with(kMark)) return text.substr(kMark.size());
  const std::vector<fs::path> clashes = run_files(folder);
  if (clashes.empty()) return {};
  throw InputError(
      (folder / clashes.front()).string(),
      "a run would replace this file, which croupier did not write; move it, or choose another --out");
}

// `complete` stands near the top of the file. Results that do not say that they are incomplete are protected.
bool has_finished_results(const fs::path& folder) {
  if (!fs::is_regular_file(folder / files::kResults)) return false;
  std::string top(256, '\0');
  std::ifstream(folder / files::kResults).read(top.data(), std::ssize(top));
  return top.find("\"complete\": false") == std::string::npos;
}

Results read_results(const fs::path& folder) {
  const fs::path path = folder / files::kResults;
  if (!fs::is_regular_file(path)) {
    throw InputError(folder.string(),
                     "there is no results.json here; name a folder that `croupier run` wrote");
  }
  return results_from_json(path.string(), read_file(path, kMostResultBytes));
}

RunFacts read_facts(const fs::path& folder) {
  const fs::path path = folder / files::kRun;
  RunFacts facts{folder};
  if (!fs::is_regular_file(path)) return facts;
  const Value stored = parse_json(path.string(), read_file(path, kMostResultBytes));
  if (!stored.is_map()) return facts;
  try {
    if (const Value* source = stored.find("source_folder")) facts.source_folder = source->text();
    if (const Value* fingerprints = stored.find("fingerprints")) facts.code.bots = fingerprints->map();
    facts.code.parts = read_digests(field_or_null(stored, "code"));
    facts.mixed = read_code_names(field_or_null(stored, "mixed"));
    for (const Value& agent : field_or_null(stored, "unrepeatable").list())
      facts.unrepeatable.push_back(agent.text());
    facts.abrupt_forfeits = field_or_null(stored, "abrupt_forfeits") != Value(false);
    if (const Value* started = stored.find("started")) facts.started = started->text();
    if (const Value* bots = stored.find("bots"))
      std::ranges::transform(bots->list(), std::back_inserter(facts.bots), read_bot);
  } catch (const InputError& error) {
    throw InputError(path.string(), "this file is damaged: " + error.cause());
  }
  return facts;
}

void write_stored_tournament(const fs::path& folder, const std::string& yaml) {
  write_file(folder / files::kTournament, std::string(kMark) + yaml);
}

void write_facts(const fs::path& folder, const RunFacts& facts) {
  const double seconds = facts.wall_time.count();
  Value::List bots;
  std::ranges::transform(facts.bots, std::back_inserter(bots), describe_bot);
  const Value content =
      Value::Map{{"started", facts.started},
                 {"wall_seconds", rounded_for_storage(seconds)},
                 {"threads", facts.threads},
                 {"games", facts.games},
                 {"games_per_second", rounded_for_storage(static_cast<double>(facts.games) / seconds)},
                 {"source_folder", facts.source_folder.string()},
                 {"fingerprints", facts.code.bots},
                 {"code", digests_to_value(facts.code.parts)},
                 {"mixed", names_to_value(facts.mixed)},
                 {"unrepeatable", Value::list_of(facts.unrepeatable)},
                 {"abrupt_forfeits", facts.abrupt_forfeits},
                 {"bots", bots}};
  write_file(folder / files::kRun, to_json(content, true) + "\n");
}

void write_results(const fs::path& folder, const Results& results) {
  fs::remove(folder / files::kReport);
  for (const fs::path& chart : list_charts(folder / files::kPlots))
    fs::remove(folder / files::kPlots / chart);
  std::future<std::string> json = std::async(std::launch::async, results_to_json, std::cref(results));
  for (const ResultTable& table : kResultTables) {
    const std::string csv = to_csv(table, results);
    if (!table.only_with_rows || csv.find('\n') + 1 < csv.size()) write_file(folder / file_of(table), csv);
  }
  write_file(folder / files::kResults, json.get(), Durability::kOnDisk);
}

}  // namespace croupier
