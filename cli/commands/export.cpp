#include "croupier/api/export.h"

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/engine/support/display.h"

namespace croupier::cli {

Exit export_run(const ExportArguments& arguments, const Registry& registry) {
  ProgressBar bar(true);
  ExportOptions options{.trust = arguments.trust ? Trust::kAnyFolder : Trust::kOwnFolders,
                        .run = bar.watching({.stop = catch_interruptions()})};
  if (arguments.format) options.format = *arguments.format;
  const std::int64_t hands = export_hands(arguments.folder, arguments.out, options, registry);
  bar.clear();
  say("Wrote " + count_of(hands, "hand") + " to " + arguments.out);
  return Exit::kDone;
}

}  // namespace croupier::cli
