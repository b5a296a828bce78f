// Each check of the game suite can fail, as a game with that very flaw shows.
#include "croupier/engine/game_suite.h"

#include <cmath>

#include <gmock/gmock.h>

#include "croupier/framework/card.h"
#include "croupier/framework/registry.h"

namespace croupier::test {
namespace {

enum class Flaw : std::uint8_t {
  kNone,
  kEndless,
  kStuck,
  kPast,
  kStranger,
  kSameNames,
  kAbsentWinner,
  kScore,
  kSample,
  kSharedState,
  kOwnChance,
  kLoss,
  kLeak,
  kLeakAfterShuffle,
  kImaginedView,
  kImaginedCards,
  kImaginedQuestion,
  kEncodedLeak,
  kEncodedNan,
  kEncodedOutOfBounds,
  kEncodingGrows,
  kEncodingLacksAction,
};

// In each round the cards are shuffled, seat 1 is dealt one and makes a call, and then all cards are shown.
struct Flawed {
  static constexpr std::string_view kName = "flawed";
  static constexpr std::string_view kSummary = "a game with one flaw";
  static constexpr Range<int> kSeats{2, 2};
  static constexpr int kRounds = 100;

  struct Rules {
    Flaw flaw = Flaw::kNone;
  };
  struct View {
    std::optional<Card> own;
    std::optional<Card> leaked;
    int round = 0;
    const Flawed* game = nullptr;
    Value fields() const { return Value::Map{{"own", own}, {"leaked", leaked}, {"round", round}}; }
    void encode(Encoder& out) const {
      out.add("next", game->flaw == Flaw::kEncodedLeak ? game->deck[1].index() : 0, "");
      out.add("rate", game->flaw == Flaw::kEncodedNan ? std::nan("") : 0, "");
      out.add("share", game->flaw == Flaw::kEncodedOutOfBounds ? round : 1, "", kZeroToOne);
      out.add_list("rounds", game->flaw == Flaw::kEncodingGrows ? 1 + round : 1, "");
      out.offer_first<Call>(game->flaw == Flaw::kEncodingLacksAction ? 1 : 2);
    }
  };
  struct Call : Answer {
    static constexpr std::string_view kName = "call";
    static std::string action_name(Action action) { return action.index() == 0 ? "high" : "low"; }
  };
  using Event = std::variant<Call, std::monostate>;

  Flawed(const Rules& rules, int /*seats*/) : flaw(rules.flaw) {}
  static GameInfo describe(const Rules& /*rules*/) { return {.score = {"", {0, 1000}}}; }

  void start(Table<Flawed>& table) {
    table.deck().shuffle(deck);
    static int deals = 0;
    if (flaw == Flaw::kOwnChance) std::swap(deck[0], deck[++deals % deck.size()]);
    table.tell({Seat{}}, "is dealt", Seat{}, with("card", deck[0]));
    ask(table);
  }
  void ask(Table<Flawed>& table) const {
    table.ask<Call>(Seat(flaw == Flaw::kStranger ? 2 : 0),
                    ActionSet::first(flaw == Flaw::kSameNames ? 3 : 2));
  }
  void on(Call, Table<Flawed>& table) {
    for (const Card card : deck) table.announce("shows", std::nullopt, with("card", card));
    if (flaw != Flaw::kStuck) table.schedule(flaw == Flaw::kPast ? -kTick : kTick, std::monostate{});
  }
  void on(std::monostate, Table<Flawed>& table) {
    ++*shared_rounds;
    if (++round < kRounds || flaw == Flaw::kEndless) return start(table);
    if (flaw == Flaw::kSample) table.measure(3, 1);
    table.finish({Seat(flaw == Flaw::kAbsentWinner ? 2 : 0)});
  }

  void imagine(const View& view, Table<Flawed>& table) {
    round = view.round + (flaw == Flaw::kImaginedView ? 1 : 0);
    const auto put = [&](Card card, int position) {
      std::swap(deck[position], *std::ranges::find(deck, card));
    };
    put(*view.own, 0);
    if (view.leaked) put(*view.leaked, 1);
    if (flaw == Flaw::kImaginedCards) deck[2] = deck[3];
    if (flaw != Flaw::kImaginedQuestion) ask(table);
  }

  View view(Seat seat) const {
    const bool leaks = flaw == Flaw::kLeak || (flaw == Flaw::kLeakAfterShuffle && round > kRounds / 2);
    return {seat == Seat{} ? std::optional(deck[0]) : std::nullopt,
            leaks ? std::optional(deck[1]) : std::nullopt, round, this};
  }
  int score(Seat /*seat*/) const {
    return flaw == Flaw::kScore ? -1 : flaw == Flaw::kSharedState ? *shared_rounds : 0;
  }
  Value cards() const {
    return Value::list_of(std::span(deck).subspan(flaw == Flaw::kLoss && round > 0 ? 1 : 0));
  }

  Flaw flaw;
  std::array<Card, 4> deck{Card(0), Card(1), Card(2), Card(3)};
  int round = 0;
  std::shared_ptr<int> shared_rounds = std::make_shared<int>();
};

TEST(GameSuite, FindsEachKindOfFlaw) {
  const std::vector<std::pair<Flaw, const char*>> faults{
      {Flaw::kNone, "no fault"},
      {Flaw::kEndless, "the game does not end"},
      {Flaw::kStuck, "the game is stuck"},
      {Flaw::kPast, "scheduled in the past"},
      {Flaw::kStranger, "a seat that is not at the table"},
      {Flaw::kSameNames, "two legal actions have the same name"},
      {Flaw::kAbsentWinner, "the win went to a seat that is not at the table"},
      {Flaw::kScore, "outside the declared range"},
      {Flaw::kSample, "a sample has no declared metric"},
      {Flaw::kSharedState, "played on differently"},
      {Flaw::kOwnChance, "the same deal came out differently"},
      {Flaw::kLoss, "cards were lost"},
      {Flaw::kLeak, "which it was never shown"},
      {Flaw::kLeakAfterShuffle, "which it has not been shown since a shuffle"},
      {Flaw::kImaginedView, "an imagined table has another view"},
      {Flaw::kImaginedCards, "an imagined table has other cards"},
      {Flaw::kImaginedQuestion, "does not ask the open question again"},
      {Flaw::kEncodedLeak, "`encode` may show what is hidden"},
      {Flaw::kEncodedNan, "a number that is not finite"},
      {Flaw::kEncodedOutOfBounds, "for `share`, which is outside its bounds"},
      {Flaw::kEncodingGrows, "must add the same features"},
      {Flaw::kEncodingLacksAction, "leaves out a legal action"}};
  for (const auto& [flaw, fault] : faults) {
    for (int seed = 0; seed < 10; ++seed) {
      EXPECT_THAT(find_fault(detail::GameOf<Flawed>({flaw}, 2), seed, 1000).value_or("no fault"),
                  testing::HasSubstr(fault));
    }
  }
}

}  // namespace
}  // namespace croupier::test
