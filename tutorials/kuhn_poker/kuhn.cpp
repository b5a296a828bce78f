// Kuhn poker: three cards, two seats, an ante of one chip, and at most one bet of one more.
#include <croupier/framework/card.h>
#include <croupier/framework/plugin.h>
#include <croupier/framework/stock.h>

using namespace croupier;

constexpr std::array kCards{Card(Rank::kJack, Suit::kSpades), Card(Rank::kQueen, Suit::kSpades),
                            Card(Rank::kKing, Suit::kSpades)};
constexpr Action kCheck{0}, kBet{1}, kFold{2}, kCall{3};
constexpr std::array kNames{"check", "bet", "fold", "call"};
constexpr std::array kVerbs{"checks", "bets", "folds", "calls"};

struct Kuhn {
  static constexpr std::string_view kName = "kuhn";
  static constexpr std::string_view kSummary = "the smallest poker in which bluffing pays";
  static constexpr Range<int> kSeats{2, 2};

  struct Rules {};
  struct Move : Answer {
    static constexpr std::string_view kName = "move";
    static std::string action_name(Action action) { return kNames[action.index()]; }
  };
  using Event = std::variant<Move>;

  struct View {  // All that a seat knows.
    Seat seat;
    Card card;
    bool facing_bet;
    Value fields() const { return Value::Map{{"seat", seat}, {"card", card}, {"facing_bet", facing_bet}}; }

    // Optional. With it, Python can train agents for the game.
    void encode(Encoder& out) const {
      out.add_one_of("card", 3, ace_low(card.rank()) - ace_low(Rank::kJack), "a jack, a queen or a king");
      out.add("first", seat == Seat(0) ? 1 : 0, "1 for the seat that acts first", {0, 1});
      out.add("facing_bet", facing_bet ? 1 : 0, "1 if the other seat has bet", {0, 1});
      out.offer_first<Move>(4);
    }
  };

  PerSeat<Card> hands;
  PerSeat<int> won;
  bool bet_made = false;

  Kuhn(const Rules& /*rules*/, int /*seats*/) {}
  static GameInfo describe(const Rules& /*rules*/) {
    return {.score = {"chips", {-2, 2}}, .ranked_by_score = true};
  }
  View view(Seat seat) const { return {seat, hands[seat], bet_made}; }
  int score(Seat seat) const { return won[seat]; }

  void start(Table<Kuhn>& table) {
    Stock stock(kCards);
    for (const Seat seat : table.seats()) {
      hands[seat] = stock.draw(table.deck());
      table.tell({seat}, "is dealt", seat, with("card", hands[seat]));
    }
    ask(Seat(0), table);
  }

  void ask(Seat seat, Table<Kuhn>& table) const {
    table.ask<Move>(seat, bet_made ? ActionSet{kFold, kCall} : ActionSet{kCheck, kBet});
  }

  void on(Move move, Table<Kuhn>& table) {
    table.announce(kVerbs[move.action.index()], move.seat);
    const Seat other = table.seats().after(move.seat);
    if (move.action == kFold) return pay(other, 1, table);
    if (move.action == kBet || (move.action == kCheck && move.seat == Seat(0))) {
      bet_made = move.action == kBet;
      return ask(other, table);
    }
    for (const Seat seat : table.seats()) table.announce("shows", seat, with("card", hands[seat]));
    pay(hands[move.seat] > hands[other] ? move.seat : other, move.action == kCall ? 2 : 1, table);
  }

  void pay(Seat winner, int chips, Table<Kuhn>& table) {
    for (const Seat seat : table.seats()) won[seat] = seat == winner ? chips : -chips;
    table.finish({winner});
  }

  // Optional. With it, `ismcts` can play.
  void imagine(const View& seen, Table<Kuhn>& table) {
    Stock stock(kCards, {&seen.card, 1});
    for (const Seat seat : {seen.seat, table.seats().after(seen.seat)})
      hands[seat] = stock.draw(table.deck());
    bet_made = seen.facing_bet;
    ask(seen.seat, table);
  }
};

// Kuhn's equilibria: the first seat may bluff its jack with any chance up to 1/3.
struct Equilibrium {
  double bluff = 0.2;
  void declare(Options& options) {
    options.add("bluff", bluff, {0, 1.0 / 3}, "the first seat's chance to bet a jack");
  }

  Action decide(const Kuhn::View& view, const Question& /*question*/, Random& random) const {
    const bool first = view.seat == Seat(0);
    const std::array betting{first ? bluff : 1.0 / 3, 0.0, first ? 3 * bluff : 1.0};  // Jack, queen, king.
    const std::array calling{0.0, first ? bluff + 1.0 / 3 : 1.0 / 3, 1.0};
    const int rank = ace_low(view.card.rank()) - ace_low(Rank::kJack);
    if (view.facing_bet) return random.chance(calling[rank]) ? kCall : kFold;
    return random.chance(betting[rank]) ? kBet : kCheck;
  }
};

CROUPIER_PLUGIN(registry) {
  registry.add_game<Kuhn>();
  registry.add_agent<Kuhn, Equilibrium>("equilibrium", "cannot be beaten in the long run");
}
