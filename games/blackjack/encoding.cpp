// A blackjack seat's view as numbers, for agents that learn.
#include "croupier/games/blackjack/blackjack.h"

namespace croupier::blackjack {

void View::encode(Encoder& out) const {
  const bool dealt = spot_->in_play();
  out.add_one_of("total", kBlackjack + 1, dealt ? hand().total() : -1, "the hand's total, from 0 to 21");
  out.add("soft", dealt && hand().is_soft() ? 1 : 0, "1 if an ace counts 11", kZeroToOne);
  out.add("pair", dealt && hand().is_pair() ? 1 : 0, "1 if it is two cards of one value", kZeroToOne);
  out.add("cards", dealt ? hand().size() / 10.0 : 0, "its cards, in tens", {0, (kBlackjack + 1) / 10.0});
  out.add("splits", dealt ? spot_->hands_in_play - 1 : 0, "how often the seat has split in this round",
          {0, kMostHands - 1});
  out.add_one_of("up_card", kTen, dealt ? value_of(up_card()) - 1 : -1,
                 "the dealer's face-up card, from an ace to a ten");

  const std::array<int, kTen + 1> counts = seen();
  const Encoder::Numbers surplus = out.add_list(
      "surplus", kTen, "for each value, how many more cards than usual there are in 52 unseen ones",
      {-4 * kSuits, kDeckSize - kSuits});
  for (int value = kAce; value <= kTen && unseen() > 0; ++value) {
    const int in_deck = value == kTen ? 4 * kSuits : kSuits;
    surplus[value - 1] =
        static_cast<float>(1.0 * kDeckSize * (rules().decks * in_deck - counts[value]) / unseen() - in_deck);
  }
  out.add("unseen", 1.0 * unseen() / (rules().decks * kDeckSize), "the share of the shoe that is unseen",
          kZeroToOne);
  out.add("net", in_chips(net()) / rules().highest_bet() / 100,
          "the winnings, in hundreds of the highest bet", out.score_bounds(100.0 * rules().highest_bet()));
  out.add("progress", 1.0 * rounds_played() / rules().rounds, "the share of the game's rounds that are over",
          kZeroToOne);

  out.offer_first<Play>(kSurrender.index() + 1);
  out.offer_first<Insurance>(kDecline.index() + 1);
  out.offer<Bet>("bet least", kBet);
  out.offer<Bet>("bet half", kBet, rules().highest_bet() / 2);
  out.offer<Bet>("bet most", kBet, rules().highest_bet());
}

}  // namespace croupier::blackjack
