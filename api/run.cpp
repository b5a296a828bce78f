#include "croupier/api/run.h"

#include "croupier/api/croupier.h"
#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/tables.h"

namespace croupier {

Run run(const Tournament& tournament, const RunOptions& options) {
  return detail::prepare_and_run(tournament.loaded().spec, options);
}

std::filesystem::path working_folder(const std::filesystem::path& folder) { return working_place(folder); }

Results open_results(const std::filesystem::path& folder) {
  Results results = read_results(folder);
  results.charts = detail::stored_charts(folder);
  return results;
}

std::filesystem::path draw_report(const std::filesystem::path& folder, const StopFlag* stop) {
  return draw_report(open_results(folder), folder, stop);
}

std::filesystem::path draw_report(const Results& results, const std::filesystem::path& folder,
                                  const StopFlag* stop) {
  write_report(results, folder, stop);
  return folder / files::kReport;
}

std::filesystem::path draw_leaderboard(const Results& results, const std::filesystem::path& folder,
                                       const StopFlag* stop) {
  return write_leaderboard(results, folder, stop);
}

std::string results_json(const Results& results) { return results_to_json(results); }
Results parse_results(const std::string& json) { return results_from_json(files::kResults, json); }

Value results_table(const Results& results, const std::string& name) {
  Value::List rows;
  find_table(name).write(results, [&](const Value::List& cells) { rows.emplace_back(cells); });
  return rows;
}

Results run_tournament(const std::filesystem::path& file, const RunSettings& settings, Registry registry) {
  Source source = Source::file(file);
  for (const auto& [path, value] : settings.set) source.set(path, value);
  return run(load(source, std::move(registry)), {.threads = settings.threads, .out = settings.out}).results;
}

}  // namespace croupier
