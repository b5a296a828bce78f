#include "croupier/api/run.h"

#include "croupier/api/detail/loaded.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/runner.h"

namespace croupier {

Run run(const Tournament& tournament, const RunOptions& options) {
  return run_spec(tournament.loaded().spec, options);
}

std::filesystem::path working_folder(const std::filesystem::path& folder) { return working_place(folder); }

Results open_results(const std::filesystem::path& folder) { return read_results(folder); }

std::filesystem::path draw_report(const std::filesystem::path& folder, const StopFlag* stop) {
  write_report(read_results(folder), folder, stop);
  return folder / files::kReport;
}

}  // namespace croupier
