#include "croupier/agents/uno/expert.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "croupier/agents/uno/expert_weights.h"
#include "croupier/agents/uno/habits.h"

namespace croupier::uno {
namespace {

constexpr double kWorthOfACard = 100;
constexpr double kVictory = 1e12;
constexpr int kMostPositions = 400;  // For one decision. Only a huge hand has more ways to chain its cards.
constexpr CardSet kSkipping = cards_of(Face::kSkip) | cards_of(Face::kReverse);
constexpr CardSet kAttacking = kSkipping | cards_of(Face::kDrawTwo);

struct Position {
  Hand hand;
  Card top;
  Color color;
  int inflicted = 0;
};

int copies_in(const Hand& hand, CardSet cards) {
  int count = 0;
  for (const Card card : hand.kinds() & cards) count += hand.count(card);
  return count;
}

// Plans one turn. With two seats a skip, a reverse or a draw card gives another move, so a turn is a chain.
class Planner {
 public:
  Planner(const Expert::Weights& weights, const Memory& memory, const View& view)
      : weights_(&weights), memory_(&memory), view_(&view), unseen_(view), rival_(view.after(view.seat())) {}

  double after_playing(Position position, Card card) {
    position.hand.remove(card);
    position.top = card;
    position.inflicted += card.penalty();
    if (position.hand.empty()) return kVictory + position.inflicted;
    return card.is_wild() ? best_color(position).second : after_naming(position, card.color());
  }

  std::pair<Color, double> best_color(const Position& position) {
    std::pair best{kRed, -std::numeric_limits<double>::infinity()};
    for (const Color color : kColors) {
      const double worth = after_naming(position, color);
      if (worth > best.second) best = {color, worth};
    }
    return best;
  }

 private:
  double after_naming(Position position, Color color) {
    position.color = color;
    const bool skips =
        kSkipping.contains(position.top) || (position.top.penalty() > 0 && view_->rules().draw_skips);
    const bool goes_on = skips && view_->seats().size() == 2 && positions_ <= kMostPositions;

    CardSet fitting = fitting_on(position.top, color);
    if (view_->rules().wild_four != WildFour::kFree)
      fitting.erase_if(position.hand.count(color) > 0, kWildFour);
    const CardSet moves = fitting & position.hand.kinds();
    if (!goes_on || moves.empty()) return weigh(position, goes_on);
    double best = -kVictory;
    for (const Card card : moves) best = std::max(best, after_playing(position, card));
    return best;
  }

  double weigh(const Position& position, bool must_draw) {
    ++positions_;
    Expert::Weights seen{};
    const double late = 1.0 / position.hand.size();
    const double danger = 1.0 / (view_->cards_held(rival_) + position.inflicted);
    see_hand(position.hand, late, danger, seen);
    see_table(position, late, danger, seen);
    seen[Expert::kMustDraw] = must_draw ? 1 : 0;
    return std::inner_product(seen.begin(), seen.end(), weights_->begin(),
                              -kWorthOfACard * position.hand.size());
  }

  void see_hand(const Hand& hand, double late, double danger, Expert::Weights& seen) const {
    using enum Expert::Feature;
    const CardSet colored = hand.kinds() - cards_of(kNoColor);
    CardSet covered;
    for (const Card card : colored) {
      covered = covered | cards_of(card.color()) | cards_of(card.face());
      if (!kAttacking.contains(card)) continue;
      seen[kSkipping.contains(card) ? kSkips : kDrawTwos] += hand.count(card);
      if (!((colored & cards_of(card.color())) - kAttacking).empty())
        seen[kBackedAttacks] += hand.count(card);
      if (!(colored & cards_of(card.face())).single()) seen[kTwinAttacks] += 1;
    }
    for (const Color color : kColors) seen[kColorsHeld] += hand.count(color) > 0 ? 1 : 0;
    const double wilds = hand.count(kNoColor);
    const double numbers = hand.size() - wilds - seen[kSkips] - seen[kDrawTwos];
    seen[kWilds] = hand.count(kWild);
    seen[kWildFours] = hand.count(kWildFour);
    seen[kColorsUncovered] = std::max(0.0, seen[kColorsHeld] - wilds);
    seen[kLongest] = hand.count(hand.longest_color());
    seen[kCoverage] = unseen_.count(covered) / std::max(1.0, 1.0 * unseen_.count(kAllCards));
    seen[kOutNextTurn] = wilds > 0 && numbers <= 1 ? 1 : 0;
    seen[kTurnsLeft] = std::sqrt(numbers);
    for (const auto& [scaled, plain] :
         {std::pair{kWildsLate, kWilds}, {kWildFoursLate, kWildFours}, {kCoverageLate, kCoverage}}) {
      seen[scaled] = seen[plain] * late;
    }
    for (const auto& [scaled, plain] : {std::pair{kWildsInDanger, kWilds},
                                        {kWildFoursInDanger, kWildFours},
                                        {kSkipsInDanger, kSkips},
                                        {kDrawTwosInDanger, kDrawTwos}}) {
      seen[scaled] = seen[plain] * danger;
    }
  }

  void see_table(const Position& position, double late, double danger, Expert::Weights& seen) const {
    using enum Expert::Feature;
    const auto& [hand, top, color, inflicted] = position;
    const CardSet same_face = cards_of(top.face()) - cards_of(kNoColor);
    const int rival_size = view_->cards_held(rival_);
    seen[kInColor] = hand.count(color);
    seen[kFollows] = seen[kInColor] > 0 ? 1 : 0;
    seen[kFollowsLate] = seen[kFollows] * late;
    seen[kAttacksInColor] = copies_in(hand, cards_of(color) & kAttacking);
    seen[kStuck] = memory_->chance_lacks(rival_, rival_size + inflicted,
                                         cards_of(color) | same_face | cards_of(kNoColor), unseen_);
    seen[kStuckInDanger] = seen[kStuck] * danger;
    seen[kStuckLate] = seen[kStuck] * late;
    seen[kStuckAndFollows] = seen[kStuck] * seen[kFollows];
    seen[kFavorite] = memory_->favorite(rival_) == color ? 1 : 0;
    seen[kLeftInColor] = unseen_.count(cards_of(color)) / 10.0;
    seen[kLeftInFace] = unseen_.count(same_face - cards_of(color)) / 10.0;
    seen[kInflicted] = inflicted;
    seen[kInflictedInDanger] = 1.0 * inflicted / rival_size;
  }

  const Expert::Weights* weights_;
  const Memory* memory_;
  const View* view_;
  Unseen unseen_;
  Seat rival_;
  int positions_ = 0;
};

}  // namespace

Expert::Expert() { std::ranges::transform(kExpertFeatures, weights_.begin(), &WeightedFeature::weight); }

void Expert::declare(Options& options) {
  for (std::size_t i = 0; i < weights_.size(); ++i)
    options.add(kExpertFeatures[i].name, weights_[i], {-1e6, 1e6}, kExpertFeatures[i].help);
}

Action Expert::decide(const View& view, const Question& question) const {
  if (question.legal.single()) return question.legal.front();
  Planner planner(weights_, memory_, view);
  Position now{view.hand(), view.top(), view.color()};
  if (!question.is<NameColor>())
    return play_best(view, question, [&](Card card) { return planner.after_playing(now, card); });
  now.inflicted = view.penalty();
  return name_color(planner.best_color(now).first);
}

}  // namespace croupier::uno
