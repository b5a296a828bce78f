#include "croupier/tournaments/run/recorder.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/action_names.h"
#include "croupier/framework/json.h"
#include "croupier/tournaments/results/csv.h"
#include "croupier/tournaments/run/agent_wrapper.h"

namespace croupier {
namespace {

class Recorded final : public AgentWrapper {
 public:
  Recorded(std::unique_ptr<AnyAgent> agent, const std::string& name, const GameId& id, Spool& lines)
      : AgentWrapper(std::move(agent)), name_(&name), id_(&id), lines_(&lines) {}

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    const Decision decision = AgentWrapper::decide(view, question, random);
    if (!question.legal.contains(decision.action)) return decision;  // The table reports that.
    Value::Map fields{{"game", id_->text()},
                      {"time", view.now()},
                      {"seat", question.seat},
                      {"agent", *name_},
                      {"question", question.kind->name},
                      {"view", view.fields()},
                      {"legal", question.legal_names()},
                      {"amounts", describe_amounts(question)},
                      {"action", question.action_name(decision.action)},
                      {"amount", amount_of(decision, question)}};
    std::string line = to_json(std::move(fields));
    line.back() = static_cast<char>('0' + question.seat.index());
    lines_->append(line += '\n');
    return decision;
  }

 private:
  const std::string* name_;
  const GameId* id_;
  Spool* lines_;
};

std::vector<std::string> varied_paths(const Spec& spec) {
  std::vector<std::string> paths;
  for (const Field& group : spec.filled.find("variants")->map()) add_paths(group.value.map(), paths);
  add_paths(spec.filled.find("sweep")->map(), paths);
  return paths;
}

// A metric's mean in this game, for that seat if it is an agent's. Null without a sample.
Value metric_value(const Metric& metric, int index, Seat seat, const Outcome& outcome) {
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

// A rule may add a metric, so these are the columns of all the variants together, but without `duration`.
std::vector<std::string> metric_columns(const Spec& spec) {
  std::vector<std::string> columns;
  for (const Variant& variant : spec.variants) {
    const std::vector<Metric>& metrics = variant.metrics;
    for (std::size_t i = 0; i + 1 < metrics.size(); ++i) {
      if (std::ranges::count(columns, column_of(metrics[i])) == 0) columns.push_back(column_of(metrics[i]));
    }
  }
  return columns;
}

}  // namespace

std::string game_header(const Spec& spec) {
  Value::List cells{"variant"};
  const std::vector<std::string> paths = varied_paths(spec);
  cells.insert(cells.end(), paths.begin(), paths.end());
  cells.insert(cells.end(), {"game", "match", "deal", "seat", "agent", "win", "score", "ending"});
  for (const std::string& column : metric_columns(spec)) cells.emplace_back(column);
  cells.emplace_back("duration");
  const std::string header = csv_line(cells);
  std::string text = header;
  for (const Variant& variant : spec.variants)
    text += csv_line(variant_cells(variant.name, variant.values, paths, spec.filled));
  for (const Entrant& entrant : spec.variants.front().entrants) text += entrant.name;
  return byte_order_mark_for(text) + header;
}

GameRows::GameRows(const Spec& spec, int variant)
    : variant_(&spec.variants[variant]),
      variant_cells_(variant_cells(variant_->name, variant_->values, varied_paths(spec), spec.filled)) {
  const std::vector<Metric>& metrics = variant_->metrics;
  for (const std::string& column : metric_columns(spec)) {
    const auto found = std::ranges::find(metrics, column, column_of);
    metrics_.push_back(found == metrics.end() ? -1 : static_cast<int>(found - metrics.begin()));
  }
}

void GameRows::append(const GameId& id, const Outcome& outcome, const MatchTable& table,
                      std::string& rows) const {
  const AnyGame& game = *variant_->game;
  Value::List shared = variant_cells_;
  shared.insert(shared.end(), {id.text(), id.match + 1, id.game / variant_->matches[id.match].rotations + 1});
  for (const Seat seat : SeatSet::first(game.seats())) {
    Value::List cells = shared;
    cells.insert(cells.end(),
                 {seat, table.entrant_at(seat).name, game.share_of_win(outcome, seat),
                  game.info().score.in_units(outcome.scores[seat]), ending_name(outcome.ending)});
    for (const int i : metrics_)
      cells.push_back(i < 0 ? Value() : metric_value(variant_->metrics[i], i, seat, outcome));
    cells.emplace_back(outcome.duration);
    rows += csv_line(cells);
  }
}

std::unique_ptr<AnyAgent> DecisionLines::wrap(std::unique_ptr<AnyAgent> agent, const std::string& name) {
  return std::make_unique<Recorded>(std::move(agent), name, *id_, open_lines_);
}

void DecisionLines::end_game(const AnyGame& game, const Outcome& outcome, Spool& lines) {
  PerSeat<std::string> endings;
  for (const Seat seat : SeatSet::first(game.seats())) {
    endings[seat] = fmt::format(",\"win\":{},\"score\":{}}}\n", to_json(game.share_of_win(outcome, seat)),
                                to_json(game.info().score.in_units(outcome.scores[seat])));
  }
  std::string line;
  std::exchange(open_lines_, {}).read([&](std::string_view piece) {
    for (std::size_t end = 0; (end = piece.find('\n')) != std::string_view::npos;
         piece.remove_prefix(end + 1)) {
      line += piece.substr(0, end);
      lines.append(line.replace(line.size() - 1, 1, endings[Seat(line.back() - '0')]));
      line.clear();
    }
    line += piece;
  });
}

}  // namespace croupier
