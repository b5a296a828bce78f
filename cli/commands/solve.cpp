#include "croupier/api/solve.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"

namespace croupier::cli {
namespace {

Value read_hand(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  Value hand = Value::List{};
  hand.set_place("--hand");
  for (std::string word; words >> word;) hand.list().emplace_back(word).set_place("--hand");
  return hand;
}

std::string show_exact(const Value& value) {
  const auto* number = std::get_if<double>(&value.data());
  return number ? fmt::format("{:.10f}", *number) : value.show();
}

// A column for each agent, and a row for each of its figures.
void print_agents(const Value::List& agents) {
  std::vector<std::vector<std::string>> rows;
  for (const Value& agent : agents) {
    std::size_t row = 0;
    const auto add = [&](const std::string& name, const Value& value) {
      if (row == rows.size()) rows.push_back({name});
      rows[row++].push_back(show_exact(value));
    };
    for (const Field& figure : agent.map()) {
      if (!figure.value.is_map()) add(figure.name, figure.value);
      if (figure.value.is_map())
        std::ranges::for_each(figure.value.map(), [&](const Field& part) { add(part.name, part.value); });
    }
  }
  if (rows.empty()) return;
  TextTable table(rows.front(), "l");
  std::for_each(rows.begin() + 1, rows.end(), [&](const auto& row) { table.add(row); });
  print(table.text());
}

void print_holds(const Value::List& holds) {
  std::vector<std::string> header{"#"};
  for (const Field& field : holds.at(0).map()) header.push_back(field.name);
  TextTable table(header, "rll");
  for (std::size_t i = 0; i < holds.size(); ++i) {
    std::vector<std::string> row{std::to_string(i + 1)};
    for (const Field& field : holds[i].map()) row.push_back(show_exact(field.value));
    table.add(std::move(row));
  }
  print(table.text());
}

// These are the figures of a game's own solver.
void print_figures(const Value::List& variants) {
  for (const Value& variant : variants) {
    if (variants.size() > 1) say((&variant == variants.data() ? "" : "\n") + variant.find("name")->text());
    const Value* holds = variant.find("holds");
    holds != nullptr ? print_holds(holds->list()) : print_agents(variant.find("agents")->list());
  }
}

}  // namespace

Exit solve(const SolveArguments& arguments, const Registry& registry) {
  const RunArguments& run = arguments.run;
  const Tournament tournament = load(run.source.read(), registry);
  const std::filesystem::path folder = run.out.value_or(tournament.default_folder());
  // A game's own solver does not watch the flag, so there Ctrl-C must end the program as usual.
  const StopFlag* stop = tournament.game_type().has("solve") ? nullptr : catch_interruptions();
  ProgressBar bar(!run.quiet);
  SolveOptions options{.strategy = arguments.strategy,
                       .run = bar.watching({.threads = run.threads, .out = folder, .stop = stop})};
  if (arguments.precision) options.precision = read_number(at_place(*arguments.precision, "--precision"));
  const Solution solution = arguments.hand ? solve_hand(tournament, read_hand(*arguments.hand))
                                           : croupier::solve(tournament, options);
  bar.clear();

  const bool talks = !arguments.json && !run.quiet;
  if (arguments.json) say(to_json(solution.figures, true));
  if (talks)
    solution.variants.empty() ? print_figures(solution.figures.find("variants")->list())
                              : print(summary(solution));
  warn_of(solution.cautions);
  if (run.no_report || !solution.has_iterated()) return Exit::kDone;
  const auto chart = try_to_draw("the chart", stop, [&] { return draw_convergence(solution, folder, stop); });
  if (chart && talks) say("\nHow it converged: " + chart->string());
  return Exit::kDone;
}

}  // namespace croupier::cli
