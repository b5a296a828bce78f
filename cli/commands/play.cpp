#include <random>

#include <fmt/format.h>

#include "croupier/cli/commands/serve.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/web/sitting.h"

namespace croupier::cli {

Exit play(const PlayArguments& arguments, const Registry& registry) {
  // The usual default seed would deal the same cards every evening.
  ProgressBar bar(true);
  const OpenTable table(arguments.source.read(), std::random_device()(), registry,
                        bar.watching({.out = "."}));
  bar.clear();
  const std::vector<std::string> variants = table.tournament().variants();
  web::Sitting sitting(table);
  return serve(sitting, arguments.port,
               fmt::format("Your table for {} ({}seed {})", table.tournament().game(),
                           variants.size() > 1 ? "variant " + variants.front() + ", " : "", table.seed()));
}

}  // namespace croupier::cli
