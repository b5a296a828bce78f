#include "croupier/api/run.h"
#include "croupier/api/summary.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"

namespace croupier::cli {

Exit report(const ReportArguments& arguments) {
  Results results = open_results(arguments.folder);
  if (arguments.charts) results.charts = charts_in(*arguments.charts);
  if (!arguments.public_folder) warn_of(cautions(results));
  const StopFlag* stop = catch_interruptions();
  say(arguments.public_folder
          ? "Leaderboard: " + draw_leaderboard(results, *arguments.public_folder, stop).string()
          : "Report: " + draw_report(results, arguments.folder, stop).string());
  return Exit::kDone;
}

}  // namespace croupier::cli
