// War: the highest card takes the pot, and a tie raises the stakes.
#pragma once

#include <variant>

#include "croupier/framework/game.h"
#include "croupier/games/war/pot.h"
#include "croupier/games/war/rules.h"

namespace croupier::war {

constexpr Action kFight{0};
constexpr Action kConcede{1};
constexpr Action pick_up(Order order) { return Action(static_cast<int>(order)); }

struct FaceUp {};  // A round of cards is laid face up.

// A round of cards is laid face down. `rounds` counts this one and those still to come.
struct FaceDown {
  std::int8_t rounds = 0;
};

// The winner chooses the order in which the pot goes under its hand.
struct PickUp : Answer {
  static constexpr std::string_view kName = "pick_up";
  Order order() const { return static_cast<Order>(action.index()); }
  static std::string action_name(Action action) { return kOrderNames[action.index()]; }
};

// A tied seat fights the war, or concedes it.
struct Resolve : Answer {
  static constexpr std::string_view kName = "war";
  static std::string action_name(Action action) { return action == kFight ? "fight" : "concede"; }
};

class War {
 public:
  static constexpr std::string_view kName = "war";
  static constexpr std::string_view kSummary = "the highest card takes the pot, and ties go to war";
  static constexpr Range<int> kSeats{2, 8};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"shuffles its side pile", "cards"},
                                                           {"shows", "card"},
                                                           {"declares war", "depth"},
                                                           {"concedes"},
                                                           {"cannot pay for the war"},
                                                           {"lays a card face down"},
                                                           {"takes the pot", "cards"},
                                                           {"is out"}});

  using Rules = war::Rules;
  using Event = std::variant<FaceUp, PickUp, FaceDown, Resolve>;
  using Table = croupier::Table<War>;
  class View;

  War(const Rules& rules, int seats) noexcept : rules_(&rules), seats_(SeatSet::first(seats)) {}
  static GameInfo describe(const Rules& rules);

  void start(Table& table);
  void on(FaceUp, Table& table);
  void on(Resolve answer, Table& table);
  void on(FaceDown down, Table& table);
  void on(PickUp pick, Table& table);

  View view(Seat seat) const;
  int cards_held(Seat seat) const { return hands_[seat].size() + side_piles_[seat].size(); }
  int place_key(Seat seat) const { return last_turns_[seat]; }
  int score(Seat seat) const { return cards_held(seat); }
  int standing(Seat seat) const { return cards_held(seat); }
  SeatSet still_in() const { return still_in_; }
  Value cards() const;
  Value hidden() const;

 private:
  void deal(Table& table);
  void begin_turn(Table& table);
  void declare_war(Table& table);
  void wage_war(Table& table);
  SeatSet able_to_pay() const;
  void drop_short_seats(Table& table);
  void award_pot(Table& table);
  void put_out(SeatSet seats, Table& table);
  void end_in_draw(Table& table);
  void finish(Table& table);
  void end_turn(Seat winner, Table& table);
  bool has_card(Seat seat, Table& table);
  Card lay(Seat seat);

  const Rules* rules_;
  SeatSet seats_;
  SeatSet still_in_ = seats_;
  SeatSet contenders_;  // The seats that can still win the pot.
  SeatSet emptied_;     // The seats that have laid their last card in this turn.
  PerSeat<Pile> hands_;
  PerSeat<Card> shown_;  // Each contender's last face-up card.
  Pot pot_;

  int turns_ = 0;
  int wars_ = 0;
  int ties_this_turn_ = 0;
  int deepest_war_ = 0;
  PerSeat<int> last_turns_;  // The turn in which each seat went out.
  PerSeat<Pile> side_piles_;
};

// Hands and face-down cards are hidden from everyone.
class War::View {
 public:
  View(const War& game, Seat seat) : game_(&game), seat_(seat) {}

  Seat seat() const { return seat_; }
  const Rules& rules() const { return *game_->rules_; }
  int cards_held(Seat seat) const { return game_->cards_held(seat); }
  int pot_size() const { return game_->pot_.size(); }
  SeatSet contenders() const { return game_->contenders_; }

  // The card that a contender has face up.
  std::optional<Card> shown(Seat seat) const {
    return pot_size() > 0 && contenders().contains(seat) ? std::optional(game_->shown_[seat]) : std::nullopt;
  }

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  const War* game_;
  Seat seat_;
};

using View = War::View;

inline View War::view(Seat seat) const { return {*this, seat}; }

}  // namespace croupier::war
