#include "croupier/tournaments/results/findings.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/measure.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/exploits.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier {
namespace {

std::string show_gap(const Results& results, const Estimate& gap) {
  return show_estimate(gap, difference_style(style_of(results.measure))) + " " +
         unit_of_gap(results.measure, results.score_unit);
}

// Readers take 50% for even, so any other even share is stated. This returns `before`, the words, and
// `after`.
std::string even_share(const Results& results, const VariantResult& variant, const char* before,
                       const char* after) {
  const auto sides = static_cast<double>(variant.seats.size());
  if (results.measure != Measure::kWinRate || sides <= 2) return {};
  return fmt::format("{} even share is {}{}", before, show_number(1 / sides, Style::kPercent), after);
}

std::string show_measure(const Results& results, const VariantResult& variant, const Standing& standing) {
  const std::string before = info_of(results.measure).mean;
  return before + show_estimate(standing[results.measure], style_of(results.measure)) +
         (before.empty() ? " " + unit_of_gap(results.measure, results.score_unit)
                         : even_share(results, variant, " (an", ")"));
}

std::string show_metric(const MetricSummary& metric) {
  return show_metric_mean(metric) + (metric.rate ? "" : " " + metric.unit);
}

// With nobody to compare, the answer is the agent's headline figure, or else the game's first metric.
std::string lone_answer(const Results& results, const VariantResult& variant) {
  const Standing& lone = variant.standings.front();
  if (results.cooperative)
    return fmt::format("A table of {} gets {}.", lone.agent, show_measure(results, variant, lone));
  for (const MetricSummary& metric : lone.metrics) {
    if (metric.headline && metric.count > 0) {
      return fmt::format("{} has {} {} of {}.", lone.agent,
                         metric.name.find_first_of("aeiou") == 0 ? "an" : "a", metric.name,
                         show_metric(metric));
    }
  }
  if (variant.metrics.empty() || variant.metrics.front().count == 0) return "No game was finished.";
  if (is_timeless(variant.metrics.front())) {
    return fmt::format("{} scores {} {}.", lone.agent, show_estimate(lone.score, Style::kPlain),
                       unit_of_gap(Measure::kScore, results.score_unit));
  }
  const std::string unfinished = unfinished_share(variant);
  return fmt::format("A game averages {}{}.", show_metric(variant.metrics.front()),
                     unfinished.empty() ? "" : " (" + unfinished + ", and left out)");
}

std::string field_answer(const Results& results, const VariantResult& variant) {
  const Standing& best = variant.standings.front();
  const auto beaten = std::ranges::count(variant.pairs, best.agent, &Pair::better);
  const auto met = std::ranges::count_if(
      variant.pairs, [&](const Pair& pair) { return pair.a == best.agent || pair.b == best.agent; });
  const bool tied = variant.standings[1].rank == best.rank;
  const std::string lead = variant.ranks_adjusted
                               ? best.agent + " ranks first once its opponents are allowed for"
                               : best.agent + (tied ? " shares the lead, with " : " leads with ") +
                                     show_measure(results, variant, best);
  if (met == 0) return lead + ". The agents shared no table, so no pair has a verdict.";
  for (const Pair& pair : variant.pairs) {
    if ((pair.a == best.agent || pair.b == best.agent) && pair.better && pair.better != best.agent)
      return fmt::format("{}, but {}", lead, verdict(results, variant, pair));
  }
  const bool met_all = met + 1 == std::ssize(variant.standings);
  const std::string others =
      met == 1 ? "only agent that it met" : count_of(met, "other") + (met_all ? "" : " that it met");
  const std::string claim =
      beaten == 0
          ? (met > 1 ? "is not proven better than any of the " : "is not proven better than the ") + others
      : beaten == met ? "beats " + std::string(met > 1 ? "each of the " : "the ") + others
                      : fmt::format("is proven better than {} of the {}", beaten, others);
  return fmt::format("{}, and {}.", lead, claim);
}

const Estimate* find_measure(const Results& results, const VariantResult& variant, const std::string& agent) {
  const Standing* found = find_standing(variant, agent);
  return found == nullptr ? nullptr : &(*found)[results.measure];
}

// The agent whose measure differs most from one variant to another; of equals, the first.
std::string most_moved(const Results& results) {
  std::string chosen;
  double widest = -1;
  for (const std::string& agent : results.agents) {
    double least = kUnknown;
    double most = kUnknown;
    for (const VariantResult& variant : results.variants) {
      const Estimate* estimate = find_measure(results, variant, agent);
      least = std::fmin(least, estimate ? estimate->mean : kUnknown);
      most = std::fmax(most, estimate ? estimate->mean : kUnknown);
    }
    if (most - least > widest + 1e-6) {  // More than the rounding of stored figures.
      chosen = agent;
      widest = most - least;
    }
  }
  return chosen;
}

// The one figure that sums up a variant: `agent`'s measure, or a lone agent's leading metric.
struct Summary {
  std::string subject;
  std::string unit;
  Style style = Style::kPlain;
  Estimate estimate;
  std::string remark{};  // It follows the variant's name.
};

Summary summarize(const Results& results, const VariantResult& variant, const std::string& agent) {
  if (variant.standings.empty()) return {};
  if (results.agents.size() > 1 || results.cooperative) {
    const Estimate* estimate = find_measure(results, variant, agent);
    return {fmt::format("the {} of {}", words_for(results.measure), agent),
            results.measure == Measure::kScore ? results.score_unit : "", style_of(results.measure),
            estimate ? *estimate : Estimate{}, even_share(results, variant, "; an", "")};
  }
  const auto& own = variant.standings.front().metrics;
  const auto headline = std::ranges::find_if(own, &MetricSummary::headline);
  if (headline == own.end() && variant.metrics.empty()) return {};
  const MetricSummary& metric = headline != own.end() ? *headline : variant.metrics.front();
  const Estimate mean = is_constant(metric) ? Estimate{metric.mean.mean} : metric.mean;
  if (metric.unit == metric.name) return {"the mean number of " + metric.name, "", Style::kPlain, mean};
  return {"the mean " + metric.name, metric.unit, style_of(metric), mean};
}

}  // namespace

