#include "croupier/agents/blackjack/chart.h"

#include <algorithm>
#include <unordered_map>

#include "croupier/games/casino/shared_cache.h"

namespace croupier::blackjack {
namespace {

using Values = std::array<double, kSurrender.index() + 1>;  // What each play wins on average, in bets.
constexpr double kNotAllowed = -10;

Hand with_card(Hand hand, int value) {
  hand.add(Card(static_cast<Rank>(value), Suit{}));
  return hand;
}

// The chances of the ways in which the dealer's hand can end: 17 to 21, bust, or blackjack.
using Endings = std::array<double, 7>;
constexpr int kLeastToStand = 17;
constexpr int kBust = 5;
constexpr int kNatural = 6;

// Every hand of a split is taken to draw from the same shoe, and a new pair is split whenever it may be.
struct Split {
  int most_hands = 2;
  double pair_chance = 0;
  double with_pair = 0;  // These two are the values of one hand, each times its chance.
  double without_pair = 0;

  // The value of those of the hands that still wait for their second card.
  double value(int hands, int waiting) const {
    if (waiting == 0 || hands == most_hands) return waiting * (with_pair + without_pair);
    return pair_chance * value(hands + 1, waiting + 1) + without_pair +
           (1 - pair_chance) * value(hands, waiting - 1);
  }
};

// The values of hands against one up card, from a full shoe. The dealer's chances are exact for the shoe less
// any one card. Several cards are taken to move them by the sum of their own effects, as in Griffin's
// "The Theory of Blackjack".
class Study {
 public:
  Study(const Rules& rules, int up) : rules_(&rules), left_(rules.decks * kDeckSize - 1) {
    for (int value = kAce; value <= kTen; ++value)
      shoe_[value] = rules.decks * kSuits * (value == kTen ? 4 : 1) - (value == up ? 1 : 0);
    play_dealer(with_card({}, up), 1);
    for (int value = kAce; value <= kTen; ++value) {
      std::ranges::transform(effects_[value], endings_, effects_[value].begin(),
                             [&](double sum, double usual) { return sum * left_ / shoe_[value] - usual; });
    }
  }

  // Calls `visit(hand, chance, values)` for each first two cards but a blackjack.
  template <class Visit>
  void for_each_deal(Visit visit) {
    for_each_card({}, [&](const Hand& first, double first_chance) {
      for_each_card(first, [&](const Hand& hand, double chance) {
        if (hand.cards()[1] < hand.cards()[0] || hand.is_blackjack()) return;
        Values values = values_of(hand, 1);
        if (hand.is_pair() && rules_->max_hands > 1) values[kSplit.index()] = value_of_splitting(first);
        visit(hand, first_chance * chance, values);
      });
    });
  }

 private:
  // Each card is out of the shoe while it is visited.
  template <class Visit>
  void for_each_draw(Visit visit) {
    const double each = 1.0 / left_--;
    for (int value = kAce; value <= kTen; ++value) {
      if (shoe_[value] == 0) continue;
      visit(value, each * shoe_[value]--);
      ++shoe_[value];
    }
    ++left_;
  }

  // The same for a card of the seat's, which also moves the dealer's chances.
  template <class Visit>
  void for_each_card(const Hand& hand, Visit visit) {
    const Endings before = endings_;
    for_each_draw([&](int value, double chance) {
      std::ranges::transform(before, effects_[value], endings_.begin(), std::plus());
      const std::int64_t card = std::int64_t{1} << 5 * (value - 1);
      dealt_ += card;
      visit(with_card(hand, value), chance);
      dealt_ -= card;
    });
    endings_ = before;
  }

  // A card that is removed beforehand is as good as one that is drawn afterwards. So this also sums, in
  // `effects_`, the chance of each ending together with each next card.
  void play_dealer(const Hand& hand, double reach) {
    if (dealer_hits(hand, *rules_))
      return for_each_draw(
          [&](int value, double chance) { play_dealer(with_card(hand, value), reach * chance); });
    const int ending = hand.is_bust() ? kBust : hand.is_blackjack() ? kNatural : hand.total() - kLeastToStand;
    endings_[ending] += reach;
    for (int value = kAce; value <= kTen; ++value) effects_[value][ending] += reach / left_ * shoe_[value];
  }

