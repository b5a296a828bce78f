// Best responses in random small games, against trying every pure strategy.
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "croupier/api/croupier.h"

namespace croupier::test {
namespace {

std::uint64_t hash_of(const std::string& text) { return detail::scramble(detail::hash_text(text)); }

// A position of a game that is made up from hashes. Each step is a draw or a choice, which some seats see.
struct Position {
  bool is_over() const { return steps == 4 || (steps > 1 && roll("over") % 6 == 0); }
  bool is_draw() const { return roll("draw") % 3 == 0; }
  int mover() const { return static_cast<int>(roll("mover") % known.size()); }
  int outcomes() const { return is_draw() ? 2 + static_cast<int>(roll("outcomes") % 2) : 2; }
  int score(int seat) const { return static_cast<int>(roll("score" + std::to_string(seat)) % 11) - 5; }

  Position after(int outcome) const {
    Position next{path + std::to_string(outcome), known, steps + 1};
    for (int seat = 0; seat < std::ssize(known); ++seat) {
      if (!is_draw() && seat == mover()) next.known[seat] += "!";
      if ((!is_draw() && seat == mover()) || roll("sees" + std::to_string(seat)) % 2 == 0)
        next.known[seat] += std::to_string(outcome);
    }
    return next;
  }

  std::uint64_t roll(const std::string& what) const { return hash_of(path + what); }

  std::string path;
  std::vector<std::string> known;  // By seat.
  int steps = 0;
};

Position opening(int seed, int seats) {
  return {std::to_string(seed) + ":", std::vector<std::string>(seats)};
}

struct Maze {
  static constexpr std::string_view kName = "maze";
  static constexpr std::string_view kSummary = "a random small game";
  static constexpr Range<int> kSeats{1, 3};

  struct Rules {
    int seed = 0;
    void declare(Options& options) { options.add("seed", seed, {0, 1000}, ""); }
  };
  struct Turn : Answer {
    static constexpr std::string_view kName = "turn";
    static std::string action_name(Action action) { return action.index() == 0 ? "left" : "right"; }
  };
  using Event = std::variant<Turn>;
  struct View {
    std::string known;
    Value fields() const { return Value::Map{{"known", known}}; }
  };

  static GameInfo describe(const Rules& /*rules*/) {
    return {.score = {"points", {-5, 5}}, .ranked_by_score = true};
  }
  Maze(const Rules& rules, int seats) : position(opening(rules.seed, seats)) {}

  void start(Table<Maze>& table) {
    while (!position.is_over() && position.is_draw())
      position = position.after(table.deck().below(position.outcomes()));
    position.is_over() ? table.finish(table.seats())
                       : table.ask<Turn>(Seat(position.mover()), ActionSet::first(2));
  }
  void on(Turn turn, Table<Maze>& table) {
    position = position.after(turn.action.index());
    start(table);
  }
  View view(Seat seat) const { return {position.known[seat.index()]}; }
  int score(Seat seat) const { return position.score(seat.index()); }

  Position position;
};

double chance_to_go_right(const std::string& known) { return static_cast<double>(hash_of(known) % 5) / 4; }

struct Wanderer {
  static Chances decide(const Maze::View& view, const Question& /*question*/) {
    const double right = chance_to_go_right(view.known);
    return {{Action(0), 1 - right}, {Action(1), right}};
  }
};

// The seat goes right as `own` says, and otherwise every seat plays as the wanderer does.
double value_of(const Position& position, int seat, const std::map<std::string, double>& own) {
  if (position.is_over()) return position.score(seat);
  const std::string& known = position.known[position.mover()];
  const double right =
      position.mover() == seat && own.contains(known) ? own.at(known) : chance_to_go_right(known);
  double value = 0;
  for (int outcome = 0; outcome < position.outcomes(); ++outcome) {
    const double chance = position.is_draw() ? 1.0 / position.outcomes() : outcome == 1 ? right : 1 - right;
    if (chance > 0) value += chance * value_of(position.after(outcome), seat, own);
  }
  return value;
}

void list_situations(const Position& position, int seat, std::set<std::string>& found) {
  if (position.is_over()) return;
  if (!position.is_draw() && position.mover() == seat) found.insert(position.known[seat]);
  for (int outcome = 0; outcome < position.outcomes(); ++outcome)
    list_situations(position.after(outcome), seat, found);
}

double best_gain(const Position& start, int seat, const std::set<std::string>& situations) {
  double best = -5;
  for (unsigned strategy = 0; strategy < 1U << situations.size(); ++strategy) {
    std::map<std::string, double> own;
    for (const std::string& known : situations) own.emplace(known, strategy >> own.size() & 1);
    best = std::max(best, value_of(start, seat, own));
  }
  return best - value_of(start, seat, {});
}

TEST(BestResponse, IsTheBestOfAllPureStrategiesInRandomGames) {
  Registry registry;
  registry.add_game<Maze>();
  registry.add_agent<Maze, Wanderer>("wanderer", "");
  int checked = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const int seats = 1 + seed % 3;
    std::vector<std::set<std::string>> situations(seats);
    for (int seat = 0; seat < seats; ++seat) list_situations(opening(seed, seats), seat, situations[seat]);
    if (std::ranges::any_of(situations, [](const auto& own) { return own.size() > 9; })) continue;
    double gains = 0;
    std::int64_t sets = 0;
    for (int seat = 0; seat < seats; ++seat) {
      gains += best_gain(opening(seed, seats), seat, situations[seat]);
      sets += std::ssize(situations[seat]);
    }
    const Source source = Source::text("{game: maze, agents: [wanderer]}")
                              .set("seats", std::to_string(seats))
                              .set("rules.seed", std::to_string(seed));
    const SolvedVariant solved = solve(load(source, registry), {.precision = 1}).variants.at(0);
    EXPECT_EQ(solved.information_sets, sets) << seed;
    EXPECT_NEAR(solved.agents.at(0).exploitability, gains / seats, 1e-12) << seed;
    EXPECT_TRUE(solved.agents.at(0).exact);
    ++checked;
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace croupier::test
