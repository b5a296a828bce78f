#include "croupier/tournaments/play/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/analysis.h"

namespace croupier {
namespace {

constexpr std::size_t kMostPoints = 1000;

// Takes a point whenever a hand changes. A long game keeps every second point, then every fourth, and so on.
class TimelineMaker {
 public:
  explicit TimelineMaker(Timeline& timeline) : timeline_(&timeline) {}

  void watch(const AnyTable& table) {
    if (!table.cards_held(Seat{})) return;
    std::vector<int> held;
    for (const Seat seat : table.seats()) held.push_back(*table.cards_held(seat));
    const bool changed = held != std::exchange(held_, held);
    if (!table.over() && (!changed || changes_++ % stride_ != 0)) return;
    timeline_->cards.resize(held.size());
    if (timeline_->seconds.size() == kMostPoints) thin();
    timeline_->seconds.push_back(to_seconds(table.now()));
    for (std::size_t i = 0; i < held.size(); ++i) timeline_->cards[i].push_back(held[i]);
  }

 private:
  void thin() {
    const auto halve = [](auto& series) {
      for (std::size_t i = 0; i < kMostPoints / 2; ++i) series[i] = series[2 * i];
      series.resize(kMostPoints / 2);
    };
    halve(timeline_->seconds);
    std::ranges::for_each(timeline_->cards, halve);
    stride_ *= 2;
  }

  Timeline* timeline_;
  std::vector<int> held_;
  std::int64_t changes_ = 0;
  std::int64_t stride_ = 1;
};

struct ExtremeGame {
  const char* label;
  std::string id;
  double seconds;
};

// A variant with a bot has none, because a bot should see only the games of the run, and may not play a game
// the same way twice.
std::vector<ExtremeGame> extreme_games(const Variant& variant, const VariantResult& result) {
  const MetricSummary* duration = find_metric(result, "", kDuration);
  if (!bots_among(variant.members()).empty() || duration == nullptr || duration->count == 0) return {};
  return {{"shortest", duration->min_game, duration->min}, {"longest", duration->max_game, duration->max}};
}

}  // namespace

GameId read_game_id(const std::string& id) {
  if (const std::optional<GameId> game = GameId::parse(fold_name(id))) return *game;
  throw InputError(
      "",
      fmt::format("{} is not a game id; write one like v1m1g17, for variant 1, match 1, game 17", quote(id)));
}

GameId find_game(const Spec& spec, const std::string& id) {
  const GameId game = read_game_id(id);
  const auto check = [&](std::int64_t index, std::int64_t count, const char* owner, const char* one,
                         const char* many) {
    if (index < count) return;
    throw InputError("",
                     fmt::format("there is no game {}: {} has {}", id, owner, count_of(count, one, many)));
  };
  check(game.variant, std::ssize(spec.variants), "the tournament", "variant", "variants");
  const std::vector<Match>& matches = spec.variants[game.variant].matches;
  check(game.match, std::ssize(matches), "that variant", "match", "matches");
  check(game.game, matches[game.match].deals * matches[game.match].rotations, "that match", "game", "games");
  return game;
}

MatchTable table_for(const Variant& variant, const GameId& id, const StopFlag* stop) {
  MatchTable table(variant, variant.matches[id.match], stop);
  table.choose_game(id.game);
  return table;
}

PlayedGame play_again(const Spec& spec, const GameId& id, const Watchers& watchers, const StopFlag* stop,
                      const std::optional<StoredMoves>& stored) {
  const Variant variant = stored ? repeating(*stored, spec.variants[id.variant]) : spec.variants[id.variant];
  MatchTable table = table_for(variant, id, stop);
  PlayedGame game{.timeline = {.game = id.text(), .agents = agents_at(table)}};
  TimelineMaker maker(game.timeline);
  const auto on_step = [&](const AnyTable& seen) {
    maker.watch(seen);
    if (watchers.on_step) watchers.on_step(seen);
  };
  game.outcome = table.play({watchers.on_event, on_step});
  if (const Fault* fault = table.driver().last_fault()) game.fault = fault->detail;
  game.end = describe_end(game.outcome, table);
  game.rows = Recorder(spec, id.variant).rows(id, game.outcome, table);
  return game;
}

bool plays_as_stored(const Spec& spec, int variant, const VariantResult& stored) {
  return std::ranges::all_of(extreme_games(spec.variants[variant], stored), [&](const ExtremeGame& game) {
    return to_seconds(play_again(spec, find_game(spec, game.id)).outcome.duration) == game.seconds;
  });
}

void add_timelines(const Spec& spec, Results& results, const StopFlag* stop) {
  for (std::size_t i = 0; i < std::min(results.variants.size(), kDetailedVariants); ++i) {
    if (!spec.variants[i].game->make_table()->cards_held(Seat{})) continue;
    for (const ExtremeGame& game : extreme_games(spec.variants[i], results.variants[i])) {
      Timeline& timeline = results.variants[i].timelines.emplace_back(
          play_again(spec, find_game(spec, game.id), {}, stop).timeline);
      timeline.label = game.label;
    }
  }
}

}  // namespace croupier
