// The readers of what a results folder holds.
#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "croupier/api/compare.h"
#include "croupier/api/summary.h"
#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/learning/weights_file.h"
#include "croupier/plots/report.h"
#include "croupier/tests/fuzz/reading.h"
#include "croupier/theory/playbook.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/results/tables.h"
#include "croupier/tournaments/spec/yaml.h"
#include "croupier/tournaments/stats/analysis.h"
#include "croupier/tournaments/stats/run_comparison.h"
#include "croupier/tournaments/store/checkpoint.h"
#include "croupier/tournaments/store/evidence.h"
#include "croupier/tournaments/store/recorded_games.h"

namespace croupier::fuzz {
namespace {

const std::filesystem::path kStored = CROUPIER_SOURCE "/tests/fixtures";

std::string fixture(const std::string& name) { return read_file(kStored / name, 1 << 24); }

// Writes a file into a folder that is kept for this, and returns the folder.
std::filesystem::path stored_as(const char* name, std::string_view content) {
  static const ScratchFolder kFolder(std::filesystem::temp_directory_path() / "croupier-fuzz-");
  write_file(kFolder.path() / name, std::string(content));
  return kFolder.path();
}

void publish(const Results& results) {
  plots::compose_report(results);
  results_to_json(results);
  for (const ResultTable& table : kResultTables) to_csv(table, results);
}

// Long lists and the tournament's details only slow the fuzzer down.
void prune(Value& node) {
  if (node.is_list() && node.list().size() > 3) node.list().resize(3);
  if (node.is_list()) std::ranges::for_each(node.list(), prune);
  if (!node.is_map()) return;
  for (Field& field : node.map()) {
    const bool long_map = field.value.is_map() && (field.name == "metrics" || field.name == "params");
    if (long_map && field.value.map().size() > 2)
      field.value.map().erase(field.value.map().begin() + 1, field.value.map().end() - 1);
    prune(field.value);
  }
}

void gather(Value& node, std::vector<Value*>& nodes) {
  nodes.push_back(&node);
  if (node.is_list()) std::ranges::for_each(node.list(), [&](Value& item) { gather(item, nodes); });
  if (node.is_map()) std::ranges::for_each(node.map(), [&](Field& field) { gather(field.value, nodes); });
}

// A value of the same type that a run would not write there.
Value oddity(Value node, std::size_t choice) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  static const Value::List kNumbers{0,          1,   -1,     2,    1'000'000'007, kMost,
                                    -kMost - 1, 0.5, 1e-310, 1e19, 1.7e308,       -1.7e308};
  static const Value::List kTexts{"",      "score", "duration", "expert",
                                  "1e308", "5ms",   "\n\"`'\\", std::string(999, 'x')};
  if (choice % 16 == 0) return {};
  choice -= choice / 16 + 1;
  if (node.is_list() && !node.list().empty()) {
    node.list().resize(choice % 8 * (choice % 8), Value(node.list().back()));
    return node;
  }
  if (node.is_map() && !node.map().empty()) {
    node.map().erase(node.map().begin() + static_cast<int>(choice % node.map().size()));
    return node;
  }
  if (const auto* flag = std::get_if<bool>(&node.data())) return !*flag;
  const Value::List& values = std::holds_alternative<std::string>(node.data()) ? kTexts : kNumbers;
  return values[choice % values.size()];
}

// Changing bytes seldom leaves valid JSON, so here they stand for edits. Of each three, two pick a value, and
// one what becomes of it.
std::string edited(Value document, std::string_view edits) {
  constexpr std::size_t kMostBytes = 24;
  const auto byte = [&](std::size_t i) -> std::size_t { return static_cast<unsigned char>(edits[i]); };
  for (std::size_t i = 0; i + 3 <= std::min(edits.size(), kMostBytes); i += 3) {
    std::vector<Value*> nodes;
    gather(document, nodes);
    Value& node = *nodes[(byte(i) << 8 | byte(i + 1)) % nodes.size()];
    node = oddity(node, byte(i + 2));
  }
  return to_json(document);
}

void try_to_compare(const StoredRun& before, const StoredRun& after) {
  const auto comparison = attempt([&] { return compare_runs(before, after); });
  if (!comparison) return;
  summary(*comparison);
  to_json(comparison_fields(*comparison));
}

}  // namespace

