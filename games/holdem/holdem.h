// Texas hold'em, with or without a limit. holdem.cpp has the run of hands, betting.cpp a round of betting,
// and pots.cpp who wins what.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <variant>

#include "croupier/framework/game.h"
#include "croupier/framework/stock.h"
#include "croupier/games/holdem/rules.h"
#include "croupier/games/poker/strength.h"

namespace croupier::holdem {

using poker::Cards;
using poker::Kind;
using poker::Strength;

constexpr Action kFold{0};
constexpr Action kCall{1};   // With nothing to call, this is a check.
constexpr Action kRaise{2};  // Its amount is the seat's total for this round.

constexpr int kBoardSize = 5;

struct Bet : AnswerWithAmount {
  static constexpr std::string_view kName = "bet";
  static constexpr ActionSet kWithAmount{kRaise};
  static std::string action_name(Action action) {
    return std::array{"fold", "call", "raise"}[action.index()];
  }
};

struct NextHand {};

struct HoleCards {
  std::array<Card, 2> cards;

  Cards for_evaluation() const { return Cards() + cards[0] + cards[1]; }
  Value to_value() const { return Value::list_of(cards); }
};

struct Board {
  std::array<Card, kBoardSize> all;  // They are dealt at once, and turned up in rounds.
  std::uint8_t face_up = 0;

  std::span<const Card> cards() const { return std::span(all).first(face_up); }
  Value to_value() const { return Value::list_of(cards()); }
};

// The round of betting that follows so many cards on the board.
struct BoardRound {
  std::uint8_t face_up = 0;

  Value to_value() const { return std::array{"preflop", "flop", "turn", "river"}[std::max(0, face_up - 2)]; }
};

// What every seat knows of the betting.
struct Situation {
  struct Chair {
    Chips stack = 0;       // What it has not yet put in.
    Chips bet = 0;         // In this round.
    Chips paid = 0;        // In this hand, with this round and its own ante.
    std::int64_t net = 0;  // In the hands before this one.
  };

  PerSeat<Chair> chairs;
  PerSeat<std::uint8_t> places;  // Those of the seats that are out of a freezeout.
  Stakes stakes;
  // What the big blind has paid for the table. It gives that seat no claim on a side pot.
  Chips table_ante = 0;
  Seat button;
  SeatSet still_in;  // All the seats, unless some are out of a freezeout.
  SeatSet in_hand;
  SeatSet with_chips;
  SeatSet to_act;  // The round ends when none of them is left.
  SeatSet acted;   // In this round.
  Chips highest_bet = 0;
  Chips full_raise = 0;    // The least by which a raise must top the highest bet.
  Chips blinds_short = 0;  // What the blinds could not post. Before the flop, a pot limit counts it too.
  int bets_in_round = 0;
  int hands_played = 0;
};

class Holdem {
 public:
  static constexpr std::string_view kName = "holdem";
  static constexpr std::string_view kSummary = "Texas hold'em poker, with or without a limit";
  static constexpr Range<int> kSeats{2, 10};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"is dealt", "hand"},
                                                           {"posts the ante", "chips"},
                                                           {"posts the small blind", "chips"},
                                                           {"posts the big blind", "chips"},
                                                           {"antes for the table", "chips"},
                                                           {"folds", "round"},
                                                           {"checks"},
                                                           {"calls", "chips"},
                                                           {"bets", "amount"},
                                                           {"raises to", "amount"},
                                                           {"turns up", "board, round"},
                                                           {"takes back", "chips"},
                                                           {"shows", "hand, kind"},
                                                           {"wins", "chips, pot"},
                                                           {"is out", "place"},
                                                           {"doubles the blinds", "small_blind, big_blind"}});

  using Rules = holdem::Rules;
  using Event = std::variant<Bet, NextHand>;
  using Table = croupier::Table<Holdem>;
  class View;

  Holdem(const Rules& rules, int seats) noexcept : rules_(&rules), seats_(SeatSet::first(seats)) {}
  static GameInfo describe(const Rules& rules, int seats);

  void start(Table& table);
  void imagine(const View& view, Table& table);
  void on(Bet bet, Table& table);
  void on(NextHand, Table& table);

  View view(Seat seat) const;
  std::int64_t score(Seat seat) const { return now_.chairs[seat].net; }
  std::int64_t standing(Seat seat) const;  // By the chips of earlier hands, and then by its cards so far.
  SeatSet still_in() const { return now_.still_in; }
  std::int64_t place_key(Seat seat) const;
  Value cards() const;

 private:
  Chips opening_stack(Seat seat) const;
  void deal(std::span<const Card> stacked, Table& table);
  void post_antes_and_blinds(Table& table);
  Chips post(Seat seat, const char* event, Chips due, Table& table);
  void end_hand(Table& table);
  void end_hand_of_freezeout(Table& table);
  void count_chips();
  void finish(Table& table);
  void knock_out(Table& table);
  void measure(Seat seat, Table& table) const;

  void put_in(Seat seat, Chips total);
  void begin_round();
  void go_on_after(Seat seat, Table& table);
  Chips most_bet_by(SeatSet seats) const;
  void ask(Seat seat, Table& table);
  bool is_full_raise(Chips increase) const;
  bool may_raise(Seat seat) const;
  void raise(Seat seat, Chips total);
  void turn_up_cards(Table& table);

  void return_uncalled_chips(Table& table);
  void show_down(Table& table);
  void award(int number, Chips pot, SeatSet winners, Table& table);

  const Rules* rules_;
  SeatSet seats_;
  Situation now_;
  SeatSet dealt_in_;  // The seats that have cards, including those that this hand puts out.
  PerSeat<HoleCards> hands_;
  Board board_;
  Stock<Card, kDeckSize> stock_;

  SeatSet played_;  // The seats that chose to put chips into this hand.
  PerSeat<int> hands_entered_;
  PerSeat<int> showdowns_;
};

// A seat sees its own two cards, the board, and all the betting.
class Holdem::View {
 public:
  View(const Holdem& game, Seat seat) : game_(&game), seat_(seat) {}

  Seat seat() const { return seat_; }
  SeatSet seats() const { return game_->seats_; }
  const Rules& rules() const { return *game_->rules_; }

  const HoleCards& hand() const { return game_->hands_[seat_]; }
  std::span<const Card> board() const { return game_->board_.cards(); }
  Seat button() const { return situation().button; }
  const Stakes& stakes() const { return situation().stakes; }  // The blinds and antes of this hand.
  SeatSet still_in() const { return situation().still_in; }    // The seats that are not out of a freezeout.
  SeatSet in_hand() const { return situation().in_hand; }      // The seats that have not folded.

  Chips stack(Seat seat) const { return situation().chairs[seat].stack; }  // What it has not yet put in.
  Chips bet(Seat seat) const { return situation().chairs[seat].bet; }      // In this round.
  Chips to_call() const { return std::min(situation().highest_bet - bet(seat_), stack(seat_)); }
  Chips pot() const;  // It includes the bets of this round.

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  friend Holdem;
  const Situation& situation() const { return game_->now_; }

  const Holdem* game_;
  Seat seat_;
};

using View = Holdem::View;

inline View Holdem::view(Seat seat) const { return {*this, seat}; }

}  // namespace croupier::holdem
