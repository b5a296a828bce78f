#include "croupier/tournaments/run/idle_metrics.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <fmt/format.h>

#include "croupier/framework/driver.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/random_chooser.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier {
namespace {

// What some games between random players show of the events that one metric is to count.
class Census {
 public:
  Census(const Spec& spec, const UserMetric& metric) : metric_(&metric) {
    constexpr std::size_t kVariantsTried = 8;
    for (const EventInfo& event : spec.game->events) events_.emplace(event.name);
    for (std::size_t i = 0; i < std::min(spec.variants.size(), kVariantsTried) && !counted_; ++i)
      play(*spec.variants[i].game, spec.variants[i].entrants.front().reaction);
  }

  // Names the first of the metric's words that never came up, with the nearest one that did.
  std::optional<std::string> unknown_word() const {
    if (counted_) return std::nullopt;
    try {
      find_name(metric_->event, "", {events_.begin(), events_.end()}, "event");
      if (details_.empty()) return std::nullopt;  // The event is known, but rare.
      std::vector<std::string> names;
      for (const auto& [name, values] : details_) names.push_back(name);
      for (const auto& [detail, accepted] : metric_->where) {
        const std::set<std::string>& seen = details_.at(names[find_name(detail, "", names, "detail")]);
        if (std::ranges::find_first_of(accepted, seen, same_name) == accepted.end())
          find_name(accepted.front(), "", {seen.begin(), seen.end()}, detail);
      }
    } catch (const InputError& error) {
      return error.cause();
    }
    return std::nullopt;
  }

 private:
  void play(const AnyGame& game, const Reaction& reaction) {
    constexpr int kEventsTried = 10'000;
    std::deque<Player> players;
    Driver driver(game);
    for (const Seat seat : driver.table().seats())
      driver.sit(seat, players.emplace_back(Player{"", std::make_unique<RandomChooser>(), reaction}));
    driver.listen([this](const TraceEntry& entry) { note(entry); });
    try {
      for (int events = 0, deal = 0; events++ < kEventsTried && !counted_; ++deal) {
        driver.start(DealKey(0, 0, deal));
        for (; !driver.table().over() && events < kEventsTried; ++events) driver.step();
      }
    } catch (const std::exception&) {
      return;  // A game that fails under random play must not cost a finished run its results.
    }
  }

  void note(const TraceEntry& entry) {
    counted_ = counted_ || metric_->counts(entry);
    events_.emplace(entry.event);
    if (!same_name(entry.event, metric_->event)) return;
    details_["seat"].insert(Value(entry.seat).show());
    for (const Field& detail : entry.details()) {
      for (const Value& value : detail.value.is_list() ? detail.value.list() : Value::List{detail.value})
        details_[detail.name].insert(value.is_null() || value.is_list() || value.is_map() ? value.show()
                                                                                          : value.text());
    }
  }

  const UserMetric* metric_;
  bool counted_ = false;
  std::set<std::string> events_;
  std::map<std::string, std::set<std::string>> details_;  // The values of each detail of the metric's event.
};

}  // namespace

std::vector<std::string> foresee_idle_metrics(const Spec& spec) {
  std::vector<std::string> cautions;
  for (const UserMetric& metric : spec.variants.front().user_metrics) {
    if (metric.kind != UserMetric::Kind::kEvents) continue;
    if (const std::optional<std::string> word = Census(spec, metric).unknown_word())
      cautions.push_back(
          fmt::format("The metric {} counted nothing in some trial games: {}", metric.name, *word));
  }
  return cautions;
}

void note_idle_metrics(const Spec& spec, Results& results) {
  for (const UserMetric& metric : spec.variants.front().user_metrics) {
    const auto is_idle = [&](const VariantResult& variant) {
      return find_metric(variant, "", metric.name)->max == 0;
    };
    if (metric.kind != UserMetric::Kind::kEvents || !std::ranges::all_of(results.variants, is_idle)) continue;
    const std::string caution =
        fmt::format("The metric {} counted nothing: {}", metric.name,
                    Census(spec, metric).unknown_word().value_or("no game had such an event."));
    for (VariantResult& variant : results.variants) variant.cautions.push_back(caution);
  }
}

}  // namespace croupier
