#include "croupier/api/run.h"
#include "croupier/api/summary.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"

namespace croupier::cli {

Exit report(const std::filesystem::path& folder) {
  warn_of(cautions(open_results(folder)));
  say("Report: " + draw_report(folder, catch_interruptions()).string());
  return Exit::kDone;
}

}  // namespace croupier::cli
