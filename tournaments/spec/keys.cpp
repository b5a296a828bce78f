#include "croupier/tournaments/spec/keys.h"

#include <algorithm>
#include <limits>

#include "croupier/tournaments/spec/limits.h"

namespace croupier {

const std::vector<std::string>& top_keys() {
  static const std::vector<std::string> kKeys = [] {
    std::vector<std::string> keys = setup_keys();
    keys.insert(keys.end(), {"name", "game", "confidence", "variants", "sweep", "record", "stop", "expect",
                             "tune", "plugins", "on_bot_failure", "rank_by", "metrics", "splits", "charts"});
    return keys;
  }();
  return kKeys;
}

const std::vector<std::string>& setup_keys() {
  static const std::vector<std::string> kKeys{"rules",   "seats",   "games",    "seed",  "format",
                                              "matches", "seating", "reaction", "agents"};
  return kKeys;
}

const std::vector<std::string>& agent_keys() {
  static const std::vector<std::string> kKeys{"name", "type", "params", "reaction", "copies", "team"};
  return kKeys;
}

Schedule::Schedule(Range<int> game_seats)
    : seat_range(game_seats), seats(std::clamp(2, game_seats.min, game_seats.max)) {}

void Schedule::declare(Options& options) {
  options.add("seats", seats, seat_range, "seats at each table");
  options.add("games", games, {1, limits::kGames}, "games in each match, rounded up to whole deals");
  options.add("seed", seed, {0, std::numeric_limits<std::int64_t>::max()}, "picks the deals");
  options.add("format", format, {"round_robin", "gauntlet", "one_vs_many", "random_tables"},
              "who meets whom");
  options.add("matches", tables, {1, limits::kMatches}, "how many random tables");
  options.add(
      "seating", seating, {"rotate", "fixed", "shuffle"},
      "each deal is played in every rotation, or once in the order of the file, or once with random seats");
}

Options run_options(Spec& spec) {
  Options options;
  options.add("confidence", spec.confidence, {0.5, 0.999999}, "the level of intervals and verdicts");
  options.add("rank_by", spec.measure, {kMeasureNames.begin(), kMeasureNames.end()},
              "what agents are ranked and compared by; the default depends on the game");
  options.add("record", spec.record, {"none", "games", "decisions", "events"}, "what to stream to files");
  options.add("on_bot_failure", spec.on_bot_failure, {"stop", "disqualify"},
              "what becomes of a bot that cannot play");
  return options;
}

Options agent_options(Entrant& entrant) {
  Options options;
  options.add("copies", entrant.copies, {1, kMaxSeats},
              "the most seats, or teams, that it takes at one table");
  return options;
}

Options stop_options(Stop& stop, Range<double> gaps) {
  Options options;
  options.add("decided", stop.decided, "end a match once each of its pairs has a verdict");
  options.add("precision", stop.precision, gaps,
              "end it once each pair's interval is within this much either way");
  return options;
}

Options margin_options(double& margin, Range<double> gaps) {
  Options options;
  options.add("margin", margin, gaps, "how far behind it may be");
  return options;
}

Options tuning_options(Tuning& tuning) {
  Options options;
  options.add("budget", tuning.budget, {1000, limits::kGames}, "games in all");
  return options;
}

}  // namespace croupier
