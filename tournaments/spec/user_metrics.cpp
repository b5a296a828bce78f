#include "croupier/tournaments/spec/user_metrics.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/card.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/support/text.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/spec/roster.h"

namespace croupier {
namespace {

// A game writes `true`, 0.5 and "TH" where a user may write `yes`, 50% and 10♥.
void add_spellings(const Value& written, std::vector<std::string>& spellings) {
  spellings.push_back(written.text());
  const auto add = [&](auto read) {
    try {
      const std::string text = Value(read(written)).text();
      if (std::ranges::count(spellings, text) == 0) spellings.push_back(text);
    } catch (const InputError&) {
      return;  // It is not of that type.
    }
  };
  add(read_flag);
  add(read_number);
  add(read_duration);
  add([](const Value& card) { return parse_cards(Value::List{card}, Suits::kMatter).front(); });
}

UserMetric read_count(const Value& entry) {
  check_keys(entry, {"name", "event", "where"}, "key", " in a metric");
  UserMetric metric{.event = required_field(entry, "event", "a metric of your own").text()};
  const Value& name = field_or_null(entry, "name");
  metric.name = read_name(name.is_null() ? *entry.find("event") : name);
  for (const Field& field : field_or_null(entry, "where").map()) {
    UserMetric::Condition& condition =
        metric.where.emplace_back(UserMetric::Condition{fold_name(field.name)});
    for (const Value& value : one_or_list(field.value)) add_spellings(value, condition.accepted);
    if (condition.accepted.empty()) throw InputError(field.place, "this needs at least one value");
  }
  return metric;
}

UserMetric read_named(const Value& entry, const Spec& spec) {
  const GameType& game = *spec.game;
  if (std::ranges::count(spec.variants.front().game->info().metrics, entry.text(), &Metric::name) > 0)
    throw InputError(entry.place(),
                     fmt::format("{} always measures {}, so leave it out here", game.name, entry.text()));
  const std::size_t index =
      find_name(entry.text(), entry.place(), {kUserMetricNames.begin(), kUserMetricNames.end()}, "metric", "",
                "to count an event, write {name: NAME, event: EVENT}");
  const UserMetric metric{static_cast<UserMetric::Kind>(index), kUserMetricNames.at(index)};
  if (metric.kind != UserMetric::Kind::kChoices && std::ranges::count(game.hooks, "standing") == 0) {
    throw InputError(entry.place(),
                     fmt::format("{} needs a game that reports each seat's `standing`, and {} does not",
                                 metric.name, game.name));
  }
  return metric;
}

void check_name_is_free(const std::string& name, const std::string& place,
                        const std::vector<UserMetric>& earlier, const Spec& spec) {
  constexpr std::array kColumns{"rating", "variant", "game", "match", "deal",
                                "seat",   "agent",   "win",  "ending"};
  const auto same = [&](const auto& other) { return same_name(other, name); };
  const auto has_it = [&](const Variant& variant) {
    return std::ranges::any_of(variant.game->info().metrics, same, &Metric::name);
  };
  if (std::ranges::any_of(earlier, same, &UserMetric::name) || std::ranges::any_of(spec.variants, has_it) ||
      std::ranges::any_of(kMeasureNames, same) || std::ranges::any_of(kColumns, same))
    throw InputError(place, fmt::format("the results already have a figure named {}", quote(name)));
  if (name.starts_with("agent_"))
    throw InputError(place, "games.csv keeps names that start with agent_ for itself");
}

std::string describe_count(const UserMetric& metric) {
  std::vector<std::string> conditions;
  conditions.reserve(metric.where.size());
  for (const UserMetric::Condition& condition : metric.where) conditions.push_back(condition.detail);
  return fmt::format("events {}{}{}", quote(metric.event), conditions.empty() ? "" : " with the given ",
                     join(conditions, " and "));
}

std::vector<Metric> metrics_for(const UserMetric& metric) {
  constexpr auto kAgent = Metric::Of::kAgent;
  switch (metric.kind) {
    case UserMetric::Kind::kChoices:
      return {{metric.name, "choices", "its decisions that had more than one legal action", kAgent}};
    case UserMetric::Kind::kLeadChanges:
      return {{metric.name, "changes", "how often another seat, alone, took the lead"}};
    case UserMetric::Kind::kComeback:
      return {{metric.name, "", "games whose winner was behind when half the events had run",
               Metric::Of::kGame, Metric::Kind::kRate}};
    case UserMetric::Kind::kEvents:
      break;
  }
  return {{metric.name, "count", describe_count(metric)},
          {metric.name, "count", "its " + describe_count(metric), kAgent}};
}

}  // namespace

bool UserMetric::counts(const TraceEntry& entry) const {
  return same_name(entry.event, event) && std::ranges::all_of(where, [&](const Condition& condition) {
           const auto is_accepted = [&](const Value& value) {
             const std::string text =
                 value.is_null() || value.is_list() || value.is_map() ? "" : value.text();
             return std::ranges::any_of(condition.accepted,
                                        [&](const auto& one) { return same_name(one, text); });
           };
           const Value value =
               condition.detail == "seat" ? Value(entry.seat) : entry.detail(condition.detail);
           return value.is_list() ? std::ranges::any_of(value.list(), is_accepted) : is_accepted(value);
         });
}

void read_user_metrics(const Value& document, Spec& spec) {
  const Value& written = field_or_null(document, "metrics");
  const Value::List entries = one_or_list(written);
  if (entries.size() > limits::kUserMetrics)
    throw InputError(written.place(),
                     fmt::format("this is over the limit of {} metrics", limits::kUserMetrics));
  std::vector<UserMetric> metrics;
  Value::List filled;
  for (const Value& entry : entries) {
    UserMetric metric = entry.is_map() ? read_count(entry) : read_named(entry, spec);
    check_name_is_free(metric.name, entry.place(), metrics, spec);
    filled.push_back(entry.is_map() ? Value::Map{{"name", metric.name},
                                                 {"event", metric.event},
                                                 {"where", field_or_null(entry, "where").map()}}
                                    : Value(metric.name));
    metrics.push_back(std::move(metric));
  }
  spec.filled.set("metrics", filled);
  for (Variant& variant : spec.variants) set_user_metrics(variant, metrics);
}

void set_user_metrics(Variant& variant, std::vector<UserMetric> metrics) {
  variant.user_metrics = std::move(metrics);
  variant.metrics = variant.game->info().metrics;
  for (const UserMetric& own : variant.user_metrics) {
    for (Metric& metric : metrics_for(own)) {
      metric.always_compared = true;
      variant.metrics.insert(variant.metrics.end() - 1, std::move(metric));
    }
  }
}

}  // namespace croupier
