#include <fmt/format.h>

#include "croupier/api/catalog.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier::cli {
namespace {

std::string show_seats(const GameType& game) {
  const auto [min, max] = game.seats;
  return min == max ? std::to_string(min) : fmt::format("{} to {}", min, max);
}

void print_options(const std::vector<OptionInfo>& options, const std::string& indent) {
  for (const OptionInfo& option : options) {
    const auto* fraction = std::get_if<double>(&option.default_value.data());
    const std::string value = fraction ? fmt::format("{:.6g}", *fraction) : option.default_value.show();
    say(fmt::format("{}{}: {}  ({})", indent, option.name, value, option.accepts));
    say(fmt::format("{}    {}", indent, option.help));
  }
}

void print_games(const Registry& registry) {
  TextTable table({"game", "seats", ""}, "lll");
  for (const GameType& game : registry.games()) table.add({game.name, show_seats(game), game.summary});
  print(table.text());
  say("\n`croupier list GAME` shows a game's rules, agents and metrics.");
}

void print_events(const GameType& game) {
  if (game.events.empty())
    return say("\n`croupier replay --json` shows the events that `metrics` can count.");
  say("\nEvents, which `metrics` can count:");
  TextTable table({"event", "details"}, "ll");
  for (const EventInfo& event : game.events) table.add({std::string(event.name), std::string(event.details)});
  print(table.text());
}

void print_game(const GameType& game, const Registry& registry) {
  const auto with_defaults = game.configure({}, game.seats.min);
  const GameInfo& info = with_defaults->info();
  say(game.summary.empty() ? game.name : game.name + ": " + game.summary);
  say(fmt::format("Seats: {}. Score: {}. Agents are ranked by {}.", show_seats(game), info.score.unit,
                  info.ranked_by_score ? "score" : "win rate"));
  if (info.is_cooperative()) say("The seats play together, and each agent is a whole table.");
  if (info.teams > 1)
    say(fmt::format("The seats form {} teams, and each agent is a whole team.", info.teams));
  if (info.lower_is_better) say("A lower score is better.");
  say("Optional members: " + (game.hooks.empty() ? "none" : join(game.hooks, ", ")));
  say("Default reaction: " + info.reaction.to_value().show());

  say(game.rules.empty() ? "\nIt has no rules to set." : "\nRules, with their defaults:");
  print_options(game.rules, "  ");

  say("\nAgents, with their parameters:");
  for (const AgentType* agent : registry.agents(game)) {
    say(fmt::format("  {}: {}", agent->name, agent->summary));
    print_options(agent->params, "      ");
  }

  say("\nMetrics:");
  TextTable table({"name", "of", "unit", ""}, "llll");
  std::vector<Metric> metrics = info.metrics;
  metrics.push_back(duration_metric());
  for (const Metric& metric : metrics) {
    table.add({metric.name, metric.of == Metric::Of::kGame ? "game" : "agent", metric.unit, metric.help});
  }
  print(table.text());
  print_events(game);
}

}  // namespace

Exit list(const ListArguments& arguments, Registry registry) {
  for (const std::string& plugin : arguments.plugins) add_plugin(plugin, registry);
  if (arguments.game) {
    print_game(registry.game(*arguments.game), registry);
  } else {
    print_games(registry);
  }
  return Exit::kDone;
}

}  // namespace croupier::cli
