// A video poker seat's view as numbers, for agents that learn.
#include "croupier/games/video_poker/video_poker.h"

namespace croupier::video_poker {

void View::encode(Encoder& out) const {
  const int dealt = bet() > 0 ? kHandSize : 0;
  const Encoder::Numbers ranks =
      out.add_list("ranks", kHandSize * kRanks, "the rank of each card in turn", kZeroToOne);
  for (int i = 0; i < dealt; ++i) ranks[i * kRanks + ace_low(hand().cards[i].rank()) - 1] = 1;
  const Encoder::Numbers suits =
      out.add_list("suits", kHandSize * kSuits, "the suit of each card in turn", kZeroToOne);
  for (int i = 0; i < dealt; ++i) suits[i * kSuits + static_cast<int>(hand().cards[i].suit())] = 1;
  out.add_one_of("kind", kKinds,
                 dealt > 0 ? static_cast<int>(classify(hand().set(), rules().paytable.min_pair)) : -1,
                 "the kind of hand as dealt, from nothing to a royal flush");
  const double most = rules().highest_bet();
  out.add("bet", bet() / most, "the bet on this hand, over the highest that is allowed", kZeroToOne);
  out.add("net", in_chips(net()) / most / 100, "the winnings, in hundreds of those bets",
          out.score_bounds(most * 100));
  out.add("progress", 1.0 * hands_played() / rules().hands, "the share of the game's hands that are over",
          kZeroToOne);

  out.offer_first<Hold>(kHolds);
  out.offer<Bet>("bet least", kBet);
  out.offer<Bet>("bet half", kBet, rules().highest_bet() / 2);
  out.offer<Bet>("bet most", kBet, rules().highest_bet());
}

}  // namespace croupier::video_poker