std::string verdict(const Results& results, const VariantResult& variant, const Pair& pair) {
  const bool winnings = leads_are_winnings(results, variant);
  const Estimate gap = winnings ? halved(pair.difference) : lead_of(results, pair);
  if (pair.better) {
    const bool first = pair.better == pair.a;
    return fmt::format("{} beats {}{} {}.", *pair.better, first ? pair.b : pair.a,
                       winnings ? ", winning" : " by", show_gap(results, first ? gap : negated(gap)));
  }
  if (has_too_few_games(pair)) {
    return fmt::format("Too few games to judge {} against {}: it was ahead in {} of {}, and behind in {}.",
                       pair.a, pair.b, pair.wins, count_of(pair.games, "game"), pair.losses);
  }
  const std::string more = pair.more_games ? fmt::format(" If that gap is real, a verdict takes about {}.",
                                                         count_of(*pair.more_games, "more game"))
                                           : "";
  return fmt::format("{} against {} is too close to call: {}{}.{}", pair.a, pair.b, gap.mean > 0 ? "+" : "",
                     show_gap(results, gap), more);
}

std::string answer(const Results& results, const VariantResult& variant) {
  if (variant.games == 0 || variant.standings.empty()) return "No game was played.";
  if (variant.standings.size() == 1) return lone_answer(results, variant);
  if (variant.standings.size() == 2 && variant.pairs.size() == 1)
    return verdict(results, variant, variant.pairs[0]) + even_share(results, variant, " An", " a seat.");
  return field_answer(results, variant);
}

