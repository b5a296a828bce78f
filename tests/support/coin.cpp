#include "croupier/tests/support/coin.h"

#include "croupier/framework/registry.h"

namespace croupier::test {
namespace {

constexpr int kStrongest = 20;
constexpr int kStyles = 3;

class Coin {
 public:
  static constexpr std::string_view kName = "coin";
  static constexpr std::string_view kSummary = "a lottery with known odds";
  static constexpr Range<int> kSeats{2, 10};

  struct Rules {
    double contested = 1;
    bool circle = false;
    int teams = 0;
    bool penalties = false;
    void check(int /*seats*/) const {
      if (teams == 1) throw RuleError("teams", "one team has no rival");
    }
    void declare(Options& options) {
      options.add("contested", contested, {0, 1}, "");
      options.add("circle", circle, "");
      options.add("teams", teams, {0, 5}, "");
      options.add("penalties", penalties, "");
    }
  };
  struct View {
    Value fields() const { return Value::Map{}; }
  };
  struct Name : Answer {
    static constexpr std::string_view kName = "name";
    static std::string action_name(Action action) { return std::to_string(action.index()); }
  };
  using Event = std::variant<Name>;

  Coin(const Rules& rules, int /*seats*/) : rules_(&rules) {}
  static GameInfo describe(const Rules& rules) {
    return {.score = {"wins", {0, 1}},
            .metrics = {{"ticket", "", "even from 0 to 9"}},
            .ranked_by_score = rules.penalties,
            .teams = rules.teams,
            .lower_is_better = rules.penalties};
  }

  void start(Table<Coin>& table) { table.ask<Name>(Seat{}, kNames); }

  void on(Name name, Table<Coin>& table) {
    named_[name.seat] = name.action.index();
    if (name.seat.number() < table.seats().size()) return table.ask<Name>(Seat(name.seat.number()), kNames);
    table.measure(0, table.deck().below(10));
    if (table.deck().chance(rules_->contested)) winner_ = draw(table);
    table.finish(highest(table.seats(), [&](Seat seat) { return won(seat); }));
  }

  View view(Seat /*seat*/) const { return {}; }
  int score(Seat seat) const { return won(seat) != rules_->penalties ? 1 : 0; }

 private:
  static constexpr ActionSet kNames = ActionSet::first(kStrongest * kStyles);

  bool won(Seat seat) const {
    return rules_->teams > 0 ? (seat.index() - winner_.index()) % rules_->teams == 0 : seat == winner_;
  }
  int style(Seat seat) const { return named_[seat] % kStyles; }

  Seat draw(Table<Coin>& table) const {
    std::uint64_t mixed = table.deck()();
    PerSeat<int> strengths;
    int total = 0;
    for (const Seat seat : table.seats()) {
      mixed = detail::scramble(mixed + style(seat));
      const bool favored = rules_->circle && (style(seat) + 1) % kStyles == style(table.seats().after(seat));
      total += strengths[seat] = (named_[seat] / kStyles + 1) * (favored ? 3 : 1);
    }
    Seat winner;
    for (int ticket = Random(mixed).below(total); ticket >= strengths[winner];
         winner = table.seats().after(winner)) {
      ticket -= strengths[winner];
    }
    return winner;
  }

  const Rules* rules_;
  PerSeat<int> named_;
  Seat winner_;
};

struct Namer {
  enum class Fault : std::uint8_t { kNone, kThrows, kForfeits, kCheats };
  int strength = 1;
  int style = 0;
  Fault fault = Fault::kNone;

  void declare(Options& options) {
    options.add("strength", strength, {1, kStrongest}, "");
    options.add("style", style, {0, kStyles - 1}, "");
    options.add("fault", fault, {"none", "throws", "forfeits", "cheats"}, "");
  }

  Action decide(const Coin::View& /*view*/, const Question& /*question*/) const {
    if (fault == Fault::kThrows) throw std::runtime_error("out of ideas");
    if (fault == Fault::kForfeits) throw Forfeit("tired", "it went home");
    return fault == Fault::kCheats ? Action(62) : Action((strength - 1) * kStyles + style);
  }
};

}  // namespace

void add_coin(Registry& registry) {
  registry.add_game<Coin>();
  registry.add_agent<Coin, Namer>("namer", "always names the same");
}

}  // namespace croupier::test
