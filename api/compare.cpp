#include "croupier/api/compare.h"

#include "croupier/engine/support/files.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/stats/run_comparison.h"

namespace croupier {
namespace {

StoredRun read_stored_run(const std::filesystem::path& folder) {
  constexpr std::size_t kMostFoldBytes = std::size_t{1} << 30;
  StoredRun run{read_results(folder), {}, read_facts(folder).code};
  if (const std::filesystem::path path = folder / files::kFolds; std::filesystem::is_regular_file(path))
    run.folds = folds_from_json(path.string(), read_file(path, kMostFoldBytes));
  return run;
}

}  // namespace

Comparison compare(const std::filesystem::path& before, const std::filesystem::path& after) {
  const StoredRun first = read_stored_run(before);
  return compare_runs(first, read_stored_run(after));
}

Value comparison_fields(const Comparison& comparison) {
  Value::List edits;
  for (const auto& [path, before, after] : comparison.edits)
    edits.emplace_back(Value::Map{{"path", path}, {"old", before}, {"new", after}});
  Value::List changes;
  for (const RunChange& change : comparison.changes) {
    changes.emplace_back(Value::Map{{"variant", change.variant},
                                    {"agent", change.agent},
                                    {"figure", change.figure},
                                    {"difference", estimate_fields(change.difference)},
                                    {"paired", change.paired},
                                    {"verdict", change.verdict},
                                    {"old", estimate_fields(change.before)},
                                    {"new", estimate_fields(change.after)}});
  }
  return Value::Map{{"confidence", comparison.confidence},
                    {"edits", edits},
                    {"changes", changes},
                    {"cautions", Value::list_of(comparison.cautions)}};
}

}  // namespace croupier
