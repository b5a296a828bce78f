// A Spades seat's view as numbers, for agents that learn.
#include "croupier/games/spades/spades.h"

namespace croupier::spades {

void View::encode(Encoder& out) const {
  constexpr double kAll = kTricks;
  const bool led = !trick().empty();
  out.add_cards("hand", hand(), "the seat's cards");
  out.add_cards("played", played(), "the cards played in this hand");
  out.add_cards("trick", trick(), "those of them that are in this trick");
  out.add_cards("best_card", led ? CardSet{best_card()} : CardSet{}, "the card that is winning this trick");
  out.add_one_of("led", kSuits, led ? static_cast<int>(trick().front().suit()) : -1, "the suit that was led");
  out.add_one_of("trick_size", kPlayers, static_cast<int>(trick().size()),
                 "how many cards the trick has so far");
  const Encoder::Numbers lacking = out.add_list(
      "lacks", kPlayers * kSuits, "by seat and then by suit, 1 if it has failed to follow it", kZeroToOne);
  for (int steps = 0; steps < kPlayers; ++steps) {
    for (int suit = 0; suit < kSuits; ++suit)
      lacking[steps * kSuits + suit] = lacks(seat_after(seat_, steps)).contains(Card(suit)) ? 1 : 0;
  }
  out.add_by_seat(
      "winning", [&](Seat seat) { return led && seat == winning(); }, "1 for the best card's seat",
      kZeroToOne);
  out.add_by_seat(
      "has_bid", [&](Seat seat) { return bid(seat).has_value(); }, "1 once a seat has bid", kZeroToOne);
  out.add_by_seat("nil", [&](Seat seat) { return bid(seat) == kNil; }, "1 if it has bid nil", kZeroToOne);
  out.add_by_seat(
      "bids", [&](Seat seat) { return bid(seat).value_or(0) / kAll; }, "its bid, over 13", kZeroToOne);
  out.add_by_seat(
      "tricks", [&](Seat seat) { return tricks(seat) / kAll; }, "its tricks, over 13", kZeroToOne);
  out.add_by_seat(
      "scores", [&](Seat seat) { return team(seat).points / 100.0; }, "its team's points, in hundreds",
      out.score_bounds(100));
  out.add_by_seat(
      "bags", [&](Seat seat) { return team(seat).bags / 10.0; }, "its team's bags, in tens", kZeroToOne);
  out.add("progress", rules().target_score ? 0 : 1.0 * game_->hands_played_ / rules().hands,
          "the share of the game's hands that are over, unless it goes to a target", kZeroToOne);

  out.offer_first<Play>(kDeckSize);
  out.offer_first<Bid>(kTricks + 1);
}

}  // namespace croupier::spades
