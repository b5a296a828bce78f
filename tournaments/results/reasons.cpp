#include "croupier/tournaments/results/reasons.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/text.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier {
namespace {

bool has_edges(const VariantResult& variant) {
  return !variant.seats.empty() && std::isfinite(variant.seats.front().edge.mean);
}

const SeatResult& furthest_seat(const VariantResult& variant) {
  return *std::ranges::max_element(variant.seats, {},
                                   [](const SeatResult& seat) { return std::abs(seat.edge.mean); });
}

// "seat 1 does better than the average by 2.1 ± 0.4 points of win rate"
std::string show_edge(const Results& results, const SeatResult& seat) {
  const Estimate size = seat.edge.mean < 0 ? negated(seat.edge) : seat.edge;
  return fmt::format("{} {} does {} than the average by {} {}", results.teams ? "the team of seat" : "seat",
                     seat.seat, (seat.edge.mean > 0) != results.lower_is_better ? "better" : "worse",
                     show_estimate(size, difference_style(style_of(results.measure))),
                     unit_of_gap(results.measure, results.score_unit));
}

}  // namespace

std::string fairness(const Results& results, const VariantResult& variant) {
  if (!has_edges(variant)) return {};
  if (!variant.seats_differ()) {
    double most = 0;
    for (const SeatResult& seat : variant.seats) most = std::max({most, seat.edge.high, -seat.edge.low});
    return fmt::format("The seats are not proven to differ. None is more than {} {} from their average.",
                       show_mean({most, 0, 2 * most}, difference_style(style_of(results.measure))),
                       unit_of_gap(results.measure, results.score_unit));
  }
  std::vector<SeatResult> proven;
  std::ranges::copy_if(variant.seats, std::back_inserter(proven),
                       [](const SeatResult& seat) { return decides(seat.edge); });
  if (proven.empty()) return {};
  const auto [lowest, highest] =
      std::ranges::minmax(proven, {}, [](const SeatResult& seat) { return seat.edge.mean; });
  const bool has_both = variant.seats.size() > 2 && lowest.edge.mean < 0 && highest.edge.mean > 0;
  const SeatResult& main = variant.seats.size() == 2 ? variant.seats.front()
                           : highest.edge.mean > 0   ? highest
                                                     : lowest;
  return fmt::format("The seats differ: {}{}.", show_edge(results, main),
                     has_both ? ", and " + show_edge(results, lowest) : "");
}

std::string fairness(const Results& results) {
  std::vector<const VariantResult*> known;
  for (const VariantResult& variant : results.variants) {
    if (has_edges(variant)) known.push_back(&variant);
  }
  if (known.size() < 2) return {};
  const auto unfair = std::ranges::count_if(known, &VariantResult::seats_differ);
  if (unfair == 0) return "The seats are not proven to differ in any variant.";
  const VariantResult& fairest = *std::ranges::min(
      known, {}, [](const VariantResult* variant) { return std::abs(furthest_seat(*variant).edge.mean); });
  return fmt::format(
      "The seats are proven to differ in {} of {} variants. They came closest to even in {}, where {}.",
      unfair, known.size(), fairest.name, show_edge(results, furthest_seat(fairest)));
}

std::vector<SplitRow> ranked_rows(const Results& results, const Standing& standing,
                                  const std::string& split) {
  const auto found = standing.splits.find(split);
  if (found == standing.splits.end()) return {};
  std::vector<SplitRow> rows = found->second;
  std::erase_if(rows, [](const SplitRow& row) { return std::isnan(row.measure.mean); });
  std::ranges::stable_sort(rows, {}, [&](const SplitRow& row) {
    return results.lower_is_better ? row.measure.mean : -row.measure.mean;
  });
  return rows;
}

std::string news_of_mix(const VariantResult& variant) {
  if (variant.mix.empty() || !(variant.mix.front().share.high < 1)) return {};
  const std::string& leader = variant.mix.front().agent;
  for (const MixRow& row : variant.mix) {
    if (row.share.low == 1)
      return fmt::format(
          "{} leads only because of who else entered. {} beats every other agent, so it is the whole Nash "
          "mix.",
          leader, row.agent);
  }
  return fmt::format(
      "The standings depend on who entered, and {} is not the best choice against every rival. No agent "
      "beats this "
      "mix of them, which more copies of an agent would not change.",
      leader);
}

std::string show_against_mix(const Results& results, const VariantResult& variant, const MixRow& row) {
  return show_number(row.against_mix / (leads_are_winnings(results, variant) ? 2 : 1),
                     difference_style(style_of(results.measure)));
}

}  // namespace croupier
