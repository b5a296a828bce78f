#include "croupier/tournaments/stats/run_comparison.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/judge.h"

namespace croupier {
namespace {

// Finds the changes between one variant of each run.
class VariantChanges {
 public:
  // The changes hold jointly if the whole comparison has no more than `verdicts` of them.
  VariantChanges(const StoredRun& before, const VariantResult& old, const StoredRun& after,
                 const VariantResult& now, double verdicts)
      : before_(&before), old_(&old), after_(&after), now_(&now), verdicts_(verdicts) {}

  void add_to(std::vector<RunChange>& changes) const {
    const Measure measure = after_->results.measure;
    for (const Standing& standing : now_->standings) {
      const Standing* earlier = find_standing(*old_, standing.agent);
      if (earlier == nullptr) continue;
      // An agent that plays only itself always wins an even share.
      if (tells_of_one_alone(after_->results) || now_->standings.size() > 1) {
        add({.agent = standing.agent,
             .figure = name_of(measure),
             .rate = info_of(measure).is_rate,
             .before = (*earlier)[measure],
             .after = standing[measure]},
            after_->results.lower_is_better ? Words{"worse", "better"} : Words{"better", "worse"}, changes);
      }
      add_metrics(standing.agent, standing.metrics, changes);
    }
    add_metrics("", now_->metrics, changes);
  }

 private:
  struct Words {
    const char* up;
    const char* down;
  };

  void add_metrics(const std::string& agent, const std::vector<MetricSummary>& metrics,
                   std::vector<RunChange>& changes) const {
    for (const MetricSummary& metric : metrics) {
      const MetricSummary* earlier = find_metric(*old_, agent, metric.name);
      if (earlier == nullptr || (is_timeless(metric) && is_timeless(*earlier))) continue;
      add({.agent = agent,
           .figure = metric.name,
           .rate = metric.rate,
           .before = earlier->mean,
           .after = metric.mean},
          {"higher", "lower"}, changes);
    }
  }

  // Folds count only if they belong to these very results.
  static const StoredFolds* folds_of(const StoredRun& run, const VariantResult& variant,
                                     const RunChange& figure, const Estimate& estimate) {
    const auto found = run.folds.find({variant.name, figure.agent, figure.figure});
    if (found == run.folds.end()) return nullptr;
    const double gap = std::abs(found->second.figure.estimate.mean - estimate.mean);
    return gap <= 1e-9 * std::abs(estimate.mean) ? &found->second : nullptr;
  }

  void add(RunChange found, Words words, std::vector<RunChange>& changes) const {
    if (std::isnan(found.before.mean) || std::isnan(found.after.mean)) return;
    const double alpha = 1 - after_->results.confidence;
    const StoredFolds* first = folds_of(*before_, *old_, found, found.before);
    const StoredFolds* second = folds_of(*after_, *now_, found, found.after);
    found.paired = first != nullptr && second != nullptr && first->deals == second->deals &&
                   !first->figure.shifts.empty() && !second->figure.shifts.empty();
    Comparable was = found.paired ? first->figure : Comparable{};
    Comparable is = found.paired ? second->figure : Comparable{};
    was.estimate = found.before = rescaled(found.before, 1 - before_->results.confidence, alpha);
    is.estimate = found.after;
    found.variant = now_->name;
    found.difference = change(is, was, alpha, verdicts_);
    // A metric that restates the score takes the score's interval, so that the two get one verdict.
    const double unit =
        first && second && first->figure.per_score == second->figure.per_score ? first->figure.per_score : 0;
    const auto score = std::find_if(changes.rbegin(), changes.rend(), [&](const RunChange& other) {
      return other.agent != found.agent || other.figure == name_of(Measure::kScore);
    });
    if (unit > 0 && score != changes.rend() && score->agent == found.agent &&
        score->variant == found.variant) {
      found.difference = {found.difference.mean, score->difference.low * unit, score->difference.high * unit};
      found.paired = score->paired;
    }
    if (decides(found.difference)) found.verdict = found.difference.mean > 0 ? words.up : words.down;
    changes.push_back(std::move(found));
  }

