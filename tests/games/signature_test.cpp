// These signatures change only when games are played differently. Results written before such a change can no
// longer be replayed, so update one only on purpose.
#include "croupier/tournaments/play/signature.h"

#include <gtest/gtest.h>

#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

std::string signature_of(const std::string& keys) { return behavior_signature(spec_of("{" + keys + "}")); }

TEST(Signature, OfWarIsPinned) {
  EXPECT_EQ(
      signature_of("game: war, seats: 3, agents: [{type: pickup, copies: 2}, random], variants: {A: {}, "
                   "B: {rules: {short_war: lose, face_down: 3, ace: high}}, C: {rules: {short_war: "
                   "last_card, concede: true}}}"),
      "3f40ef69cc2c27c5");
}

TEST(Signature, OfHeartAttackIsPinned) {
  EXPECT_EQ(signature_of("game: heart_attack, seats: 3, agents: [{type: reflex, params: {false_rate: 5%, "
                         "attentiveness: 0.9}}, gambler, random], "
                         "variants: {A: {rules.blind_slaps: true}, B: {rules: {match: top, flips_wait: "
                         "false}, reaction.model: gamma}, "
                         "C: {rules: {match: count, time_limit: 30s}, reaction: {model: exgaussian, mean: "
                         "250ms, sd: 50ms, tau: 30ms}}}"),
            "445266a20cc40881");
}

TEST(Signature, OfUnoIsPinned) {
  EXPECT_EQ(
      signature_of(
          "game: uno, seats: 3, agents: [{type: greedy, copies: 2}, random], variants: {A: {}, "
          "B: {rules: {wild_four: challenge, voluntary_draw: true, uno_call: true, target_score: 200}}, "
          "C: {rules: {stacking: true, jump_in: true, seven_zero: true, draw_to_match: true}}}"),
      "b5c7ae10c5880ca2");
}

TEST(Signature, OfVideoPokerIsPinned) {
  EXPECT_EQ(
      signature_of("game: video_poker, agents: [optimal, simple, keep_made, stand_pat], variants: {A: {}, "
                   "B: {rules: {hands: 30, chips: 10, paytable: 8/5, min_pair: 9}}}"),
      "d1238ba09c94d098");
}

TEST(Signature, OfTheAgentsThatComputeInFloatingPointIsPinned) {
  EXPECT_EQ(signature_of("game: uno, agents: [expert, {type: ismcts, params: {iterations: 50}}]"),
            "259a9d71a3aec843");
  EXPECT_EQ(signature_of("game: heart_attack, agents: [diffusion]"), "041584a1e14d12a9");
}

TEST(Signature, TellsACorrectionThatTheProbesWouldMiss) {
  const auto with_last = [](const std::string& game, const std::string& rules) {
    return signature_of(game + ", variants: {A: {}, B: {}, C: {}, D: {}, E: {rules: {" + rules + "}}}");
  };
  const std::string holdem = "game: holdem, seats: 3, agents: [caller]";
  EXPECT_EQ(with_last(holdem, "betting: limit"), with_last(holdem, ""));
  EXPECT_NE(with_last(holdem, "betting: limit, stacks: [200, 200, 45]"), with_last(holdem, ""));
  EXPECT_NE(with_last("game: blackjack, agents: [counter]", "decks: 2"),
            with_last("game: blackjack, agents: [counter]", ""));
  EXPECT_EQ(with_last("game: blackjack, agents: [mimic]", "decks: 2"),
            with_last("game: blackjack, agents: [mimic]", ""));
}

TEST(Signature, FollowsTheRulesAndTheAgentsButNotTheSeed) {
  const std::string plain = signature_of("game: uno, agents: [greedy]");
  EXPECT_EQ(signature_of("game: uno, agents: [greedy], seed: 2, games: 5"), plain);
  EXPECT_NE(signature_of("game: uno, agents: [greedy], rules: {stacking: true}"), plain);
  EXPECT_NE(signature_of("game: uno, agents: [{type: greedy, params: {attack: 0}}]"), plain);
}

}  // namespace
}  // namespace croupier::test
