// Spades: two teams bid for tricks, and spades are trumps.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <variant>

#include "croupier/framework/game.h"
#include "croupier/games/spades/rules.h"

namespace croupier::spades {

constexpr int kPlayers = 4;
constexpr int kTeams = 2;
constexpr int kTricks = 13;
constexpr int kNil = 0;
constexpr CardSet kTrumps = cards_in_suit(Suit::kSpades);

constexpr Seat partner_of(Seat seat) { return Seat(seat.index() ^ 2); }
constexpr Seat seat_after(Seat seat, int steps = 1) { return Seat((seat.index() + steps) % kPlayers); }

// Whether `card` takes a trick from `best`, the best card of that trick so far.
constexpr bool beats(Card card, Card best) {
  return card.suit() == best.suit() ? ace_high(card.rank()) > ace_high(best.rank())
                                    : card.suit() == Suit::kSpades;
}

constexpr Action bid(int tricks) { return Action(tricks); }
constexpr Action play(Card card) { return Action(card.index()); }
constexpr CardSet playable(const Question& question) { return CardSet::from_bits(question.legal.bits()); }

// Bid from 0, which is nil, to 13 tricks.
struct Bid : Answer {
  static constexpr std::string_view kName = "bid";
  static std::string action_name(Action action) { return std::to_string(action.index()); }
};

struct Play : Answer {
  static constexpr std::string_view kName = "play";
  Card card() const { return Card(action.index()); }
  static std::string action_name(Action action) { return Card(action.index()).name(); }
};

struct NextHand {};

// What every seat knows of the hand in play.
struct Situation {
  PerSeat<std::optional<int>> bids;
  PerSeat<int> tricks;
  PerSeat<CardSet> lacks;  // The suits that each seat has shown that it does not hold.
  CardSet played;          // It includes the trick on the table.
  Seat first;
  Seat leader = first;
  Seat winning = first;  // The seat with the best card of this trick so far.
  std::array<Card, kPlayers> trick{};
  int in_trick = 0;
};

struct TeamScore {
  int points = 0;
  int bags = 0;  // Since the last penalty.
};

class Spades {
 public:
  static constexpr std::string_view kName = "spades";
  static constexpr std::string_view kSummary = "two teams bid for tricks, with spades as trumps";
  static constexpr Range<int> kSeats{kPlayers, kPlayers};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"is dealt", "hand"},
                                                           {"bids", "tricks"},
                                                           {"plays", "card"},
                                                           {"takes the trick"},
                                                           {"scores", "points, partner, items"}});

  using Rules = spades::Rules;
  using Event = std::variant<Play, Bid, NextHand>;
  using Table = croupier::Table<Spades>;
  class View;

  Spades(const Rules& rules, int /*seats*/) noexcept : rules_(&rules) {}
  static GameInfo describe(const Rules& rules);

  void start(Table& table);
  void imagine(const View& view, Table& table);
  void on(Bid answer, Table& table);
  void on(Play answer, Table& table);
  void on(NextHand, Table& table);

  View view(Seat seat) const;
  int score(Seat seat) const { return teams_[seat.index() % kTeams].points; }
  int standing(Seat seat) const;  // By points, and then by the team's tricks in this hand.
  Value cards() const;

 private:
  void deal(std::span<const Card> stacked, Table& table);
  void ask(Seat seat, Table& table);
  CardSet playable_cards(Seat seat) const;
  void end_trick(Table& table);
  void score_team(Seat seat, Table& table);
  void end_hand(Table& table);

  const Rules* rules_;
  Situation now_;
  PerSeat<CardSet> hands_;
  std::array<TeamScore, kTeams> teams_;
  int hands_played_ = 0;
};

// A seat sees its own hand, the bids, and every card that has been played.
class Spades::View {
 public:
  View(const Spades& game, Seat seat) : game_(&game), seat_(seat) {}

  Seat seat() const { return seat_; }
  const Rules& rules() const { return *game_->rules_; }
  CardSet hand() const { return game_->hands_[seat_]; }

  std::optional<int> bid(Seat seat) const { return situation().bids[seat]; }
  int tricks(Seat seat) const { return situation().tricks[seat]; }
  // Whether that seat's tricks count toward its team's contract, and the tricks that do for this seat's team.
  bool helps_contract(Seat seat) const {
    return bid(seat) != kNil || rules().nil_tricks == NilTricks::kCount;
  }
  int tricks_for_contract() const {
    const auto counted = [&](Seat seat) { return helps_contract(seat) ? tricks(seat) : 0; };
    return counted(seat_) + counted(partner_of(seat_));
  }
  const TeamScore& team(Seat seat) const { return game_->teams_[seat.index() % kTeams]; }

  Seat leader() const { return situation().leader; }
  std::span<const Card> trick() const { return std::span(situation().trick).first(situation().in_trick); }
  Seat winning() const { return situation().winning; }  // Valid once the trick has a card.
  Card best_card() const {
    return situation().trick[(winning().index() + kPlayers - leader().index()) % kPlayers];
  }

  CardSet played() const { return situation().played; }               // In this hand.
  CardSet lacks(Seat seat) const { return situation().lacks[seat]; }  // The suits that it has shown it lacks.
  bool spades_broken() const { return !(played() & kTrumps).empty(); }

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  friend Spades;
  const Situation& situation() const { return game_->now_; }

  const Spades* game_;
  Seat seat_;
};

using View = Spades::View;

inline View Spades::view(Seat seat) const { return {*this, seat}; }

}  // namespace croupier::spades