bool is_about_seats(const Results& results) {
  return results.agents.size() == 1 && results.variants.size() > 1 && !fairness(results).empty();
}

std::string answer(const Results& results) {
  if (is_exploit(results)) return exploit_verdicts(results);
  if (results.variants.size() == 1) return answer(results, results.variants.front());
  const std::string agent = most_moved(results);
  std::vector<std::pair<const VariantResult*, Summary>> known;
  for (const VariantResult& variant : results.variants) {
    Summary summary = summarize(results, variant, agent);
    if (std::isfinite(summary.estimate.mean)) known.emplace_back(&variant, std::move(summary));
  }
  if (known.empty()) return "No game was finished.";
  const std::string seats = is_about_seats(results) ? " " + fairness(results) : "";
  if (!seats.empty() && std::ranges::all_of(results.variants.front().metrics, is_timeless))
    return seats.substr(1);
  const auto [least, most] =
      std::ranges::minmax_element(known, {}, [](const auto& entry) { return entry.second.estimate.mean; });
  const auto show = [](const auto& entry) {
    const auto& [variant, summary] = entry;
    const std::string unfinished = unfinished_share(*variant);
    return fmt::format("{}{}{} ({}{}{}{})", show_estimate(summary.estimate, summary.style),
                       summary.unit.empty() ? "" : " ", summary.unit, variant->name, summary.remark,
                       unfinished.empty() ? "" : "; ", unfinished);
  };
  if (known.size() == 1) return fmt::format("So far, {} is {}.", least->second.subject, show(*least));
  return fmt::format("Over {}, {} runs from {} to {}.{}", count_of(std::ssize(results.variants), "variant"),
                     least->second.subject, show(*least), show(*most), seats);
}

std::string adjusted_ranks_note(const Results& results) {
  return fmt::format(
      "The agents met different opponents, so they are ranked by {}, and not by their averages.",
      results.measure == Measure::kWinRate ? "Elo rating" : "their leads over each other");
}

std::string endings(const VariantResult& variant) {
  std::map<std::string, std::int64_t> matches;
  for (const MatchResult& match : variant.matches) ++matches[match.ended];
  if (matches["decided"] + matches["precision"] == 0) return {};
  std::vector<std::string> parts;
  for (const auto& [ended, why] : {std::pair{"decided", "stopped early with a verdict"},
                                   {"precision", "stopped early at the precision asked for"},
                                   {"games", "ran to the cap on games"}}) {
    if (matches[ended] > 0) parts.push_back(count_of(matches[ended], "match", "matches") + " " + why);
  }
  return join(parts, "; ") + "." +
         (variant.matches.size() > 1 ? " The metrics pool all games, so longer matches weigh more in them."
                                     : "");
}

std::string unfinished_share(const VariantResult& variant) {
  if (variant.unfinished == 0) return {};
  const double share = static_cast<double>(variant.unfinished) / static_cast<double>(variant.games);
  return show_number(share, Style::kPercent) + " unfinished";
}

std::string describe_preparation(const Results& results, const Prepared& prepared) {
  const std::string who =
      (results.variants.size() > 1 ? "In " + prepared.variant + ", " : "") + prepared.agent;
  if (prepared.exact) {
    return fmt::format("{} plays {} {} {}.", who,
                       prepared.against.empty()
                           ? "a solution whose exploitability is"
                           : "the best response to " + prepared.against + ", and so gains",
                       show_number(prepared.exploitability, difference_style(style_of(results.measure))),
                       unit_of_gap(results.measure, results.score_unit));
  }
  return fmt::format("{} was trained for {} {}. {}", who, count_of(prepared.decisions, "decision"),
                     prepared.against.empty() ? "by self-play" : "against " + prepared.against,
                     prepared.still_rising
                         ? "Its curve was still rising, so more `decisions` should make it stronger."
                         : "Its last quarter brought no proven gain.");
}

}  // namespace croupier
