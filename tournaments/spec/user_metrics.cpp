#include "croupier/tournaments/spec/user_metrics.h"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "croupier/framework/card.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

// A game writes `true`, 0.5, "TH" and "full_house" where a user may write `yes`, 50%, 10♥ and `full house`. A
// rank stands for its four cards, and a word of the rules for whatever the game says.
std::vector<std::string> spellings_of(const Value& written, const Value& synonyms) {
  std::vector<std::string> spellings{written.text()};
  const auto add = [&](const Value& value) {
    if (std::ranges::count(spellings, value.text()) == 0) spellings.push_back(value.text());
  };
  const auto add_as = [&](auto read) {
    try {
      add(read(written));
    } catch (const InputError&) {
      return;  // It is not of that type.
    }
  };
  add_as(read_flag);
  add_as(read_number);
  add_as(read_duration);
  add_as([](const Value& card) { return parse_cards(Value::List{card}, Suits::kMatter).front(); });
  if (const std::optional<Rank> rank = parse_rank(written.text())) {
    for (int suit = 0; suit < kSuits; ++suit) add(Card(*rank, static_cast<Suit>(suit)));
  }
  const std::string word = boost::replace_all_copy(fold_name(written.text()), " ", "_");
  add(word);
  add(boost::replace_all_copy(word, "_", " "));
  for (const Value& meant : field_or_null(synonyms, word.c_str()).list()) add(meant);
  return spellings;
}

// `alternatives` counts those that have been read so far.
UserMetric read_events(const Value& entry, const char* owner, const Value& synonyms,
                       std::size_t& alternatives) {
  UserMetric metric{.event = required_field(entry, "event", owner).text()};
  const Value& name = field_or_null(entry, "name");
  metric.name = read_name(name.is_null() ? *entry.find("event") : name);
  for (const Field& field : field_or_null(entry, "where").map()) {
    UserMetric::Condition& condition =
        metric.where.emplace_back(UserMetric::Condition{fold_name(field.name)});
    for (const Value& value : one_or_list(field.value))
      condition.alternatives.push_back({alternatives++, spellings_of(value, synonyms)});
    if (condition.alternatives.empty()) throw InputError(field.place, "this needs at least one value");
  }
  return metric;
}

Value::Map filled_events(const UserMetric& metric, const Value& entry) {
  return {{"name", metric.name}, {"event", metric.event}, {"where", field_or_null(entry, "where").map()}};
}

UserMetric read_split(const Value& entry, const Value& synonyms, std::size_t& alternatives) {
  if (!entry.is_map()) {
    find_name(entry.text(), entry.place(), {"seat"}, "split", "",
              "to split by an event, write {name: NAME, event: EVENT, by: DETAIL}");
    return {UserMetric::Kind::kSplitBySeat, "seat"};
  }
  check_keys(entry, {"name", "event", "by", "where"}, "key", " in a split");
  UserMetric split = read_events(entry, "a split", synonyms, alternatives);
  split.kind = UserMetric::Kind::kSplitByEvent;
  if (const Value& by = field_or_null(entry, "by"); !by.is_null()) split.by = fold_name(by.text());
  if (same_name(split.name, "agent") || same_name(split.name, "variant"))
    throw InputError(
        entry.place(),
        fmt::format("a chart's `x` already means something else by {}; give this split another `name`",
                    quote(split.name)));
  return split;
}

void read_splits(const Value& written, const Value& synonyms, std::size_t& alternatives, Spec& spec) {
  const Value::List entries = one_or_list(written);
  if (entries.size() > limits::kSplits)
    throw InputError(written.place(), fmt::format("this is over the limit of {} splits", limits::kSplits));
  if (entries.size() * spec.variants.size() * spec.variants.front().entrants.size() >
      limits::kSplitsOfAllAgents)
    throw InputError(written.place(),
                     fmt::format("the splits times the agents times the variants are over the limit of {}",
                                 limits::kSplitsOfAllAgents));
  std::vector<UserMetric> splits;
  Value::List filled;
  for (const Value& entry : entries) {
    const UserMetric split = read_split(entry, synonyms, alternatives);
    if (std::ranges::any_of(splits,
                            [&](const UserMetric& other) { return same_name(other.name, split.name); }))
      throw InputError(entry.place(),
                       fmt::format("another split is named {}; give each its own `name`", quote(split.name)));
    filled.push_back(entry.is_map() ? filled_events(split, entry) : Value(split.name));
    if (!split.by.empty()) filled.back().set("by", split.by);
    splits.push_back(split);
  }
  spec.filled.set("splits", filled);
  for (Variant& variant : spec.variants) variant.splits = splits;
}

