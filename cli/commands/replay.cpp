#include "croupier/tournaments/run/replay.h"

#include <algorithm>

#include <fmt/core.h>

#include "croupier/cli/commands/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/web/host.h"
#include "croupier/cli/web/viewing.h"
#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/names.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/stats/tally.h"
#include "croupier/tournaments/support/text.h"

namespace croupier::cli {
namespace {

using Names = std::vector<std::string>;

void print_entry(const TraceEntry& entry, const Names& agents) {
  int widest = display_width("dealer");
  for (const std::string& agent : agents) widest = std::max(widest, display_width(agent));
  const std::string who = entry.seat ? agents[entry.seat->index()] : "dealer";
  std::vector<std::string> details;
  for (const Field& detail : entry.details()) details.push_back(detail.name + " " + detail.value.show());
  say(fmt::format("{:10.3f} s  {:>2} {}{}  {}{}{}", to_seconds(entry.time),
                  entry.seat ? std::to_string(entry.seat->number()) : "", who,
                  std::string(widest - display_width(who), ' '), entry.event, details.empty() ? "" : ": ",
                  join(details, ", ")));
}

void print_json_entry(const TraceEntry& entry, const AnyTable& table, const Names& agents) {
  Value line = entry;
  line.set("agent", entry.seat ? Value(agents[entry.seat->index()]) : Value());
  line.set("seen_by", Value::list_of(entry.audience & table.seats()));
  say(to_json(line));
}

// A metric's samples in this game: one number, or a list if there are several.
Value samples_of(const Outcome& outcome, const GameInfo& info, int metric, std::optional<Seat> seat) {
  Value::List values;
  for (const Sample& sample : outcome.samples) {
    if (sample.metric != metric || (seat && sample.seat != seat)) continue;
    values.emplace_back(static_cast<double>(mean_of(sample.total, sample.weight)) /
                        static_cast<double>(info.metrics[metric].steps_per_unit));
  }
  return values.size() == 1 ? values.front() : values;
}

// The game's metrics, or one seat's.
Value metrics_of(const Outcome& outcome, const GameInfo& info, std::optional<Seat> seat) {
  Value::Map metrics;
  if (outcome.ending != Ending::kFinished) return metrics;
  for (int i = 0; i + 1 < std::ssize(info.metrics); ++i) {
    if ((info.metrics[i].of == Metric::Of::kAgent) != seat.has_value()) continue;
    metrics.push_back({info.metrics[i].name, samples_of(outcome, info, i, seat)});
  }
  if (!seat) metrics.push_back({"duration", outcome.duration});
  return metrics;
}

Value describe_end(const Replay& game, const GameInfo& info) {
  const Outcome& outcome = game.outcome;
  Value::List seats;
  for (const Seat seat : SeatSet::first(static_cast<int>(game.timeline.agents.size()))) {
    seats.emplace_back(Value::Map{{"seat", seat},
                                  {"agent", game.timeline.agents[seat.index()]},
                                  {"score", info.score.in_units(outcome.scores[seat])},
                                  {"metrics", metrics_of(outcome, info, seat)}});
  }
  return Value::Map{{"time", outcome.duration},
                    {"event", "end"},
                    {"ending", ending_name(outcome.ending)},
                    {"fault", game.fault ? Value(game.fault->cause + ": " + game.fault->detail) : Value()},
                    {"winners", Value::list_of(outcome.winners)},
                    {"metrics", metrics_of(outcome, info, std::nullopt)},
                    {"seats", seats}};
}

void print_end(const Value& end) {
  const auto listed = [](const Value& metrics) {
    std::string text;
    for (const Field& metric : metrics.map())
      text += fmt::format(", {} {}", metric.name, metric.value.show());
    return text;
  };
  say(fmt::format("\nEnding: {}{}{}", end.find("ending")->text(), listed(*end.find("metrics")),
                  end.find("fault")->is_null() ? "" : ", " + end.find("fault")->text()));
  const Value::List& winners = end.find("winners")->list();
  for (const Value& seat : end.find("seats")->list()) {
    const bool won = std::ranges::count(winners, *seat.find("seat")) > 0;
    say(fmt::format("Seat {}, {}: {}, score {}{}", seat.find("seat")->text(), seat.find("agent")->text(),
                    !won                 ? "loses"
                    : winners.size() > 1 ? "shares the win"
                                         : "wins",
                    seat.find("score")->text(), listed(*seat.find("metrics"))));
  }
}

void draw_timeline(const Spec& spec, const Timeline& timeline, const ReplayArguments& arguments) {
  if (timeline.seconds.empty()) return;
  Results known;
  for (const Entrant& entrant : spec.variants.front().entrants) known.agents.push_back(entrant.name);
  const std::filesystem::path stem = std::filesystem::path(arguments.folder) / "replays" / timeline.game;
  try {
    write_timeline(known, timeline, stem);
    if (!arguments.json) say("Chart: " + stem.string() + ".png");
  } catch (const std::exception& error) {
    warn(std::string("warning: the chart was not drawn: ") + error.what());
  }
}

}  // namespace

Exit replay(const ReplayArguments& arguments, Registry& registry) {
  const auto [spec, id] = load_stored(arguments.folder, arguments.game, registry);
  if (arguments.web) {
    web::Viewing viewing(spec, id);
    web::host(viewing, arguments.port, "Game " + id.text() + " is");
    return Exit::kInterrupted;
  }
  const Variant& variant = spec.variants[id.variant];
  if (!arguments.json)
    say(fmt::format("Game {} of {}{}\n", id.text(), spec.name,
                    spec.variants.size() > 1 ? ", " + variant.name : ""));

  const Replay game = croupier::replay(spec, id, [&](const AnyTable& table, const Names& agents) {
    for (const TraceEntry& entry : table.trace())
      arguments.json ? print_json_entry(entry, table, agents) : print_entry(entry, agents);
  });
  const Value end = describe_end(game, variant.game->info());
  arguments.json ? say(to_json(end)) : print_end(end);
  draw_timeline(spec, game.timeline, arguments);
  return Exit::kDone;
}

}  // namespace croupier::cli
