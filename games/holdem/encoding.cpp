// A hold'em seat's view as numbers, for agents that learn.
#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {

void View::encode(Encoder& out) const {
  const auto [low, high] = std::minmax({ace_high(hand().cards[0].rank()), ace_high(hand().cards[1].rank())});
  Cards shared;
  for (const Card card : board()) shared = shared + card;
  const auto kind_of = [](Cards cards) { return static_cast<int>(cards.strength().kind()); };
  out.add_cards("hand", hand().cards, "the seat's two cards");
  out.add_cards("board", board(), "the face-up cards");
  out.add_one_of("high_card", kRanks, high - 2, "the higher rank in its hand, from a two to an ace");
  out.add_one_of("low_card", kRanks, low - 2, "the lower one");
  out.add("suited", hand().cards[0].suit() == hand().cards[1].suit() ? 1 : 0, "1 if they share their suit",
          kZeroToOne);
  out.add_one_of("kind", poker::kKinds, kind_of(shared + hand().for_evaluation()),
                 "the kind of its best hand so far, as in video poker, where no pair is low");
  out.add_one_of("board_kind", poker::kKinds, kind_of(shared), "the same for the board alone");
  out.add_one_of("round", 4, board().empty() ? 0 : static_cast<int>(board().size()) - 2,
                 "before the flop, the flop, the turn or the river");

  const double unit = 100.0 * stakes().big_blind;
  const double deepest = rules().deepest_stack();
  const double most = rules().freezeout ? seats().size() * deepest : deepest;
  const FeatureRange all_chips{0, seats().size() * deepest / (100.0 * rules().big_blind)};
  const Chips pot_after_call = pot() + to_call();
  out.add("pot", pot() / unit, "the pot, in hundreds of big blinds", all_chips);
  out.add("pot_odds", 1.0 * to_call() / std::max(pot_after_call, 1), "the call, over the pot with that call",
          kZeroToOne);
  out.add("raises", situation().bets_in_round, "the bets and raises in this round, with the big blind",
          {0, std::max(4.0, 1 + most / rules().big_blind)});
  const auto add_chips = [&](std::string_view name, Chips Situation::Chair::* chips, std::string_view help) {
    out.add_by_seat(name, [&](Seat seat) { return situation().chairs[seat].*chips / unit; }, help, all_chips);
  };
  add_chips("stacks", &Situation::Chair::stack, "the chips that each seat has left, in the pot's unit");
  add_chips("bets", &Situation::Chair::bet, "what each has put in during this round");
  add_chips("paid", &Situation::Chair::paid, "what each has put in during this hand");
  out.add_by_seat(
      "in_hand", [&](Seat seat) { return in_hand().contains(seat); }, "1 unless it has folded or is out",
      kZeroToOne);
  out.add_by_seat(
      "button", [&](Seat seat) { return seat == button(); }, "1 for the seat on the button", kZeroToOne);

  out.offer_first<Bet>(kCall.index() + 1);
  out.offer<Bet>("raise least", kRaise);
  out.offer<Bet>("raise half pot", kRaise, situation().highest_bet + pot_after_call / 2);
  out.offer<Bet>("raise pot", kRaise, situation().highest_bet + pot_after_call);
  out.offer<Bet>("all in", kRaise, bet(seat_) + stack(seat_));
}

}  // namespace croupier::holdem
