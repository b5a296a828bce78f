// An UNO seat's view as numbers, for agents that learn.
#include "croupier/games/uno/uno.h"

namespace croupier::uno {
namespace {

constexpr int kColorCount = kColors.size();
constexpr int kFaces = static_cast<int>(Face::kWildFour) + 1;
constexpr std::array<std::string_view, kMaxSeats - 1> kSwaps{
    "swap +1", "swap +2", "swap +3", "swap +4", "swap +5", "swap +6", "swap +7", "swap +8", "swap +9"};

void count_cards(const Hand& hand, Encoder::Numbers counts) {
  for (const Card card : hand.kinds()) counts[card.index()] = static_cast<float>(hand.count(card));
}

}  // namespace

[[gnu::flatten]] void View::encode(Encoder& out) const {
  const double cards = rules().decks * kDeckSize;
  const FeatureRange in_tens{0, cards / 10};
  const FeatureRange copies{0, 1.0 * rules().decks * kWildFour.copies()};
  count_cards(hand(),
              out.add_list("hand", kKindsOfCard, "the copies that the seat holds of each card", copies));
  const Encoder::Numbers colors =
      out.add_list("hand_colors", kColorCount, "its cards of each color", {0, cards / kColorCount});
  for (const Color each : kColors) colors[each.index()] = static_cast<float>(hand().count(each));
  out.add_one_of("color", kColorCount, color().index(), "the color to match");
  out.add_one_of("color_before", kColorCount, situation().color_before.index(),
                 "the color before the top card, by which a challenge is judged");
  out.add_one_of("face", kFaces, static_cast<int>(top().face()), "the face of the top card");
  count_cards(discards(),
              out.add_list("discards", kKindsOfCard, "the copies of each card below the top one", copies));
  out.add("stock", stock_size() / 100.0, "the cards left to draw, in hundreds", {0, cards / 100});
  out.add("penalty", std::min<double>(penalty(), cards) / 10,
          "the cards that the seat in turn is about to draw, in tens", in_tens);
  out.add("direction", situation().direction, "1 if play goes round in the order of the seats, or else -1",
          {-1, 1});
  out.add("next_cards", cards_held(after(seat_)) / 10.0, "the cards of the seat that plays next, in tens",
          in_tens);
  out.add_one_of("next_drew_on", kColorCount, situation().drew_on[after(seat_)].value_or(kNoColor).index(),
                 "the color on which that seat last drew in place of playing");
  out.add_by_seat(
      "cards_held", [&](Seat seat) { return cards_held(seat) / 10.0; }, "each seat's cards, in tens",
      in_tens);
  out.add_by_seat(
      "scores", [&](Seat seat) { return score(seat) / 100.0; }, "each seat's points, in hundreds",
      out.score_bounds(100));

  out.offer_first<Turn, PlayDrawn, FacePenalty, JumpIn, Call, Catch>(kCatch.index() + 1);
  out.offer_first<NameColor>(kColorCount);
  for (int steps = 1; steps < kMaxSeats; ++steps) {
    // Beyond the size of the table it offers a swap with oneself, which is never legal.
    const int other = steps < game_->seats_ ? (seat_.index() + steps) % game_->seats_ : seat_.index();
    out.offer<Swap>(kSwaps[steps - 1], swap_with(Seat(other)));
  }
}

}  // namespace croupier::uno
