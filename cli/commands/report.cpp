#include "croupier/plots/report.h"

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/tournaments/results/folder.h"

namespace croupier::cli {

Exit report(const std::filesystem::path& folder) {
  write_report(read_results(folder), folder);
  say("Report: " + (folder / files::kReport).string());
  return Exit::kDone;
}

}  // namespace croupier::cli
