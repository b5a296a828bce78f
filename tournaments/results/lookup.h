// Finding one's way in results. Each `find` gives null for what is not there.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "croupier/framework/game_info.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

inline Estimate negated(const Estimate& estimate) { return {-estimate.mean, -estimate.high, -estimate.low}; }

// How far a pair's first agent is ahead of its second, whichever way the measure runs.
inline Estimate lead_of(const Results& results, const Pair& pair) {
  return results.lower_is_better ? negated(pair.difference) : pair.difference;
}

// Whether a lead is told as what the agent wins, which is half the difference between the two scores.
inline bool leads_are_winnings(const Results& results, const VariantResult& variant) {
  return variant.zero_sum && results.measure == Measure::kScore && !results.lower_is_better;
}

inline Estimate halved(const Estimate& estimate) {
  return {estimate.mean / 2, estimate.low / 2, estimate.high / 2};
}

// Whether a pair lacks a verdict for want of games, and not because it is close.
inline bool has_too_few_games(const Pair& pair) {
  constexpr std::int64_t kFewGames = 30;
  return !pair.better && (pair.games < kFewGames || std::max(pair.wins, pair.losses) == pair.games);
}

// Whether the measure says anything of an agent that has no rival. Against itself, it just wins an even
// share.
inline bool tells_of_one_alone(const Results& results) {
  return results.measure != Measure::kWinRate || results.cooperative;
}

// Ratings count wins, so they are shown only where wins are the measure.
inline bool shows_ratings(const Results& results, const VariantResult& variant) {
  return results.measure == Measure::kWinRate &&
         std::ranges::any_of(variant.standings,
                             [](const Standing& s) { return std::isfinite(s.rating.mean); });
}

inline const Standing* find_standing(const VariantResult& variant, const std::string& agent) {
  const auto standing = std::ranges::find(variant.standings, agent, &Standing::agent);
  return standing == variant.standings.end() ? nullptr : &*standing;
}

inline std::vector<SplitRow> rows_of(const VariantResult& variant, const std::string& agent,
                                     const std::string& split) {
  const Standing* standing = find_standing(variant, agent);
  return standing != nullptr && standing->splits.contains(split) ? standing->splits.at(split)
                                                                 : std::vector<SplitRow>();
}

// In these two, an empty `agent` stands for the game itself.
inline const MetricSummary* find_metric(const VariantResult& variant, const std::string& agent,
                                        const std::string& name) {
  const Standing* standing = find_standing(variant, agent);
  if (!agent.empty() && standing == nullptr) return nullptr;
  const std::vector<MetricSummary>& metrics = agent.empty() ? variant.metrics : standing->metrics;
  const auto metric = std::ranges::find(metrics, name, &MetricSummary::name);
  return metric == metrics.end() ? nullptr : &*metric;
}

// The names of what the tournament asked for under "metrics" or "splits".
inline std::vector<std::string> names_under(const char* key, const Results& results) {
  std::vector<std::string> names;
  const Value* entries = results.tournament.is_map() ? results.tournament.find(key) : nullptr;
  for (const Value& entry : entries != nullptr && entries->is_list() ? entries->list() : Value::List{}) {
    const Value* name = entry.is_map() ? entry.find("name") : &entry;
    if (const auto* text = name ? std::get_if<std::string>(&name->data()) : nullptr) names.push_back(*text);
  }
  return names;
}

// A game without time still has a `duration`, which is always 0 and not worth showing.
inline bool is_timeless(const MetricSummary& metric) { return metric.name == kDuration && metric.max == 0; }

// Whether these took more than one value among them.
inline bool varies(const std::vector<const MetricSummary*>& metrics) {
  return std::ranges::any_of(metrics, [&](const MetricSummary* one) {
    return one->min != one->max || one->min != metrics.front()->min;
  });
}

inline const Change* find_change(const VariantResult& variant, const std::string& agent,
                                 const std::string& figure) {
  const auto change = std::ranges::find_if(
      variant.changes, [&](const Change& one) { return one.agent == agent && one.figure == figure; });
  return change == variant.changes.end() ? nullptr : &*change;
}

}  // namespace croupier