// The input gets a right checksum, or it would never get past that.
void checkpoint(std::string_view input) {
  static const Spec kSpec = spec_from(fixture("version1/interrupted/tournament.yaml"));
  constexpr std::string_view kMagic = "croupier checkpoint\n";
  const std::string_view archive = input.substr(std::min(input.size(), kMagic.size() + 16));
  const std::string bytes = fmt::format("{}{:016x}{}", kMagic, detail::hash_text(archive), archive);
  const auto read = attempt([&] { return decode_checkpoint("checkpoint", bytes, kSpec); });
  if (read) publish(results_from_json("", results_to_json(analyze(kSpec, read->ledger))));
}

void results(std::string_view input) {
  if (const auto read = attempt([&] { return results_from_json("results.json", input); })) publish(*read);
}

// The first byte picks the results, and the rest are edits.
void edited_results(std::string_view input) {
  static const auto kDocuments = [] {
    Value::List documents;
    for (const std::string name :
         {"version1/uno", "version1/war", "version1/heart_attack", "version1/video_poker", "version2/holdem",
          "version2/interrupted_teams", "version2/own_metrics", "version2/contest"})
      prune(documents.emplace_back(parse_json(name, fixture(name + "/results.json"))));
    return documents;
  }();
  if (input.empty()) return;
  const Value& document = kDocuments[static_cast<unsigned char>(input.front()) % kDocuments.size()];
  const auto read =
      attempt([&] { return results_from_json("results.json", edited(document, input.substr(1))); });
  if (!read) return;
  plots::compose_report(*read);
  plots::compose_leaderboard(*read);
  try_to_compare({results_from_json("", to_json(document))}, {*read});
}

void edited_folds(std::string_view input) {
  static const std::string kText = fixture("version2/own_metrics/folds.json");
  static const Value kDocument = parse_json("", kText);
  static const StoredRun kRun{read_results(kStored / "version2/own_metrics"), folds_from_json("", kText)};
  if (const auto folds = attempt([&] { return folds_from_json("folds.json", edited(kDocument, input)); }))
    try_to_compare(kRun, {kRun.results, *folds});
}

void run_facts(std::string_view input) {
  const std::filesystem::path folder = stored_as(files::kRun, input);
  const auto facts = attempt([&] { return read_facts(folder); });
  if (!facts) return;
  write_facts(folder, *facts);
  require(read_facts(folder).bots.size() == facts->bots.size(), "the facts read back as others");
}

// The input is both decisions.jsonl and games.csv of a contest. A replay from stored moves starts no bot.
void records(std::string_view input) {
  static const Spec kSpec = spec_from(fixture("version2/contest/tournament.yaml"));
  static const Results kResults = read_results(kStored / "version2/contest");
  stored_as(files::kGames, input);
  attempt([&] {
    const std::filesystem::path folder = stored_as(files::kDecisions, input);
    const Evidence evidence(folder, kSpec, kResults, GameId{}, RecordedGames(folder).take(GameId{}));
    return evidence.moves() &&
           evidence.contradicts(play_again(kSpec, GameId{}, {}, nullptr, evidence.moves()));
  });
}

void charts(std::string_view input) {
  static const Results kResults = read_results(kStored / "version2/own_metrics");
  attempt([&] {
    Results results = kResults;
    results.charts = parse_yaml("charts.yaml", input);
    return plots::compose_report(results);
  });
}

// A whole file is too large to mutate well, so the input is also tried as the header of one.
void weights(std::string_view input) {
  static const Spec kSpec = spec_from("{game: war, agents: [random]}");
  const AnyGame& game = *kSpec.variants.front().game;
  const std::uint64_t size = input.size();
  const std::string whole = std::string(reinterpret_cast<const char*>(&size), sizeof size) +
                            std::string(input) + std::string(1'200'000, '\0');
  for (const std::string_view bytes : {input, std::string_view(whole)}) {
    if (const auto trained = attempt([&] { return learning::read_weights(bytes, "weights", game); }))
      learning::read_weights(learning::write_weights(*trained, game), "what was read", game);
  }
}

// A playbook that is read must be able to play, whatever game it meets.
void playbook(std::string_view input) {
  static const Spec kSpec = spec_from("{game: holdem, agents: [random]}");
  const AnyGame& game = *kSpec.variants.front().game;
  attempt([&] { return theory::Playbook::guarantee_in(input, "playbook"); });
  const auto read =
      attempt([&] { return std::make_shared<const theory::Playbook>(input, "playbook", game); });
  if (!read) return;
  TrialDriver driver(game, {}, [&] { return theory::agent_for(*read); });
  driver.start(DealKey(0, 0, input.size()));
  driver.run();
}

}  // namespace croupier::fuzz
