#include "croupier/api/check.h"

#include <algorithm>
#include <set>

#include "croupier/api/detail/loaded.h"
#include "croupier/engine/game_suite.h"
#include "croupier/framework/error.h"
#include "croupier/tournaments/bots/bots.h"
#include "croupier/tournaments/run/repeats.h"

namespace croupier {

std::vector<BotTrial> try_bots(const Tournament& tournament, const StopFlag* stop) {
  Spec spec = tournament.loaded().spec.with_fresh_bots();
  std::vector<BotTrial> trials;
  std::set<std::string> tried;
  for (const Variant& variant : spec.variants) {
    for (const Entrant& entrant : variant.entrants) {
      std::string setup = entrant.name;
      for (const Member& member : entrant.members()) setup += member.strategy.params.show();
      if (std::ranges::any_of(entrant.members(), &Member::is_bot) && tried.insert(setup).second)
        trials.push_back({entrant.name, try_out(variant, entrant, stop)});
    }
  }
  // A bot that was tried under several settings has its report with the last of them.
  for (BotReport& report : retire_bots(spec))
    std::ranges::find(trials.rbegin(), trials.rend(), report.agent, &BotTrial::agent)->report =
        std::move(report);
  return trials;
}

SuiteResult run_game_suite(const Tournament& tournament, const StopFlag* stop) {
  constexpr int kGames = 200;
  const Spec& spec = tournament.loaded().spec;
  const auto [fewest, most] = spec.game->seats;
  SuiteResult result;
  Random random(1);
  for (int seed = 0; result.games < kGames; ++seed) {
    throw_if_raised(stop);
    const auto game = seed % 2 == 0 ? spec.variants[seed / 2 % spec.variants.size()].game
                                    : spec.game->configure(random_rules(*spec.game, random),
                                                           fewest + seed / 2 % (most - fewest + 1));
    try {
      game->check();
    } catch (const RuleError&) {
      continue;  // The random rules do not fit together.
    }
    result.fault = find_fault(*game, seed);
    if (result.fault) return result;
    ++result.games;
  }
  try {
    Processes processes(spec, {.threads = 1});
    Repeats(spec, stop).compare_with(processes);
  } catch (const InputError& error) {
    return {result.games, error.cause()};
  }
  result.skipped = skipped_checks(*spec.game, *spec.variants.front().game);
  return result;
}

}  // namespace croupier
