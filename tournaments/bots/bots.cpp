#include "croupier/tournaments/bots/bots.h"

#include <algorithm>
#include <map>

#include "croupier/engine/bot_account.h"
#include "croupier/tournaments/play/match_table.h"

namespace croupier {

std::optional<std::string> try_out(const Variant& variant, const Entrant& entrant, const StopFlag* stop) {
  const Strategy at_random{{}, [](const AnyGame& /*game*/) { return std::make_unique<RandomChooser>(); }};
  Variant trial{.game = variant.game,
                .entrants = {entrant, {{"random", nullptr, at_random, entrant.reaction}}},
                .seed = variant.seed};
  for (Member& partner : trial.entrants.front().members()) {
    if (partner.is_prepared()) partner.strategy = at_random;
  }
  const Match match{.sides = {{0, 1}, {1, variant.game->positions() - 1}}};
  try {
    MatchTable table(trial, match, stop);
    for (int game = 0; game < 2; ++game) {
      table.choose_game(game);
      table.play();
      if (const Fault* fault = table.driver().last_fault()) return fault->cause + ": " + fault->detail;
    }
    return std::nullopt;
  } catch (const EntrantFailure& failure) {
    return failure.cause();
  }
}

std::vector<BotReport> retire_bots(Spec& spec, const std::vector<BotReport>& earlier) {
  std::map<std::string, std::vector<std::shared_ptr<const BotAccount>>> accounts;
  for (const Member* bot : bots_among(spec.members())) accounts[bot->name].push_back(bot->strategy.account);
  std::vector<BotReport> reports;
  if (accounts.empty()) return reports;
  spec = spec.with_fresh_bots();
  for (const Entrant& entrant : spec.variants.front().entrants) {
    if (!accounts.contains(entrant.name)) continue;
    BotAccount all;
    all.name_as(entrant.name);
    if (const auto before = std::ranges::find(earlier, entrant.name, &BotReport::agent);
        before != earlier.end())
      all.add(*before);
    for (const auto& account : accounts[entrant.name]) all.add(account->report());
    reports.push_back(all.report());
  }
  return reports;
}

void drop_matches(int entrant, Spec& spec) {
  for (Variant& variant : spec.variants) {
    for (Match& match : variant.matches) {
      if (match.side_of(entrant)) match.deals = 0;
    }
  }
}

void discard_games(int entrant, const Spec& spec, Ledger& ledger) {
  for (std::size_t v = 0; v < spec.variants.size(); ++v) {
    const Variant& variant = spec.variants[v];
    VariantTally& tally = ledger[v];
    bool counted_elsewhere = false;
    for (std::size_t m = 0; m < variant.matches.size(); ++m) {
      const Match& match = variant.matches[m];
      if (!match.side_of(entrant)) continue;
      counted_elsewhere |= tally.matches[m].deals > 0;
      tally.matches[m] = MatchTally(match, variant.game->positions());
    }
    if (counted_elsewhere || spec.stop) tally = VariantTally(variant);
  }
}

}  // namespace croupier
