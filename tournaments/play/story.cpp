#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {
namespace {

// A metric's samples in this game: one number, or a list if there are several.
Value samples_of(const Outcome& outcome, const Variant& variant, int metric, std::optional<Seat> seat) {
  Value::List values;
  for (const Sample& sample : outcome.samples) {
    if (sample.metric != metric || (seat && sample.seat != seat)) continue;
    values.emplace_back(static_cast<double>(mean_of(sample.total, sample.weight)) /
                        static_cast<double>(variant.metrics[metric].steps_per_unit));
  }
  return values.size() == 1 ? values.front() : values;
}

// The game's metrics, or one seat's.
Value metrics_of(const Outcome& outcome, const Variant& variant, std::optional<Seat> seat) {
  Value::Map metrics;
  if (outcome.ending != Ending::kFinished) return metrics;
  for (int i = 0; i < std::ssize(variant.metrics); ++i) {
    const Metric& metric = variant.metrics[i];
    if ((metric.of == Metric::Of::kAgent) != seat.has_value()) continue;
    metrics.push_back(
        {metric.name, metric.name == kDuration ? outcome.duration : samples_of(outcome, variant, i, seat)});
  }
  return metrics;
}

}  // namespace

std::vector<std::string> agents_at(const MatchTable& table) {
  std::vector<std::string> agents;
  for (const Seat seat : table.driver().table().seats()) agents.push_back(table.member_at(seat).name);
  return agents;
}

Value describe_event(const TraceEntry& event, const std::vector<std::string>& agents) {
  Value fields = event;
  fields.set("agent", event.seat ? Value(agents.at(event.seat->index())) : Value());
  fields.set("seen_by", Value::list_of(event.audience & SeatSet::first(static_cast<int>(agents.size()))));
  return fields;
}

Value describe_end(const Outcome& outcome, const MatchTable& table) {
  const Variant& variant = table.variant();
  const Fault* fault = table.driver().last_fault();
  Value::List seats;
  for (const Seat seat : table.driver().table().seats()) {
    seats.emplace_back(Value::Map{{"seat", seat},
                                  {"agent", table.member_at(seat).name},
                                  {"score", variant.game->info().score.in_units(outcome.scores[seat])},
                                  {"metrics", metrics_of(outcome, variant, seat)}});
  }
  return Value::Map{{"time", outcome.duration},
                    {"event", "end"},
                    {"ending", ending_name(outcome.ending)},
                    {"fault", fault ? Value(fault->cause + ": " + fault->detail) : Value()},
                    {"winners", Value::list_of(outcome.winners)},
                    {"metrics", metrics_of(outcome, variant, std::nullopt)},
                    {"seats", seats}};
}

}  // namespace croupier
