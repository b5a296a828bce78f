// Made-up results of any size, with every part filled in.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier::samples {

inline Estimate around(double mean, double margin) { return {mean, mean - margin, mean + margin}; }

inline std::vector<std::string> numbered(const std::string& stem, int count) {
  std::vector<std::string> names;
  for (int i = 1; i <= count; ++i) names.push_back(stem + std::to_string(i));
  return names;
}

inline MetricSummary metric(const std::string& name, const std::string& unit, double mean,
                            bool modelled = false) {
  MetricSummary summary{.name = name,
                        .unit = unit,
                        .help = "What " + name + " counts.",
                        .count = 10000,
                        .mean = around(mean, mean / 100),
                        .sd = mean / 3,
                        .min = mean / 5,
                        .median = mean * 0.9,
                        .p90 = mean * 1.5,
                        .p99 = mean * 2,
                        .max = mean * 3,
                        .min_game = "1-17",
                        .max_game = "1-42"};
  for (int i = 2; i < 30; ++i) {
    const double count = 1000 * std::exp(-std::pow(std::log(i / 9.0), 2) * 4);
    summary.histogram.push_back(
        {mean * i / 10, mean * (i + 1) / 10, std::llround(count * (1 + std::sin(i) / 10))});
    if (modelled) summary.histogram.back().expected = count;
  }
  return summary;
}

// Earlier agents are stronger, by `spread` from the first to the last.
inline VariantResult variant(const std::vector<std::string>& agents, double spread = 0.25) {
  VariantResult result{.games = 10000,
                       .seats = {{1, around(0.51, 0.007)}, {2, around(0.49, 0.007)}},
                       .metrics = {metric("turns", "turns", 160 * spread), metric("duration", "s", 90)}};
  const int count = static_cast<int>(agents.size());
  const auto edge = [&](int i) { return count == 1 ? 0 : spread * (0.5 - i / (count - 1.0)); };
  for (int i = 0; i < count; ++i) {
    Standing standing{.rank = i + 1,
                      .agent = agents[i],
                      .games = 10000,
                      .rating = around(700 * edge(i), 6),
                      .metrics = {metric("reaction", "ms", 250 - 200 * edge(i), true)}};
    standing.win_rate = around(0.5 + edge(i), 0.009);
    standing.score = around(30 + 40 * edge(i), 1.1);
    for (int games = 16; games < 10000; games *= 2) {
      const double margin = 0.9 / std::sqrt(games);
      standing.convergence.push_back(
          {games, around(0.5 + edge(i) + margin * std::sin(games + i) / 2, margin)});
    }
    result.standings.push_back(standing);
    for (int j = i + 1; j < count; ++j) {
      Pair pair{agents[i], agents[j], 10000, around(edge(i) - edge(j), 0.04), agents[i], 6200, 100, 3700};
      if (pair.difference.low < 0) pair.better.reset();
      if (!pair.better) pair.more_games = 4000;
      result.pairs.push_back(pair);
    }
  }
  result.timelines.push_back(
      {"longest", "1-42", {agents.front(), agents.back()}, {0, 2, 5, 9}, {{7, 6, 3, 0}, {7, 8, 6, 5}}});
  return result;
}

inline Results results(const std::vector<std::string>& agents) {
  const Value::Map tournament{{"game", "snap"},
                              {"rules", Value::Map{{"jokers", true}}},
                              {"seed", 7},
                              {"agents", Value::list_of(agents)}};
  return {.version = "1.2.3",
          .signature = "5eed",
          .tournament = tournament,
          .name = "A sample",
          .game = "snap",
          .confidence = 0.95,
          .score_unit = "points",
          .agents = agents,
          .variants = {variant(agents)}};
}

// A variant for each group at each combination of the values listed for `paths`.
inline Results sweep(const std::vector<std::string>& agents, const Value::Map& paths,
                     const std::vector<std::string>& groups = {""}) {
  Results swept = results(agents);
  swept.variants.clear();
  for (const std::string& group : groups) swept.variants.push_back({.name = group, .group = group});
  for (const Field& path : paths) {
    swept.swept.push_back(path.name);
    std::vector<VariantResult> crossed;
    for (const VariantResult& stem : swept.variants) {
      for (const Value& value : path.value.list()) {
        crossed.push_back(stem);
        crossed.back().name += (stem.name.empty() ? "" : ", ") + path.name + "=" + value.show();
        crossed.back().values.push_back({path.name, value});
      }
    }
    swept.variants = crossed;
  }
  double gain = 0;
  for (VariantResult& point : swept.variants) {
    VariantResult played = variant(agents, 0.25 + gain);
    played.name = point.name;
    played.group = point.group;
    played.values = point.values;
    if (gain > 0)
      played.changes = {{agents[0], "win_rate", around(gain / 2, 0.01)},
                        {"", "turns", around(160 * gain, 0.5)}};
    point = played;
    gain += 0.4 / static_cast<double>(swept.variants.size());
  }
  return swept;
}

}  // namespace croupier::samples
