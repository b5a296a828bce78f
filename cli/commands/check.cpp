#include <set>

#include <fmt/core.h>

#include "croupier/cli/commands/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/framework/error.h"
#include "croupier/framework/game_suite.h"
#include "croupier/tournaments/run/bots.h"
#include "croupier/tournaments/support/counts.h"

namespace croupier::cli {

namespace {

bool bots_play(const Spec& spec) {
  bool all_play = true;
  std::set<std::string> tried;
  for (const Variant& variant : spec.variants) {
    for (const Entrant& entrant : variant.entrants) {
      if (!entrant.type->external || !tried.insert(entrant.name + entrant.strategy.params.show()).second)
        continue;
      const std::optional<std::string> fault = try_out(variant, entrant);
      fault ? warn(entrant.name + " failed: " + *fault) : say(entrant.name + " played its trial games.");
      all_play = all_play && !fault;
    }
  }
  if (tried.empty()) say("It has no bots.");
  return all_play;
}

// Half of the games are under the file's own rules, and half under random ones, at every seat count.
bool passes_suite(const Spec& spec) {
  constexpr int kGames = 200;
  const auto [fewest, most] = spec.game->seats;
  Random random(1);
  int played = 0;
  for (int seed = 0; seed < kGames; ++seed) {
    const auto game = seed % 2 == 0 ? spec.variants[seed / 2 % spec.variants.size()].game
                                    : spec.game->configure(random_rules(*spec.game, random),
                                                           fewest + seed / 2 % (most - fewest + 1));
    try {
      game->check();
    } catch (const RuleError&) {
      continue;
    }
    if (const std::optional<std::string> fault = find_fault(*game, seed)) {
      warn(spec.game->name + " fails the game suite: " + *fault);
      return false;
    }
    ++played;
  }
  say(fmt::format("{} passes the game suite, over {}.", spec.game->name, count_of(played, "game")));
  return true;
}

}  // namespace

Exit check(const CheckArguments& arguments, Registry& registry) {
  const Source& source = arguments.source;
  const Spec spec = load(source, registry);
  const std::string variants =
      spec.variants.size() > 1 ? count_of(std::ssize(spec.variants), "variant") + ", " : "";
  say(fmt::format("{} is valid: {}, {}, {}{}, {}{}.", source.file, spec.game->name,
                  count_of(std::ssize(spec.variants.front().entrants), "agent"), variants,
                  count_of(spec.matches(), "match", "matches"), spec.stop ? "at most " : "",
                  count_of(spec.games(), "game")));
  const bool sound = !arguments.suite || passes_suite(spec);
  return (!arguments.bots || bots_play(spec)) && sound ? Exit::kDone : Exit::kFailed;
}

}  // namespace croupier::cli
