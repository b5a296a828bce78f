#include "croupier/tournaments/run/recorder.h"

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
    lines_->append(to_json(Value::Map{{"game", id_->text()},
                                      {"time", view.now()},
                                      {"seat", question.seat},
                                      {"agent", *name_},
                                      {"question", question.kind->name},
                                      {"view", view.fields()},
                                      {"legal", question.legal_names()},
                                      {"action", question.action_name(decision.action)}}) +
                   '\n');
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

}  // namespace

std::string game_header(const Spec& spec) {
  Value::List cells{"variant"};
  const std::vector<std::string> paths = varied_paths(spec);
  cells.insert(cells.end(), paths.begin(), paths.end());
  cells.insert(cells.end(), {"game", "match", "deal", "seat", "agent", "win", "score", "ending"});
  for (const Metric& metric : spec.variants.front().game->info().metrics) {
    cells.emplace_back((metric.of == Metric::Of::kAgent ? "agent_" : "") + metric.name);
  }
  const std::string header = csv_line(cells);
  std::string text = header;
  for (const Variant& variant : spec.variants)
    text += csv_line(variant_cells(variant.name, variant.values, paths, spec.filled));
  for (const Entrant& entrant : spec.variants.front().entrants) text += entrant.name;
  return byte_order_mark_for(text) + header;
}

void record_game(const Spec& spec, const GameId& id, const Outcome& outcome, const MatchTable& table,
                 std::string& rows) {
  const Variant& variant = spec.variants[id.variant];
  const GameInfo& info = variant.game->info();
  Value::List shared = variant_cells(variant.name, variant.values, varied_paths(spec), spec.filled);
  shared.insert(shared.end(), {id.text(), id.match + 1, id.game / variant.matches[id.match].rotations + 1});
  for (const Seat seat : SeatSet::first(variant.game->seats())) {
    Value::List cells = shared;
    cells.insert(cells.end(), {seat, table.entrant_at(seat).name,
                               outcome.winners.contains(seat) ? 1.0 / outcome.winners.size() : 0.0,
                               info.score.in_units(outcome.scores[seat]), ending_name(outcome.ending)});
    for (int i = 0; i + 1 < std::ssize(info.metrics); ++i)
      cells.push_back(metric_value(info.metrics[i], i, seat, outcome));
    cells.emplace_back(outcome.duration);
    rows += csv_line(cells);
  }
}

std::unique_ptr<AnyAgent> with_decisions_recorded(std::unique_ptr<AnyAgent> agent, const std::string& name,
                                                  const GameId& id, Spool& lines) {
  return std::make_unique<Recorded>(std::move(agent), name, id, lines);
}

}  // namespace croupier
