// Heart Attack: cards are flipped at random moments, and the first hand on a match takes the pile.
#pragma once

#include <variant>

#include "croupier/framework/game.h"
#include "croupier/games/heart_attack/center_pile.h"
#include "croupier/games/heart_attack/rules.h"

namespace croupier::heart_attack {

constexpr Action kSlap{0};

struct Flip {};
struct TimeUp {};

// A card was flipped: slap, or pass.
struct Slap : Answer {
  static constexpr std::string_view kName = "slap";
  static std::string action_name(Action) { return "slap"; }
};

// Commit to slap the next card unseen, or pass. Making up one's mind takes no time.
struct Commit : Answer {
  static constexpr std::string_view kName = "commit";
  static constexpr double kReactionScale = 0;
  static std::string action_name(Action) { return "commit"; }
};

// A card was flipped after the seat had committed to a blind slap, so slapping is its only action.
struct BlindSlap : Slap {
  static constexpr std::string_view kName = "blind_slap";
  static constexpr double kReactionScale = 0.5;
};

class HeartAttack {
 public:
  static constexpr std::string_view kName = "heart_attack";
  static constexpr std::string_view kSummary = "a slapping game: the fastest hand on a match takes the pile";
  static constexpr Range<int> kSeats{2, 8};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"flips", "card, match"},
                                                           {"reaches for the pile", "reaction"},
                                                           {"slaps", "match"},
                                                           {"commits to a blind slap"},
                                                           {"takes the pile", "cards"},
                                                           {"pays", "cards"},
                                                           {"is out"},
                                                           {"calls time"}});

  using Rules = heart_attack::Rules;
  using Event = std::variant<Flip, Slap, BlindSlap, Commit, TimeUp>;
  using Table = croupier::Table<HeartAttack>;
  class View;

  HeartAttack(const Rules& rules, int seats) noexcept
      : rules_(&rules), seats_(SeatSet::first(seats)), pile_(rules.match) {}
  static GameInfo describe(const Rules& rules);

  void start(Table& table);
  void on(Flip, Table& table);
  void on_start(Slap slap, Duration delay, Table& table);
  void on(Slap slap, Table& table);
  void on(Commit commit, Table& table);
  void on(TimeUp, Table& table);

  View view(Seat seat) const;
  int cards_held(Seat seat) const { return hands_[seat].size(); }
  int score(Seat seat) const { return cards_held(seat); }
  int standing(Seat seat) const { return cards_held(seat); }
  // The seats that are still in at the time limit go by their cards, and the others by how long they lasted.
  int place_key(Seat seat) const { return still_in_.contains(seat) ? cards_held(seat) : -rivals_left_[seat]; }
  SeatSet still_in() const { return still_in_; }
  Value cards() const;
  Value hidden() const;

 private:
  void await_flip(Table& table);
  void offer_blind_slaps(Table& table);
  void take_pile(Seat seat, Table& table);
  void pay_penalty(Seat seat, Table& table);
  void drop_out_if_empty(Seat seat, Table& table);
  void finish(SeatSet winners, Table& table);

  const Rules* rules_;
  SeatSet seats_;
  SeatSet still_in_ = seats_;
  SeatSet committed_;
  Seat last_flipper_{kMaxSeats};
  PerSeat<Pile> hands_;
  CenterPile pile_;
  Pile set_aside_;

  int flips_ = 0;
  int matches_ = 0;
  int slaps_ = 0;
  PerSeat<int> piles_won_;
  PerSeat<int> false_slaps_;
  PerSeat<int> rivals_left_;  // When each seat went out.
};

// Hands lie face down, so a seat sees only the pile and how many cards each seat holds.
class HeartAttack::View {
 public:
  View(const HeartAttack& game, Seat seat) : game_(&game), seat_(seat) {}

  Seat seat() const { return seat_; }
  const Rules& rules() const { return *game_->rules_; }
  const CenterPile& pile() const { return game_->pile_; }
  int cards_held(Seat seat) const { return game_->cards_held(seat); }
  Value fields() const;
  void encode(Encoder& out) const;

 private:
  const HeartAttack* game_;
  Seat seat_;
};

using View = HeartAttack::View;

inline View HeartAttack::view(Seat seat) const { return {*this, seat}; }

}  // namespace croupier::heart_attack
