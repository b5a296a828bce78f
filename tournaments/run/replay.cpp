#include "croupier/tournaments/run/replay.h"

#include <algorithm>

#include <fmt/core.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier {
namespace {

constexpr std::size_t kVariantsWithTimelines = 24;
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

}  // namespace

GameId find_game(const Spec& spec, const std::string& id) {
  const std::optional<GameId> game = GameId::parse(fold_name(id));
  if (!game) {
    throw InputError(
        "", fmt::format("{} is no game id; they look like v1m1g17: variant 1, match 1, game 17", quote(id)));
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

Replay replay(const Spec& spec, const GameId& id, const WatchReplay& watch) {
  const Variant& variant = spec.variants[id.variant];
  const Match& match = variant.matches[id.match];
  Replay result{.timeline = {.game = id.text()}};
  std::vector<std::string>& agents = result.timeline.agents;
  TimelineMaker maker(result.timeline);
  MatchTable table(variant, match);
  table.choose_deal(id.game / match.rotations);
  result.outcome = table.play_watched(static_cast<int>(id.game % match.rotations), [&](const AnyTable& seen) {
    if (agents.empty()) {
      for (const Seat seat : seen.seats()) agents.push_back(table.entrant_at(seat).name);
    }
    maker.watch(seen);
    if (watch) watch(seen, agents);
  });
  result.fault = table.fault();
  return result;
}

void add_timelines(const Spec& spec, Results& results) {
  for (std::size_t i = 0; i < std::min(results.variants.size(), kVariantsWithTimelines); ++i) {
    VariantResult& variant = results.variants[i];
    const MetricSummary& duration = variant.metrics.back();
    if (duration.count == 0 || !spec.variants[i].game->make_table()->cards_held(Seat{})) continue;
    for (const auto& [label, id, seconds] : {std::tuple("shortest", duration.min_game, duration.min),
                                             std::tuple("longest", duration.max_game, duration.max)}) {
      Replay again = replay(spec, find_game(spec, id));
      // A bot that is not deterministic plays another game, which is not the one to show.
      if (again.fault || to_seconds(again.outcome.duration) != seconds) continue;
      again.timeline.label = label;
      variant.timelines.push_back(std::move(again.timeline));
    }
  }
}

}  // namespace croupier
