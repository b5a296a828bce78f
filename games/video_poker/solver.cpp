// Exact figures for one hand of video poker: `croupier solve`.
#include <algorithm>

#include "croupier/framework/detail/erased_game.h"
#include "croupier/games/casino/shared_cache.h"
#include "croupier/games/video_poker/expectations.h"

namespace croupier::video_poker {
namespace {

// How many hands there are of each kind. The counts are added four at a time.
class Census {
 public:
  static Census of(CardSet hand, Rank min_pair) {
    Census census{};
    const int kind = static_cast<int>(classify(hand, min_pair));
    census.fours_[kind / 4][kind % 4] = 1;
    return census;
  }
  int operator[](int kind) const { return fours_[kind / 4][kind % 4]; }

  void operator+=(const Census& other) {
    fours_ = {fours_[0] + other.fours_[0], fours_[1] + other.fours_[1], fours_[2] + other.fours_[2]};
  }
  void operator-=(const Census& other) {
    fours_ = {fours_[0] - other.fours_[0], fours_[1] - other.fours_[1], fours_[2] - other.fours_[2]};
  }
  void operator/=(int divisor) { fours_ = {fours_[0] / divisor, fours_[1] / divisor, fours_[2] / divisor}; }

 private:
  using Four [[gnu::vector_size(16)]] = std::int32_t;
  static_assert(kKinds <= 12);
  std::array<Four, 3> fours_;
};

// How many hands differ from this one only in the naming of suits,
// or 0 if another of them stands for them all.
int hands_alike(CardSet hand) {
  const auto ranks_in = [&](int suit) { return hand.bits() >> suit & nibbles::kOnes; };
  int alike = 24;
  for (int suit = 1, equal = 1; suit < kSuits; ++suit) {
    if (ranks_in(suit) > ranks_in(suit - 1)) return 0;
    equal = ranks_in(suit) == ranks_in(suit - 1) ? equal + 1 : 1;
    alike /= equal;
  }
  return alike;
}

struct Deals {
  explicit Deals(Rank min_pair) : draws([&](CardSet hand) { return Census::of(hand, min_pair); }) {
    for_each_hand([&](const Hand& hand) {
      if (const int alike = hands_alike(hand.set()); alike > 0) distinct.emplace_back(hand, alike);
    });
  }

  DrawTable<Census> draws;
  std::vector<std::pair<Hand, int>> distinct;  // 134,459 hands, each with how many it stands for.
};

// The chance of ending with each kind of hand. It asks the agent about one naming of the suits and one order
// of the cards, so it is exact for agents that care about neither.
std::optional<std::array<double, kKinds>> chances_of(const AnyAgent& agent, Rules rules) {
  const Rank min_pair = rules.paytable.min_pair;
  const std::shared_ptr<const Deals> deals = casino::shared<Deals>(min_pair);
  rules.max_bet.reset();
  croupier::detail::TableOf<VideoPoker> table(rules, 1);
  std::array<double, kKinds> chances{};
  for (const auto& [hand, alike] : deals->distinct) {
    rules.deck.assign(hand.cards.begin(), hand.cards.end());
    table.start(DealKey(0, 0, 0));
    const Question question = *table.next_question();
    const ActionSet holds = agent.choices(AnyView(table, Seat{}), question);
    if (holds.empty() || !(holds - question.legal).empty()) return std::nullopt;
    const auto draws = deals->draws.sums_over_draws(hand.set(), Census::of(hand.set(), min_pair));
    const double share = alike / (kAllHands * holds.size());
    for (const Action hold : holds) {
      const double weight = share / static_cast<double>(kDraws[size_of(hold.index())]);
      for (int kind = 0; kind < kKinds; ++kind) chances[kind] += weight * draws[hold.index()][kind];
    }
  }
  return chances;
}

Value solve_agent(const AnyAgent& agent, const Rules& rules) {
  const auto chances = chances_of(agent, rules);
  if (!chances) return {};
  double mean = 0;
  double squares = 0;
  Value::Map by_kind;
  for (int kind = kKinds - 1; kind >= 0; --kind) {
    const double pay = in_chips(rules.paytable.pays[kind]);
    mean += (*chances)[kind] * pay;
    squares += (*chances)[kind] * pay * pay;
    by_kind.push_back({kKindNames[kind], (*chances)[kind]});
  }
  return Value::Map{{"return", mean}, {"variance", squares - mean * mean}, {"chances", by_kind}};
}

Value solve_hand(const Value& written, const Rules& rules) {
  const std::vector<Card> cards = parse_cards(written, Suits::kMatter);
  if (cards.size() != kHandSize)
    throw InputError(written.place(), "a hand has five cards, as in \"AS KS QS JS 9S\"");
  Hand hand;
  std::ranges::copy(cards, hand.cards.begin());
  Value::List holds;
  for (const auto& [held, chips] : Expectations::of(rules.paytable)->ranked(hand.set())) {
    std::vector<Card> kept = cards;
    std::erase_if(kept, [keep = held](Card card) { return !keep.contains(card); });
    holds.emplace_back(Value::Map{{"hold", Value::list_of(kept)},
                                  {"action", Hold::action_name(Hold::keeping(held, hand))},
                                  {"return", chips}});
  }
  return holds;
}

}  // namespace

Value VideoPoker::solve(const Rules& rules, const SolveRequest& request) {
  return request.hand ? solve_hand(*request.hand, rules) : solve_agent(*request.agent, rules);
}

}  // namespace croupier::video_poker
