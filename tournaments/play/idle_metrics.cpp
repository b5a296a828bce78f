#include "croupier/tournaments/play/idle_metrics.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "croupier/engine/driver.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier {
namespace {

struct Missing {
  const UserMetric::Condition* condition;
  const UserMetric::Alternative* alternative;
};

std::vector<Missing> missing_alternatives(const UserMetric& metric, const Occurred& occurred) {
  std::vector<Missing> missing;
  for (const UserMetric::Condition& condition : metric.where) {
    for (const UserMetric::Alternative& one : condition.alternatives) {
      if (one.number >= occurred.size() || occurred[one.number] == 0) missing.push_back({&condition, &one});
    }
  }
  return missing;
}

std::string in_words(const UserMetric& metric) {
  return (metric.kind == UserMetric::Kind::kSplitByEvent ? "The split " : "The metric ") + metric.name;
}

std::vector<UserMetric> those_with_events(const Variant& variant) {
  std::vector<UserMetric> all = variant.user_metrics;
  all.insert(all.end(), variant.splits.begin(), variant.splits.end());
  std::erase_if(all, [](const UserMetric& one) { return one.event.empty(); });
  return all;
}

bool counted_nothing(const UserMetric& metric, const VariantResult& variant) {
  if (metric.kind == UserMetric::Kind::kEvents) return find_metric(variant, "", metric.name)->max == 0;
  return std::ranges::all_of(variant.standings, [&](const Standing& standing) {
    return std::ranges::all_of(standing.splits.at(metric.name),
                               [&](const SplitRow& row) { return row.value == value_without_event(metric); });
  });
}

// What some games between random players show of the events that one metric is to count.
class Census {
 public:
  Census(const Spec& spec, const UserMetric& metric) : metric_(&metric) {
    constexpr std::size_t kVariantsTried = 8;
    for (const EventInfo& event : spec.game->events) events_.emplace(event.name);
    for (std::size_t i = 0; i < std::min(spec.variants.size(), kVariantsTried) && !complete_; ++i)
      play(*spec.variants[i].game, spec.variants[i].entrants.front().reaction);
  }

  // Names the metric's event or one of its details if that never came up, with the nearest one that did.
  std::optional<std::string> unknown_name() const {
    try {
      find_name(metric_->event, "", {events_.begin(), events_.end()}, "event");
      if (details_.empty()) return std::nullopt;  // The event is known, but rare.
      std::vector<std::string> names;
      for (const auto& [name, values] : details_) names.push_back(name);
      for (const UserMetric::Condition& condition : metric_->where)
        find_name(condition.detail, "", names, "detail");
      if (!metric_->by.empty()) find_name(metric_->by, "", names, "detail");
    } catch (const InputError& error) {
      return error.cause();
    }
    return std::nullopt;
  }

  // The values that came up in place of an alternative. There are none if it came up itself.
  std::vector<std::string> values_in_place_of(const Missing& missing) const {
    const auto found = details_.find(missing.condition->detail);
    const auto fits = [&](const std::string& value) { return missing.alternative->fits(value); };
    if (found == details_.end() || std::ranges::any_of(found->second, fits)) return {};
    return {found->second.begin(), found->second.end()};
  }

 private:
  void play(const AnyGame& game, const Reaction& reaction) {
    constexpr int kEventsTried = 10'000;
    TrialDriver driver(game, reaction, {});
    driver.listen([this](const TraceEntry& entry) { note(entry); });
    try {
      for (int events = 0, deal = 0; events++ < kEventsTried && !complete_; ++deal) {
        driver.start(DealKey(0, 0, deal));
        for (; !driver.table().over() && events < kEventsTried; ++events) driver.step();
      }
    } catch (const std::exception&) {
      return;  // A game that fails under random play must not cost a finished run its results.
    }
  }

  void note(const TraceEntry& entry) {
    if (count_and_note(*metric_, entry, occurred_))
      complete_ = missing_alternatives(*metric_, occurred_).empty();
    events_.emplace(entry.event);
    if (!same_name(entry.event, metric_->event)) return;
    details_["seat"].insert(Value(entry.seat).show());
    for (const Field& detail : entry.details()) {
      for (const Value& value : detail.value.is_list() ? detail.value.list() : Value::List{detail.value})
        details_[fold_name(detail.name)].insert(
            value.is_null() || value.is_list() || value.is_map() ? value.show() : value.text());
    }
  }

  const UserMetric* metric_;
  Occurred occurred_;
  bool complete_ = false;  // The metric has counted something, and so has each of its alternatives.
  std::set<std::string> events_;
  std::map<std::string, std::set<std::string>> details_;  // The values of each detail of the metric's event.
};

// `where` is empty for the run's own games. The value may be right but rare, so the advice has a condition.
std::string caution_about(const UserMetric& metric, const Missing& missing,
                          const std::vector<std::string>& others, std::string_view where) {
  const std::string& written = missing.alternative->spellings.front();
  return fmt::format("{} counted no event with the {} {}{}.{}", in_words(metric), missing.condition->detail,
                     quote(written), where,
                     others.empty() ? "" : " If that is misspelled, " + advise_on_name(written, others));
}

std::vector<std::string> cautions_after_run(const Spec& spec, const UserMetric& metric,
                                            const Results& results, const Occurred& occurred) {
  const bool idle = std::ranges::all_of(
      results.variants, [&](const VariantResult& variant) { return counted_nothing(metric, variant); });
  const std::vector<Missing> missing = missing_alternatives(metric, occurred);
  // An older checkpoint has counts, but does not say which alternatives they came from.
  if (!idle && (missing.empty() || occurred.empty())) return {};
  const Census census(spec, metric);
  const std::optional<std::string> unknown = census.unknown_name();
  std::vector<std::string> cautions;
  if (idle)
    cautions.push_back(fmt::format("{} counted nothing: {}", in_words(metric),
                                   unknown.value_or("no game had such an event.")));
  for (const Missing& one : missing) {
    const std::vector<std::string> others = census.values_in_place_of(one);
    if (!idle || !others.empty()) cautions.push_back(caution_about(metric, one, others, ""));
  }
  return cautions;
}

}  // namespace

std::vector<std::string> foresee_idle_metrics(const Spec& spec) {
  std::vector<std::string> cautions;
  for (const UserMetric& metric : those_with_events(spec.variants.front())) {
    const Census census(spec, metric);
    if (const std::optional<std::string> unknown = census.unknown_name())
      cautions.push_back(
          fmt::format("{} counted nothing in some trial games: {}", in_words(metric), *unknown));
    for (const Missing& one : missing_alternatives(metric, {})) {
      if (const std::vector<std::string> others = census.values_in_place_of(one); !others.empty())
        cautions.push_back(caution_about(metric, one, others, " in some trial games"));
    }
  }
  return cautions;
}

void note_idle_metrics(const Spec& spec, const Ledger& ledger, Results& results) {
  Occurred occurred;
  for (const VariantTally& variant : ledger) {
    for (const MatchTally& match : variant.matches) add_occurred(occurred, match.occurred);
  }
  for (const UserMetric& metric : those_with_events(spec.variants.front())) {
    for (const std::string& caution : cautions_after_run(spec, metric, results, occurred)) {
      for (VariantResult& variant : results.variants) variant.cautions.push_back(caution);
    }
  }
}

}  // namespace croupier