UserMetric read_named(const Value& entry, const Spec& spec) {
  const GameType& game = *spec.game;
  if (entry.text() == kDuration ||
      std::ranges::count(spec.variants.front().game->info().metrics, entry.text(), &Metric::name) > 0)
    throw InputError(entry.place(),
                     fmt::format("{} always measures {}, so leave it out here", game.name, entry.text()));
  const std::size_t index =
      find_name(entry.text(), entry.place(), {kUserMetricNames.begin(), kUserMetricNames.end()}, "metric", "",
                "to count an event, write {name: NAME, event: EVENT}");
  const UserMetric metric{static_cast<UserMetric::Kind>(index), kUserMetricNames.at(index)};
  if (metric.kind != UserMetric::Kind::kChoices && !game.has("standing")) {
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
      std::ranges::any_of(kMeasureNames, same) || std::ranges::any_of(kColumns, same) || same(kDuration))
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
    default:
      break;
  }
  return {{metric.name, "count", describe_count(metric)},
          {metric.name, "count", "its " + describe_count(metric), kAgent}};
}

}  // namespace

bool UserMetric::Alternative::fits(const Value& detail) const {
  const auto is_spelled = [&](const Value& value) {
    const std::string text = value.is_null() || value.is_list() || value.is_map() ? "" : value.text();
    return std::ranges::any_of(spellings, [&](const std::string& one) { return same_name(one, text); });
  };
  return detail.is_list() ? std::ranges::any_of(detail.list(), is_spelled) : is_spelled(detail);
}

Value UserMetric::Condition::detail_of(const TraceEntry& entry) const {
  return detail == "seat" ? Value(entry.seat) : entry.detail(detail);
}

bool UserMetric::counts(const TraceEntry& entry) const {
  return same_name(entry.event, event) && std::ranges::all_of(where, [&](const Condition& condition) {
           const Value detail = condition.detail_of(entry);
           return std::ranges::any_of(condition.alternatives,
                                      [&](const Alternative& one) { return one.fits(detail); });
         });
}

bool count_and_note(const UserMetric& metric, const TraceEntry& entry, Occurred& occurred) {
  if (!metric.counts(entry)) return false;
  for (const UserMetric::Condition& condition : metric.where) {
    for (const UserMetric::Alternative& one : condition.alternatives) {
      if (one.number >= occurred.size()) occurred.resize(one.number + 1);
      if (occurred[one.number] == 0 && one.fits(condition.detail_of(entry))) occurred[one.number] = 1;
    }
  }
  return true;
}

void add_occurred(Occurred& all, const Occurred& more) {
  if (all.size() < more.size()) all.resize(more.size());
  std::ranges::transform(more, all, all.begin(), std::bit_or<std::uint8_t>());
}

void read_user_metrics(const Value& document, Spec& spec) {
  const Value& written = field_or_null(document, "metrics");
  const Value::List entries = one_or_list(written);
  if (entries.size() > limits::kUserMetrics)
    throw InputError(written.place(),
                     fmt::format("this is over the limit of {} metrics", limits::kUserMetrics));
  std::vector<UserMetric> metrics;
  Value::List filled;
  const Value synonyms = spec.variants.front().game->info().synonyms;
  std::size_t alternatives = 0;
  for (const Value& entry : entries) {
    if (entry.is_map()) check_keys(entry, {"name", "event", "where"}, "key", " in a metric");
    UserMetric metric = entry.is_map() ? read_events(entry, "a metric of your own", synonyms, alternatives)
                                       : read_named(entry, spec);
    check_name_is_free(metric.name, entry.place(), metrics, spec);
    filled.push_back(entry.is_map() ? filled_events(metric, entry) : Value(metric.name));
    metrics.push_back(std::move(metric));
  }
  spec.filled.set("metrics", filled);
  for (Variant& variant : spec.variants) set_user_metrics(variant, metrics);
  read_splits(field_or_null(document, "splits"), synonyms, alternatives, spec);
}

void set_user_metrics(Variant& variant, std::vector<UserMetric> metrics) {
  variant.user_metrics = std::move(metrics);
  variant.metrics = variant.game->info().metrics;
  for (const UserMetric& own : variant.user_metrics) {
    for (Metric& metric : metrics_for(own)) {
      metric.always_compared = true;
      variant.metrics.push_back(std::move(metric));
    }
  }
  variant.metrics.push_back(duration_metric());
}

}  // namespace croupier
