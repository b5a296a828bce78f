#include "croupier/tournaments/play/recorder.h"

#include <algorithm>

#include "croupier/engine/action_names.h"
#include "croupier/engine/support/json.h"
#include "croupier/tournaments/results/tables.h"

namespace croupier {
namespace {

std::vector<std::string> varied_paths(const Spec& spec) {
  std::vector<std::string> paths;
  for (const Field& group : spec.filled.find("variants")->map()) add_paths(group.value.map(), paths);
  add_paths(spec.filled.find("sweep")->map(), paths);
  return paths;
}

// A metric's mean in this game, for that seat if it is an agent's. Null without a sample.
Value metric_value(const Metric& metric, int index, Seat seat, const Outcome& outcome) {
  if (metric.name == kDuration) return outcome.duration;
  std::int64_t total = 0;
  std::int64_t weight = 0;
  for (const Sample& sample : outcome.samples) {
    if (sample.metric != index || (metric.of == Metric::Of::kAgent && sample.seat != seat)) continue;
    total += sample.total;
    weight += sample.weight;
  }
  if (weight == 0) return {};
  return static_cast<double>(total) / static_cast<double>(weight * metric.steps_per_unit);
}

std::string column_of(const Metric& metric) {
  return (metric.of == Metric::Of::kAgent ? "agent_" : "") + metric.name;
}

// A rule may add a metric, so these are the columns of all the variants together.
std::vector<std::string> metric_columns(const Spec& spec) {
  std::vector<std::string> columns;
  for (const Variant& variant : spec.variants) {
    for (const Metric& metric : variant.metrics) {
      if (std::ranges::count(columns, column_of(metric)) == 0) columns.push_back(column_of(metric));
    }
  }
  std::ranges::stable_partition(columns, [](const std::string& column) { return column != kDuration; });
  return columns;
}

// The seat's share of the win, and its score.
Value::Map result_of(Seat seat, const MatchTable& table) {
  const AnyGame& game = *table.variant().game;
  const auto in = [&](Measure measure) {
    return scale_of(measure, game).in_units(steps_in(measure, game, table.driver().table(), seat));
  };
  return {{"win", in(Measure::kWinRate)}, {"score", in(Measure::kScore)}};
}

Value::Map describe_decision(const AnyView& view, const Question& question, const Move& move,
                             const MatchTable& table) {
  Value::Map fields{{"time", view.now()},
                    {"seat", move.seat},
                    {"agent", table.member_at(move.seat).name},
                    {"question", move.kind->name},
                    {"view", view.fields()},
                    {"legal", question.legal_names()},
                    {"amounts", describe_amounts(question)},
                    {"action", question.action_name(move.action)},
                    {"amount", amount_of({move.action, move.amount}, question)},
                    {"thinking", move.thinking}};
  std::ranges::move(result_of(move.seat, table), std::back_inserter(fields));
  return fields;
}

}  // namespace

std::string game_header(const Spec& spec) {
  Value::List cells{"variant"};
  const std::vector<std::string> paths = varied_paths(spec);
  cells.insert(cells.end(), paths.begin(), paths.end());
  cells.insert(cells.end(), {"game", "match", "deal", "seat", "agent", "win", "score", "ending"});
  for (const std::string& column : metric_columns(spec)) cells.emplace_back(column);
  const std::string header = csv_line(cells);
  std::string text = header;
  for (const Variant& variant : spec.variants)
    text += csv_line(variant_cells(variant.name, variant.values, paths, spec.filled));
  for (const Entrant& entrant : spec.variants.front().entrants) text += entrant.name;
  return byte_order_mark_for(text) + header;
}

Recorder::Recorder(const Spec& spec, int variant)
    : variant_(&spec.variants[variant]),
      record_(spec.record),
      variant_cells_(variant_cells(variant_->name, variant_->values, varied_paths(spec), spec.filled)) {
  const std::vector<Metric>& metrics = variant_->metrics;
  for (const std::string& column : metric_columns(spec)) {
    const auto found = std::ranges::find(metrics, column, column_of);
    metrics_.push_back(found == metrics.end() ? -1 : static_cast<int>(found - metrics.begin()));
  }
}

std::string Recorder::rows(const GameId& id, const Outcome& outcome, const MatchTable& table) const {
  Value::List shared = variant_cells_;
  shared.insert(shared.end(), {id.text(), id.match + 1, id.game / variant_->matches[id.match].rotations + 1});
  std::string lines;
  for (const Seat seat : SeatSet::first(variant_->game->seats())) {
    Value::List cells = shared;
    cells.insert(cells.end(), {seat, table.member_at(seat).name});
    for (Field& result : result_of(seat, table)) cells.push_back(std::move(result.value));
    cells.emplace_back(ending_name(outcome.ending));
    for (const int i : metrics_)
      cells.push_back(i < 0 ? Value() : metric_value(variant_->metrics[i], i, seat, outcome));
    lines += csv_line(cells);
  }
  return lines;
}

void Recorder::append(const GameId& id, const Outcome& outcome, const MatchTable& table,
                      PerRecord<Spool>& records) {
  auto& [games, decisions, events] = records;
  games.append(rows(id, outcome, table));
  if (record_ == Record::kGames) return;
  const auto write = [game = id.text()](Spool& file, Value line) {
    line.map().insert(line.map().begin(), {"game", game});
    file.append(to_json(line) + '\n');
  };
  if (!spare_table_) spare_table_ = variant_->game->make_table();
  Audience audience{.on_move = [&, &file = decisions](const Question& question, const Move& move) {
    if (!move.by_stand_in) write(file, describe_decision({*spare_table_, move.seat}, question, move, table));
  }};
  if (record_ == Record::kEvents) {
    audience.on_event = [&, &file = events, agents = agents_at(table)](const TraceEntry& event) {
      write(file, describe_event(event, agents));
    };
  }
  retell(table.driver().history(), *spare_table_, audience);
  if (record_ == Record::kEvents) write(events, describe_end(outcome, table));
}

}  // namespace croupier
