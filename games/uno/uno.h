// UNO, with the official rules and the usual house rules as options.
#pragma once

#include <optional>
#include <variant>

#include "croupier/framework/game.h"
#include "croupier/framework/stock.h"
#include "croupier/games/uno/hand.h"
#include "croupier/games/uno/questions.h"
#include "croupier/games/uno/rules.h"

namespace croupier::uno {

struct Deal {};  // The next hand is dealt, in a game that is played to a target score.
struct Draw {};  // The seat in turn draws a card.

// A seat draws the first of the `cards` that it owes.
struct Pay {
  enum class Then : std::uint8_t { kLoseTurn, kTakeTurn, kResume };
  Seat seat;
  std::int8_t cards = 0;
  Then then = Then::kResume;  // What happens to the current seat once the last card is drawn.
};

// The state of play, apart from the cards that lie hidden.
struct Situation {
  enum class Phase : std::uint8_t { kTurn, kColor, kSwap, kDrawn };

  Card top;
  Color color;
  Color color_before;  // The color before the top card was played, by which a challenge is judged.
  Phase phase = Phase::kTurn;
  Seat first;  // The seat that began this hand.
  Seat current;
  std::optional<Seat> last_player;
  std::optional<Seat> uncalled;  // A seat that is down to one card and can still be caught.
  int direction = 1;
  int penalty = 0;  // How many cards the current seat is about to have to draw.
  int turns = 0;    // Turns taken in this hand.
  Hand discards;    // Below the top card.
  PerSeat<int> scores;
  PerSeat<std::optional<Color>> drew_on;  // The color on which each seat last drew in place of playing.
};

class Uno {
 public:
  static constexpr std::string_view kName = "uno";
  static constexpr std::string_view kSummary =
      "match the color or the face, and be the first to run out of cards";
  static constexpr Range<int> kSeats{2, 10};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"is dealt", "hand"},
                                                           {"turns up", "card"},
                                                           {"plays", "card"},
                                                           {"names", "color"},
                                                           {"draws", "penalty"},
                                                           {"gets", "card"},
                                                           {"finds nothing to draw"},
                                                           {"reshuffles", "cards"},
                                                           {"challenges", "right"},
                                                           {"shows", "hand"},
                                                           {"swaps hands", "with"},
                                                           {"passes all hands on", "direction"},
                                                           {"now holds", "hand"},
                                                           {"jumps in"},
                                                           {"calls UNO"},
                                                           {"catches", "caught"},
                                                           {"goes out", "points"}});

  using Rules = uno::Rules;
  using Event =
      std::variant<Turn, Draw, Pay, NameColor, FacePenalty, PlayDrawn, JumpIn, Call, Catch, Swap, Deal>;
  using Table = croupier::Table<Uno>;
  class View;

  Uno(const Rules& rules, int seats) noexcept : rules_(&rules), seats_(seats) {}
  static GameInfo describe(const Rules& rules);

  void start(Table& table);
  void imagine(const View& view, Table& table);

  void on(Turn turn, Table& table);
  void on(Draw, Table& table);
  void on(PlayDrawn answer, Table& table);
  void on(NameColor answer, Table& table);
  void on(Swap swap, Table& table);
  void on(JumpIn jump, Table& table);
  void on(FacePenalty answer, Table& table);
  void on(Pay pay, Table& table);
  void on(Call call, Table& table);
  void on(Catch answer, Table& table);
  void on(Deal, Table& table);

  View view(Seat seat) const;
  int cards_held(Seat seat) const { return hands_[seat].size(); }
  int score(Seat seat) const { return now_.scores[seat]; }
  // In a game to a target, the score comes first.
  int place_key(Seat seat) const { return score(seat) * 10'000 - hands_[seat].points(); }
  int standing(Seat seat) const { return score(seat) * 1000 - cards_held(seat); }
  Value cards() const;

 private:
  using Phase = Situation::Phase;

  void deal(std::span<const Card> stacked, Table& table);
  void fill_stock(std::span<const Card> stacked);
  void turn_up(Table& table);
  void end_hand(Seat winner, Table& table);

  Seat next(Seat seat, int steps = 1) const;  // It goes one or two steps in the direction of play.
  CardSet fitting_cards(Seat seat) const;
  CardSet playable_cards(Seat seat) const;
  void begin_turn(Seat seat, Table& table);
  void offer_jump_in(Table& table);
  void ask_color(Table& table);
  void ask_swap(Table& table);
  void ask_drawn(Table& table);
  void resume(Table& table);

  void play_card(Seat seat, Card card, Table& table);
  void take_effect(Card card, Table& table);
  void pass_hands_on(Table& table);

  bool can_draw() const { return !stock_.empty() || !now_.discards.empty(); }
  Duration draw_time() const { return can_draw() ? rules_->draw_time : Duration{}; }
  Card draw_card(Seat seat, bool owed, Table& table);
  void face_penalty(Table& table);
  void take_penalty(int cards, Table& table);
  void owe(Seat seat, int cards, Pay::Then then, Table& table);

  void open_call(Seat seat, Table& table);
  void close_call(Table& table);

  const Rules* rules_;
  int seats_;
  Situation now_;
  PerSeat<Hand> hands_;
  Stock<Card, std::size_t{kMostDecks} * kDeckSize> stock_;
  Card drawn_;            // The card just drawn, during the phase kDrawn.
  bool bluffed_ = false;  // The last wild draw four was played from a hand that held the color.

  std::int64_t earlier_turns_ = 0;
  PerSeat<std::int64_t> cards_drawn_;
};

// A seat sees its own hand, the discards, and how many cards the others hold.
class Uno::View {
 public:
  View(const Uno& game, Seat seat) : game_(&game), seat_(seat) {}

  Seat seat() const { return seat_; }
  SeatSet seats() const { return SeatSet::first(game_->seats_); }
  const Rules& rules() const { return *game_->rules_; }

  const Hand& hand() const { return game_->hands_[seat_]; }
  int cards_held(Seat seat) const { return game_->cards_held(seat); }
  int score(Seat seat) const { return game_->score(seat); }

  Card top() const { return game_->now_.top; }
  Color color() const { return game_->now_.color; }              // kNoColor until a wild's color is named.
  const Hand& discards() const { return game_->now_.discards; }  // Below the top card.
  int stock_size() const { return game_->stock_.size(); }
  int penalty() const { return game_->now_.penalty; }

  Seat current() const { return game_->now_.current; }
  Seat after(Seat seat) const { return game_->next(seat); }  // In the direction of play.

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  friend Uno;
  const Situation& situation() const { return game_->now_; }
  Card drawn() const { return current() == seat_ ? game_->drawn_ : Card{}; }

  const Uno* game_;
  Seat seat_;
};

using View = Uno::View;

inline View Uno::view(Seat seat) const { return {*this, seat}; }

inline Seat Uno::next(Seat seat, int steps) const {
  // Looking it up is faster than wrapping it round: [seats][2 + index].
  static constexpr auto kRound = [] {
    std::array<std::array<Seat, 16>, kMaxSeats + 1> round;
    for (int seats = 2; seats <= kMaxSeats; ++seats) {
      for (int index = -2; index < seats + 2; ++index)
        round[seats][2 + index] = Seat((index + seats) % seats);
    }
    return round;
  }();
  return kRound[seats_][2 + seat.index() + steps * now_.direction];
}

}  // namespace croupier::uno