  const StoredRun* before_;
  const VariantResult* old_;
  const StoredRun* after_;
  const VariantResult* now_;
  double verdicts_;
};

std::vector<RunChange> run_changes(const StoredRun& before, const StoredRun& after, double verdicts) {
  const std::vector<VariantResult>& old = before.results.variants;
  const bool one_each = old.size() == 1 && after.results.variants.size() == 1;
  std::vector<RunChange> found;
  for (const VariantResult& variant : after.results.variants) {
    const auto same = one_each ? old.begin() : std::ranges::find(old, variant.name, &VariantResult::name);
    if (same != old.end()) VariantChanges(before, *same, after, variant, verdicts).add_to(found);
  }
  return found;
}

std::vector<std::string> names_only_in(std::vector<std::string> names,
                                       const std::vector<std::string>& others) {
  std::erase_if(names, [&](const std::string& name) { return std::ranges::count(others, name) > 0; });
  return names;
}

std::vector<std::string> variant_names(const Results& results) {
  std::vector<std::string> names(results.variants.size());
  std::ranges::transform(results.variants, names.begin(), &VariantResult::name);
  return names;
}

// `run` is "old" or "new".
void add_cautions_of(const char* run, const Results& own, const Results& other,
                     std::vector<std::string>& cautions) {
  if (!own.complete) cautions.push_back(fmt::format("The {} run was interrupted.", run));
  if (!own.mixed.empty())
    cautions.push_back(
        fmt::format("The {} run mixes games from different versions of {}.", run, in_words(own.mixed)));
  if (!own.unrepeatable.empty())
    cautions.push_back(
        fmt::format("The {} run cannot be repeated, because of {}.", run, join(own.unrepeatable, ", ")));
  if (const auto agents = names_only_in(own.agents, other.agents); !agents.empty()) {
    cautions.push_back(
        fmt::format("Only the {} run has {}, so the others' figures are against other opponents.", run,
                    join(agents, ", ")));
  }
  const auto variants = names_only_in(variant_names(own), variant_names(other));
  if (!variants.empty() && (own.variants.size() > 1 || other.variants.size() > 1))
    cautions.push_back(
        fmt::format("Only the {} run has these variants: {}.", run, quote(join(variants, "; "))));
  if (std::ranges::any_of(own.variants,
                          [](const auto& variant) { return variant.forfeits + variant.unfinished > 0; }))
    cautions.push_back(fmt::format(
        "The {} run has forfeited or unfinished games, which the game's own metrics leave out.", run));
  if (has_outdated_intervals(own)) cautions.push_back(fmt::format("The {} run: {}", run, kOutdatedIntervals));
}

void check_comparable(const Results& before, const Results& after) {
  const auto refuse = [](const std::string& cause) {
    throw InputError("", "these runs cannot be compared: " + cause);
  };
  if (before.game != after.game)
    refuse(fmt::format("the old one played {}, and the new one {}", before.game, after.game));
  if (names_only_in(after.agents, before.agents).size() == after.agents.size())
    refuse("no agent has the same name in both");
  for (const Results* results : {&before, &after}) {
    if (results->confidence < 0.5 || results->confidence >= 1) refuse("one of them has no valid confidence");
  }
}

}  // namespace

Comparison compare_runs(const StoredRun& before, const StoredRun& after) {
  const Results& old = before.results;
  const Results& now = after.results;
  check_comparable(old, now);
  Comparison comparison{now.confidence, edits_between(old.tournament, now.tournament)};
  for (const auto& [name, was, is] : edits_between(before.code, after.code))
    comparison.edits.push_back({in_words({name}), was, is});
  if (old.version != now.version)
    comparison.edits.push_back({"croupier's version", old.version, now.version});
  if (comparison.edits.empty() && old.signature != now.signature)
    comparison.edits.push_back({"the behavior signature", old.signature, now.signature});

  const std::size_t figures = run_changes(before, after, 1).size();
  if (figures == 0)
    throw InputError("", "these runs cannot be compared: no variant of the same name has games in both");
  comparison.changes = run_changes(before, after, static_cast<double>(figures));
  add_cautions_of("old", old, now, comparison.cautions);
  add_cautions_of("new", now, old, comparison.cautions);
  if (std::ranges::count(comparison.edits, "seats", &Edit::path) > 0)
    comparison.cautions.emplace_back(
        "The tables differ in size, which changes win rates and places by itself.");
  if (old.measure != now.measure)
    comparison.cautions.push_back(fmt::format("The old run ranked agents by {}.", name_of(old.measure)));
  return comparison;
}

}  // namespace croupier
