#include <fmt/core.h>

#include "croupier/cli/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier::cli {

Exit check(const Source& source, Registry& registry) {
  const Spec spec = load(source, registry);
  const std::string variants =
      spec.variants.size() > 1 ? count_of(std::ssize(spec.variants), "variant") + ", " : "";
  say(fmt::format("{} is valid: {}, {}, {}{}, {}{}.", source.file, spec.game->name,
                  count_of(std::ssize(spec.variants.front().entrants), "agent"), variants,
                  count_of(spec.matches(), "match", "matches"), spec.stop ? "at most " : "",
                  count_of(spec.games(), "game")));
  return Exit::kDone;
}

}  // namespace croupier::cli
