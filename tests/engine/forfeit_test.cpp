#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/engine/driver.h"
#include "croupier/framework/detail/forfeits.h"
#include "croupier/framework/measure.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/replay.h"

namespace croupier::test {
namespace {

// It gives up at one of its questions. It then either forfeits, or plays on just as a stand-in would.
class Quitter final : public AnyAgent {
 public:
  Quitter(int answers, bool forfeits) : answers_(answers), forfeits_(forfeits) {}

  Decision decide(const AnyView& /*view*/, const Question& question, Random& random) override {
    if (answers_-- > 0) return own_chance_.decide(question);
    if (forfeits_) throw Forfeit("tired", "it went home");
    return random.decide(question);
  }

 private:
  int answers_;
  bool forfeits_;
  Random own_chance_;
};

// Seat 1 has the quitter, and the others play at random.
std::unique_ptr<AnyTable> play_with(const AnyGame& game, int deal, const Quitter& quitter) {
  std::vector<Player> players(game.seats());
  Driver driver(game);
  for (const Seat seat : driver.table().seats()) {
    Player& player = players[seat.index()];
    player.reaction = game.info().reaction;
    player.agent = std::make_unique<RandomChooser>();
    if (seat == Seat(0)) player.agent = std::make_unique<Quitter>(quitter);
    driver.sit(seat, player);
  }
  driver.start(DealKey(1, 1, deal));
  driver.run();
  return driver.table().clone();
}

// Calls `check(game, forfeited, legal)` with pairs of games that differ only in whether seat 1 forfeits.
template <class Check>
void for_forfeits_in(const std::string& keys, Check check) {
  const Spec spec = spec_of("{agents: [random], game: " + keys + "}");
  const AnyGame& game = *spec.variants.front().game;
  int forfeits = 0;
  for (int deal = 0; deal < 100; ++deal) {
    SCOPED_TRACE(fmt::format("{}, deal {}", keys, deal));
    const std::unique_ptr<AnyTable> table = play_with(game, deal, Quitter(deal % 4, true));
    if (table->outcome().ending != Ending::kForfeit) continue;
    ++forfeits;
    check(game, *table, *play_with(game, deal, Quitter(deal % 4, false)));
  }
  EXPECT_GT(forfeits, 15) << keys;
}

TEST(Forfeits, LeaveEveryOtherSeatAtLeastAsWellOffAsLegalPlayWouldByEveryMeasure) {
  for (const char* keys :
       {"war, seats: 3, rules: {max_turns: 200}", "heart_attack, seats: 4, rules: {max_flips: 200}", "uno",
        "uno, seats: 6", "spades", "holdem, seats: 6",
        "holdem, seats: 3, rules: {hands: 3, stacks: [9, 50, 200]}",
        "blackjack, seats: 3, rules: {rounds: 3}", "video_poker, seats: 3, rules: {hands: 3}",
        "coin, seats: 6, rules: {teams: 3, penalties: on}"}) {
    for_forfeits_in(keys, [](const AnyGame& game, const AnyTable& table, const AnyTable& legal) {
      const SeatSet team = game.info().team_of(Seat(0), table.seats());
      EXPECT_FALSE(table.outcome().winners.empty());
      for (const Seat seat : team) {
        EXPECT_EQ(table.outcome().scores[seat], game.info().worst_score());
        EXPECT_EQ(utility(Measure::kWinRate, game, table, seat), 0);
        EXPECT_EQ(utility(Measure::kPlace, game, table, seat), -2 * game.positions());
      }
      for (const Seat seat : table.seats() - team) {
        for (const Measure measure : {Measure::kWinRate, Measure::kScore, Measure::kPlace})
          EXPECT_GE(utility(measure, game, table, seat), utility(measure, game, legal, seat))
              << name_of(measure);
      }
    });
  }
}

TEST(Forfeits, KeepASumOfZeroAndTheRangeOfScores) {
  for (const char* keys :
       {"holdem", "holdem, seats: 7", "holdem, seats: 4, rules: {betting: limit, hands: 5}",
        "holdem, seats: 3, rules: {stacks: [9, 50, 200]}"}) {
    for_forfeits_in(keys, [](const AnyGame& game, const AnyTable& table, const AnyTable& /*legal*/) {
      std::int64_t sum = 0;
      for (const Seat seat : table.seats()) {
        sum += table.outcome().scores[seat];
        EXPECT_TRUE(game.info().score.range.contains(table.outcome().scores[seat]));
      }
      EXPECT_EQ(sum, 0);
    });
  }
}

TEST(Forfeits, GiveNothingAwayWhereScoresSumToZeroOnlyByChance) {
  for (const char* keys : {"spades", "blackjack, seats: 2, rules: {rounds: 2}"}) {
    const Spec spec = spec_of(fmt::format("{{agents: [random], game: {}}}", keys));
    const AnyGame& game = *spec.variants.front().game;
    const SeatSet seats = SeatSet::first(game.seats());
    Outcome outcome{.winners = seats};
    detail::add_forfeit(game.info(), seats, Seat(0), outcome);
    detail::settle_forfeits(game.info(), seats, {}, outcome);
    EXPECT_EQ(outcome.scores[Seat(1)], 0) << keys;
  }
}

TEST(Forfeits, PassOnToTheOthersWhatASeatAtTheBestScoreCannotTake) {
  const GameInfo info{.score = {"penalties", {-4, 4}}, .lower_is_better = true};
  Outcome outcome{.winners = {Seat(1)}, .forfeited = {Seat(0)}};
  outcome.scores[Seat(1)] = -3;
  outcome.scores[Seat(2)] = 3;
  detail::settle_forfeits(info, SeatSet::first(3), {}, outcome);
  EXPECT_EQ(list_by_seat(SeatSet::first(3), [&](Seat seat) { return outcome.scores[seat]; }).show(),
            "[4, -4, 0]");
}

TEST(Forfeits, LeaveTheFirstMetricOfEachBettingGameInAgreementWithTheScore) {
  // The metric's total in a game, as a function of the chips won.
  struct Case {
    const char* keys;
    double for_each_chip;
    double at_no_gain = 0;
  };
  for (const Case& each : {Case{"holdem, seats: 3, rules: {hands: 4}", 100.0 / 2},
                           Case{"blackjack, seats: 2, rules: {rounds: 4}", 100},
                           Case{"blackjack, seats: 2, rules: {rounds: 4, max_bet: 5, chips: 30}", 100},
                           Case{"video_poker, seats: 2, rules: {hands: 4, bet: 2}", 1.0 / 2, 4}}) {
    for_forfeits_in(each.keys, [&](const AnyGame& game, const AnyTable& table, const AnyTable& /*legal*/) {
      SeatSet measured;
      for (const Sample& sample : table.outcome().samples) {
        if (sample.metric != 0) continue;
        measured.insert(sample.seat);
        const double chips = game.info().score.in_units(table.outcome().scores[sample.seat]);
        EXPECT_DOUBLE_EQ(
            static_cast<double>(sample.total) / static_cast<double>(game.info().metrics[0].steps_per_unit),
            each.at_no_gain + each.for_each_chip * chips);
      }
      EXPECT_EQ(measured, table.seats());
    });
  }
}

TEST(Forfeits, CountAsLosingEveryHandOfVideoPokerWhateverTheBets) {
  for_forfeits_in("video_poker, seats: 1, rules: {hands: 4, max_bet: 5, chips: 12}",
                  [](const AnyGame& /*game*/, const AnyTable& table, const AnyTable& /*legal*/) {
                    const Sample& returned = *std::ranges::find(table.outcome().samples, 0, &Sample::metric);
                    EXPECT_EQ(returned.total, 0);
                    EXPECT_EQ(returned.weight, 12);
                  });
}

TEST(Forfeits, TheLastSeatHasWonBeforeItForfeitsToo) {
  const std::string quitter = "type: namer, params: {fault: forfeits}}";
  const VariantResult result = play("{game: coin, games: 10, seating: fixed, agents: [{name: A, " + quitter +
                                    ", {name: B, " + quitter + "]}");
  EXPECT_EQ(standing_of(result, "B").win_rate.mean, 1);
  EXPECT_EQ(standing_of(result, "B").forfeits, 10);
}

TEST(Forfeits, ThatEndAGameAtOnceLeaveAnOpenStakeWithItsOwner) {
  Scene scene("blackjack", "rounds: 1, deck: [T, 9, 5, 7]");
  ASSERT_THAT(scene.asked(), testing::HasSubstr("2 play"));
  scene.table().forfeit(Seat(0));
  EXPECT_EQ(scene.table().outcome().scores[Seat(1)], 0);
}

TEST(Forfeits, WhoseStoredMovesEndThereReplayOnlyThatFar) {
  const Spec spec = spec_of("{game: uno, agents: [{type: external, params: {command: [none]}}, greedy]}");
  const auto last_event = [&](const std::vector<StoredMoves::Move>& moves) {
    std::string last;
    play_again(spec, {}, {[&](const TraceEntry& entry) { last = entry.event; }}, nullptr,
               StoredMoves{.moves = moves, .may_forfeit = true});
    return last;
  };
  EXPECT_EQ(last_event({}), "forfeits");
  EXPECT_EQ(last_event({{"(forfeit)"}}), "goes out");
}

}  // namespace
}  // namespace croupier::test
