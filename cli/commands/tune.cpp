#include "croupier/api/tune.h"

#include "croupier/api/summary.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/framework/text.h"

namespace croupier::cli {
namespace {

void try_to_draw_search(const Tuned& tuned, const std::filesystem::path& folder, const StopFlag* stop,
                        bool quiet) {
  const auto chart = try_to_draw("the search", stop, [&] { return draw_search(tuned, folder, stop); });
  if (chart && !quiet) say("The search: " + chart->string());
}

}  // namespace

Exit tune(const RunArguments& arguments, const Registry& registry) {
  const Tournament tournament = load(arguments.source.read(), registry);
  const std::filesystem::path folder = arguments.out.value_or(tournament.default_folder());
  const StopFlag* stop = catch_interruptions();
  ProgressBar bar(!arguments.quiet);
  const Tuned tuned =
      croupier::tune(tournament, bar.watching({.threads = arguments.threads, .out = folder, .stop = stop}));
  bar.clear();
  if (!arguments.quiet) say(summary(tuned));
  warn_of(tuned.cautions);
  if (!tuned.complete) {
    warn("The best parameters so far are in " + tuned.file.string());
    return Exit::kInterrupted;
  }
  if (!arguments.no_report) try_to_draw_search(tuned, folder, stop, arguments.quiet);
  if (!arguments.quiet) say("To play it: croupier run " + shell_word(tuned.file));
  return Exit::kDone;
}

}  // namespace croupier::cli
