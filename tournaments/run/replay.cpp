#include "croupier/tournaments/run/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/support/counts.h"
#include "croupier/framework/support/text.h"
#include "croupier/tournaments/run/recorder.h"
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
  const bool has_bot = std::ranges::any_of(variant.entrants, &Entrant::has_bot);
  if (has_bot || result.metrics.empty() || result.metrics.back().count == 0) return {};
  const MetricSummary& duration = result.metrics.back();
  return {{"shortest", duration.min_game, duration.min}, {"longest", duration.max_game, duration.max}};
}

MatchTable table_for(const Spec& spec, const GameId& id, const StopFlag* stop,
                     const MatchTable::Wrap& wrap = {}) {
  const Variant& variant = spec.variants[id.variant];
  MatchTable table(variant, variant.matches[id.match], stop, wrap);
  table.choose_game(id.game);
  return table;
}

}  // namespace

GameId find_game(const Spec& spec, const std::string& id) {
  const std::optional<GameId> game = GameId::parse(fold_name(id));
  if (!game) {
    throw InputError(
        "", fmt::format("{} is not a game id; write one like v1m1g17, for variant 1, match 1, game 17",
                        quote(id)));
  }
  const auto check = [&](std::int64_t index, std::int64_t count, const char* owner, const char* one,
                         const char* many) {
    if (index < count) return;
    throw InputError("",
                     fmt::format("there is no game {}: {} has {}", id, owner, count_of(count, one, many)));
  };
  check(game->variant, std::ssize(spec.variants), "the tournament", "variant", "variants");
  const std::vector<Match>& matches = spec.variants[game->variant].matches;
  check(game->match, std::ssize(matches), "that variant", "match", "matches");
  check(game->game, matches[game->match].deals * matches[game->match].rotations, "that match", "game",
        "games");
  return *game;
}

std::vector<std::string> seating_of(const Spec& spec, const GameId& id) {
  const MatchTable table = table_for(spec, id, nullptr);
  std::vector<std::string> agents;
  for (const Seat seat : SeatSet::first(spec.variants[id.variant].game->seats()))
    agents.push_back(table.entrant_at(seat).name);
  return agents;
}

PlayedGame play_again(const Spec& spec, const GameId& id, const Watchers& watchers, const StopFlag* stop,
                      const std::optional<StoredMoves>& stored) {
  PlayedGame game{.timeline = {.game = id.text(), .agents = seating_of(spec, id)}};
  TimelineMaker maker(game.timeline);
  const auto on_step = [&](const AnyTable& seen) {
    maker.watch(seen);
    if (watchers.on_step) watchers.on_step(seen);
  };
  MatchTable table = table_for(spec, id, stop, stored ? repeat_moves(*stored) : nullptr);
  game.outcome = table.play({watchers.on_event, on_step});
  game.fault = table.fault();
  GameRows(spec, id.variant).append(id, game.outcome, table, game.rows);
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
