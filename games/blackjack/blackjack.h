// Blackjack. Every seat plays alone against the dealer, from its own copy of the same shoes.
#pragma once

#include <variant>

#include "croupier/framework/game.h"
#include "croupier/games/blackjack/hand.h"
#include "croupier/games/blackjack/rules.h"
#include "croupier/games/blackjack/shoe.h"

namespace croupier::blackjack {

constexpr Action kBet{0};  // Its amount is in chips.
struct Bet : AnswerWithAmount {
  static constexpr std::string_view kName = "bet";
  static constexpr ActionSet kWithAmount{kBet};
  static std::string action_name(Action) { return "bet"; }
};

constexpr Action kInsure{0};
constexpr Action kDecline{1};
struct Insurance : Answer {
  static constexpr std::string_view kName = "insurance";
  static std::string action_name(Action action) { return action == kInsure ? "insure" : "decline"; }
};

constexpr Action kHit{0};
constexpr Action kStand{1};
constexpr Action kDouble{2};
constexpr Action kSplit{3};
constexpr Action kSurrender{4};
struct Play : Answer {
  static constexpr std::string_view kName = "play";
  static std::string action_name(Action action) {
    return std::array{"hit", "stand", "double", "split", "surrender"}[action.index()];
  }
};

struct NextRound {
  Seat seat;
};

// One seat's own table.
struct Spot {
  enum class Phase : std::uint8_t { kBetting, kInsuring, kPlaying, kSettled };

  Phase phase = Phase::kBetting;
  int hands_in_play = 0;
  int current = 0;  // The hand that is being played.
  std::array<Hand, kMostHands> hands;
  std::array<Cents, kMostHands> stakes{};
  Hand dealer;  // Its second card lies face down until the round is settled, if it has one so soon.
  Cents insurance = 0;

  int rounds_played = 0;
  Cents net = 0;                  // Stakes that are on the table have been taken off.
  Cents net_before = 0;           // Before this round.
  std::int64_t opening_bets = 0;  // In chips.
  std::uint64_t shuffles = 0;
  Shoe shoe;

  Hand& hand() { return hands[current]; }
  const Hand& hand() const { return hands[current]; }
  bool in_play() const { return phase == Phase::kInsuring || phase == Phase::kPlaying; }
  bool hides_card() const { return in_play() && dealer.size() == 2; }
};

class Blackjack {
 public:
  static constexpr std::string_view kName = "blackjack";
  static constexpr std::string_view kSummary = "come closer to 21 than the dealer, without going over";
  static constexpr Range<int> kSeats{1, 10};
  static constexpr auto kTrace = std::to_array<EventInfo>({{"shuffles", "for"},
                                                           {"is dealt", "hand, bet"},
                                                           {"turns up", "card, for"},
                                                           {"insures"},
                                                           {"hits"},
                                                           {"stands"},
                                                           {"doubles"},
                                                           {"splits"},
                                                           {"surrenders"},
                                                           {"gets", "card"},
                                                           {"shows", "hand, total, for"},
                                                           {"nets", "chips"}});

  using Rules = blackjack::Rules;
  using Event = std::variant<Play, NextRound, Bet, Insurance>;
  using Table = croupier::Table<Blackjack>;
  class View;

  Blackjack(const Rules& rules, int seats) noexcept : rules_(&rules), seats_(SeatSet::first(seats)) {}
  static GameInfo describe(const Rules& rules);

  void start(Table& table);
  void imagine(const View& view, Table& table);
  void on(NextRound next, Table& table);
  void on(Bet bet, Table& table);
  void on(Insurance answer, Table& table);
  void on(Play answer, Table& table);

  View view(Seat seat) const;
  // A stake that is still on the table is no loss.
  Cents score(Seat seat) const { return spots_[seat].in_play() ? spots_[seat].net_before : spots_[seat].net; }
  Value cards() const;

 private:
  Cents chips_left(const Spot& spot) const;
  void ask_bet(Seat seat, Table& table);
  void deal(Seat seat, int bet, Table& table);
  void check_for_blackjacks(Seat seat, Table& table);

  void go_on(Seat seat, Table& table);
  ActionSet legal_plays(const Spot& spot) const;
  void draw_card(Seat seat, Table& table);
  void split(Seat seat, Table& table);

  void play_dealer(Seat seat, Table& table);
  void end_round(Seat seat, Table& table);
  void lose_all(Spot& spot) const;
  void finish(Table& table);

  const Rules* rules_;
  SeatSet seats_;
  SeatSet playing_ = seats_;
  std::uint64_t shuffle_seed_ = 0;  // Each shoe is shuffled from this seed and the shuffle's number.
  PerSeat<Spot> spots_;
};

// A seat sees its own table, apart from the dealer's down card, and remembers the cards since the shuffle.
class Blackjack::View {
 public:
  View(const Blackjack& game, Seat seat) : rules_(game.rules_), spot_(&game.spots_[seat]), seat_(seat) {}

  Seat seat() const { return seat_; }
  const Rules& rules() const { return *rules_; }

  // These two are not valid for the question `bet`, which comes before the cards.
  const Hand& hand() const { return spot_->hand(); }
  Card up_card() const { return spot_->dealer.cards().front(); }

  int rounds_played() const { return spot_->rounds_played; }
  Cents net() const { return spot_->net; }  // Stakes that are on the table have been taken off.

  // How many cards of each value it has seen since the shuffle: [1] counts aces, and [10] tens and pictures.
  std::array<int, kTen + 1> seen() const;
  int unseen() const { return spot_->shoe.left() + (spot_->hides_card() ? 1 : 0); }

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  friend Blackjack;

  const Rules* rules_;
  const Spot* spot_;
  Seat seat_;
};

using View = Blackjack::View;

inline View Blackjack::view(Seat seat) const { return {*this, seat}; }

// What the rules allow on a hand below 21, when the seat has that many hands and enough chips.
inline ActionSet plays_allowed(const Hand& hand, int hands, const Rules& rules) {
  ActionSet legal{kHit, kStand};
  if (hand.size() > 2) return legal;
  const int least = rules.double_on == DoubleOn::k9To11 ? 9 : 10;
  legal.insert_if(rules.double_on == DoubleOn::kAny || Range<int>{least, 11}.contains(hand.total()), kDouble);
  legal.insert_if(hands < rules.max_hands && hand.is_pair(), kSplit);
  legal.insert_if(hands == 1 && rules.surrender, kSurrender);
  if (hands == 1) [[likely]]
    return legal;
  const bool split_ace = value_of(hand.cards().front()) == kAce;
  legal.erase_if(split_ace || !rules.double_after_split, kDouble);
  legal.erase_if(split_ace && !rules.resplit_aces, kSplit);
  legal.erase_if(split_ace && !rules.hit_split_aces, kHit);
  return legal;
}

// The dealer draws to 16, and under `soft_17: hit` to a soft 17.
inline bool dealer_hits(const Hand& hand, const Rules& rules) {
  return hand.total() < 17 + static_cast<int>(rules.soft_17 == Soft17::kHit && hand.is_soft());
}

}  // namespace croupier::blackjack
