#include <random>

#include <fmt/format.h>

#include "croupier/cli/commands/serve.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/web/sitting.h"

namespace croupier::cli {

Exit play(const PlayArguments& arguments, const Registry& registry) {
  ProgressBar bar(true);
  std::string subject = "Your table";
  web::Host host = announced_host(arguments.port, [&] {
    bar.clear();
    return subject;
  });
  RunOptions preparing = bar.watching({.out = "."});
  preparing.on_preparing = [&host, in_terminal = preparing.on_preparing](const Preparing& progress) {
    host.show(progress);
    in_terminal(progress);
  };
  // The usual default seed would deal the same cards every evening.
  const OpenTable table(arguments.source.read(), std::random_device()(), registry, preparing);
  bar.clear();
  const std::vector<std::string> variants = table.tournament().variants();
  subject += fmt::format(" for {} ({}seed {})", table.tournament().game(),
                         variants.size() > 1 ? "variant " + variants.front() + ", " : "", table.seed());
  if (host.is_listening()) say(subject + " is ready.");
  std::fflush(stdout);
  web::Sitting sitting(table);
  return serve(host, sitting);
}

}  // namespace croupier::cli