  // A blackjack that the dealer finds at once ends the round before any play, so it counts for none of them.
  double value_of_losing() const { return rules_->hole_card ? endings_[kNatural] - 1 : -1; }

  double stand(const Hand& hand) const {
    if (hand.is_bust()) return value_of_losing();
    double value = value_of_losing() + 2 * endings_[kBust];
    for (int total = kLeastToStand; total <= hand.total(); ++total)
      value += (total < hand.total() ? 2 : 1) * endings_[total - kLeastToStand];
    return value;
  }

  double hit(const Hand& before) {
    const auto [known, is_new] =
        hits_.try_emplace(dealt_ * 64 + before.total() * 2 + (before.is_soft() ? 1 : 0));
    double& value = known->second;
    if (!is_new) return value;
    for_each_card(before, [&](const Hand& hand, double chance) {
      const bool is_pat = hand.total() >= (hand.is_soft() ? 19 : kLeastToStand);  // Nobody would draw to it.
      value += chance * (is_pat ? stand(hand) : std::max(stand(hand), hit(hand)));
    });
    return value;
  }

  // It leaves splitting out. `hands` counts the seat's hands.
  Values values_of(const Hand& hand, int hands) {
    const ActionSet legal = hand.total() < kBlackjack ? plays_allowed(hand, hands, *rules_) : ActionSet{};
    Values values;
    values.fill(kNotAllowed);
    values[kStand.index()] = stand(hand);
    values[kSurrender.index()] = hands == 1 ? value_of_losing() / 2 : kNotAllowed;
    if (legal.contains(kHit)) values[kHit.index()] = hit(hand);
    if (legal.contains(kDouble)) {
      double& doubled = values[kDouble.index()] = 0;
      for_each_card(hand, [&](const Hand& last, double chance) { doubled += 2 * chance * stand(last); });
    }
    return values;
  }

  double value_of_splitting(const Hand& card) {
    Split split{value_of(card.cards()[0]) == kAce && !rules_->resplit_aces ? 2 : rules_->max_hands};
    for_each_card(card, [&](const Hand& hand, double chance) {
      (hand.is_pair() ? split.with_pair : split.without_pair) +=
          chance * std::ranges::max(values_of(hand, 2));
      split.pair_chance += hand.is_pair() ? chance : 0;
    });
    return split.value(2, 2);
  }

  const Rules* rules_;
  std::array<int, kTen + 1> shoe_{};  // Its cards of each value.
  int left_;
  std::int64_t dealt_ = 0;                         // It counts the seat's cards, in five bits for each value.
  std::unordered_map<std::int64_t, double> hits_;  // By those and the hand's total.
  Endings endings_{};
  std::array<Endings, kTen + 1> effects_{};  // What the removal of one card of each value does to those.
};

}  // namespace

std::shared_ptr<const Chart> Chart::of(const Rules& rules) {
  return casino::shared<Chart>(Rules{.decks = rules.decks,
                                     .soft_17 = rules.soft_17,
                                     .double_after_split = rules.double_after_split,
                                     .max_hands = rules.max_hands,
                                     .resplit_aces = rules.resplit_aces,
                                     .hit_split_aces = rules.hit_split_aces,
                                     .double_on = rules.double_on,
                                     .hole_card = rules.hole_card});
}

// A total's row goes by the average over the pairs of cards that make it. A hard 20 has none, and stands.
Chart::Chart(const Rules& rules) {
  for (int up = kAce; up <= kTen; ++up) {
    std::array<Values, kRows> rows{};
    Study(rules, up).for_each_deal([&](const Hand& hand, double chance, const Values& values) {
      for (std::size_t play = 0; play < values.size(); ++play)
        rows[row_of(hand)][play] += chance * values[play];
    });
    for (int row = 0; row < kRows; ++row) {
      for (std::size_t legal = 0; legal < Cell().size(); ++legal) {
        Action& best = best_[up][row][legal] = kStand;
        for (const Action play : ActionSet::from_bits(legal))
          best = rows[row][play.index()] > rows[row][best.index()] ? play : best;
      }
    }
  }
}

}  // namespace croupier::blackjack
