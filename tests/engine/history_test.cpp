// A history must give back its game.
#include "croupier/engine/history.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/match_table.h"

namespace croupier::test {
namespace {

std::string story_of(const AnyTable& table) {
  const Outcome& outcome = table.outcome();
  std::string story =
      fmt::format("{} {} {}", ending_name(outcome.ending), outcome.duration.count(), outcome.winners.bits());
  for (const Seat seat : table.seats())
    story += fmt::format(" {} {}", outcome.scores[seat], table.view(seat).show());
  return story;
}

TEST(History, RetellsEveryEventOfEveryGameWithRacesThinkingAmountsAndForfeits) {
  for (const std::string keys :
       {"war, rules: {max_turns: 100, concede: on}, agents: [random]",
        "heart_attack, seats: 3, rules: {max_flips: 200, blind_slaps: on}, agents: [diffusion, gambler, "
        "random]",
        "uno, seats: 3, rules: {jump_in: on, uno_call: on, stacking: on}, reaction: 0, agents: [expert, "
        "greedy, random]",
        "spades, agents: [steady, random]", "holdem, seats: 4, rules: {hands: 3}, agents: [random]",
        "blackjack, rules: {rounds: 5, max_bet: 9}, agents: [basic, random]",
        "video_poker, rules: {hands: 5}, agents: [simple, random]",
        "coin, seats: 3, agents: [random, {type: namer, copies: 2, params: {fault: forfeits}}]"}) {
    const Spec spec = spec_of("{game: " + keys + "}");
    const Variant& variant = spec.variants.front();
    MatchTable table(variant, variant.matches.front(), nullptr, Record::kDecisions);
    const std::unique_ptr<AnyTable> again = variant.game->make_table();
    for (int game = 0; game < 12; ++game) {
      std::string played;
      std::string retold;
      table.choose_game(game);
      table.play({[&](const TraceEntry& event) { played += event.to_value().show(); }});
      retell(table.driver().history(), *again,
             {[&](const TraceEntry& event) { retold += event.to_value().show(); }});
      ASSERT_FALSE(table.driver().history().moves.empty()) << keys;
      ASSERT_TRUE(retold + story_of(*again) == played + story_of(table.driver().table()))
          << keys << ", game " << game;
    }
  }
}

TEST(History, HoldsTheAnswersOfAnOutsideSeatAndAFaultThatEndsTheGame) {
  struct Deserter final : AnyAgent {
    Decision decide(const AnyView& /*view*/, const Question& /*question*/, Random& /*random*/) override {
      throw Forfeit("left", "it went home", Forfeit::Then::kGameEnds);
    }
  };
  const Spec spec = spec_of("{game: holdem, agents: [random]}");
  const AnyGame& game = *spec.variants.front().game;
  Player deserter{"", std::make_unique<Deserter>(), {}};
  Driver driver(game);
  driver.keep_moves();
  driver.sit(Seat(0), deserter);
  driver.start(DealKey(1, 1, 1));
  const Question question = driver.run().value();
  driver.answer(question, question.legal[2], std::chrono::seconds(3), 17);
  ASSERT_FALSE(driver.run());

  ASSERT_EQ(driver.history().moves.size(), 1);
  EXPECT_EQ(driver.history().moves[0].amount, 17);
  const std::unique_ptr<AnyTable> again = game.make_table();
  retell(driver.history(), *again, {});
  EXPECT_EQ(story_of(*again), story_of(driver.table()));
}

}  // namespace
}  // namespace croupier::test
