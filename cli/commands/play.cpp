#include <random>

#include <fmt/core.h>

#include "croupier/cli/commands/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/web/host.h"
#include "croupier/cli/web/sitting.h"

namespace croupier::cli {

Exit play(const PlayArguments& arguments, Registry& registry) {
  TournamentFile file = open_tournament(arguments.source.file, registry, Purpose::kOneTable);
  // The default seed would deal the same cards every evening.
  if (file.document.is_map() && file.document.find("seed") == nullptr)
    file.document.set("seed", std::random_device()());
  const Spec spec = read_spec(file, overrides_of(arguments.source), registry, Purpose::kOneTable);
  const Variant& variant = spec.variants.front();

  web::Sitting sitting(spec);
  web::host(sitting, arguments.port,
            fmt::format("Your table for {} ({}seed {}) is", spec.game->name,
                        spec.variants.size() > 1 ? "variant " + variant.name + ", " : "", variant.seed));
  return Exit::kInterrupted;
}

}  // namespace croupier::cli
