// Video poker: five-card draw against a paytable. Every seat plays alone, on its own copy of the same decks.
#pragma once

#include <variant>

#include "croupier/framework/any_game.h"
#include "croupier/framework/game.h"
#include "croupier/games/video_poker/rules.h"

namespace croupier::video_poker {

constexpr int kHolds = 1 << kHandSize;

// Which cards to keep: bit i of the action stands for the card dealt i-th.
struct Hold : Answer {
  static constexpr std::string_view kName = "hold";
  static bool keeps(Action action, int position) { return (action.index() >> position & 1) != 0; }
  static Action keeping(CardSet cards, const Hand& hand) {
    int bits = 0;
#pragma GCC unroll 5
    for (int i = 0; i < kHandSize; ++i) bits |= static_cast<int>(cards.contains(hand.cards[i])) << i;
    return Action(bits);
  }
  static std::string action_name(Action action);  // Such as "hold 1 2 5" or "hold none".
};

// This is asked before each hand if the rules allow more than one bet.
constexpr Action kBet{0};
struct Bet : AnswerWithAmount {
  static constexpr std::string_view kName = "bet";
  static constexpr ActionSet kWithAmount{kBet};
  static std::string action_name(Action) { return "bet"; }
};

class VideoPoker {
 public:
  static constexpr std::string_view kName = "video_poker";
  static constexpr std::string_view kSummary = "five-card draw against a paytable";
  static constexpr Range<int> kSeats{1, 10};
  static constexpr auto kTrace =
      std::to_array<EventInfo>({{"is dealt", "hand, bet"}, {"draws to", "hand, kind, paid"}});

  using Rules = video_poker::Rules;
  using Event = std::variant<Hold, Bet>;
  using Table = croupier::Table<VideoPoker>;
  class View;

  VideoPoker(const Rules& rules, int seats) noexcept : rules_(&rules), seats_(SeatSet::first(seats)) {}
  static GameInfo describe(const Rules& rules);
  static Value solve(const Rules& rules, const SolveRequest& request);

  void start(Table& table);
  void imagine(const View& view, Table& table);
  void on(Bet bet, Table& table);
  void on(Hold hold, Table& table);

  View view(Seat seat) const;
  Cents score(Seat seat) const { return players_[seat].net; }
  Value cards() const;

 private:
  struct Player {
    Hand hand;
    Hand next_cards;  // The top of its deck.
    int hands_played = 0;
    int bet = 0;  // It is 0 until the seat has bet on this hand.
    Cents net = 0;
    std::int64_t all_bets = 0;
    std::array<int, kKinds> ended_with{};
  };

  bool can_bet(const Player& player) const;
  bool has_reached_goal(const Player& player) const;
  void begin_hand(Seat seat, Table& table);
  void deal(Seat seat, int bet, Table& table);
  void lose_all(Player& player) const;
  void finish(Table& table);

  const Rules* rules_;
  SeatSet seats_;
  SeatSet playing_ = seats_;
  std::uint64_t shuffle_seed_ = 0;  // Each hand's deck is shuffled from this seed and the hand's number.
  PerSeat<Player> players_;
};

// A seat sees its own cards and chips, and nothing of the others.
class VideoPoker::View {
 public:
  View(const VideoPoker& game, Seat seat) : rules_(game.rules_), player_(&game.players_[seat]), seat_(seat) {}

  Seat seat() const { return seat_; }
  const Rules& rules() const { return *rules_; }
  const Hand& hand() const { return player_->hand; }
  int bet() const { return player_->bet; }  // It is 0 for the question `bet`, and there is then no hand yet.
  int hands_played() const { return player_->hands_played; }
  Cents net() const { return player_->net; }  // Its winnings so far, not counting this hand's bet.

  // The action that keeps these cards of the hand.
  Action hold(CardSet cards) const { return Hold::keeping(cards, hand()); }

  Value fields() const;
  void encode(Encoder& out) const;

 private:
  const Rules* rules_;
  const Player* player_;
  Seat seat_;
};

using View = VideoPoker::View;

inline View VideoPoker::view(Seat seat) const { return {*this, seat}; }

}  // namespace croupier::video_poker
