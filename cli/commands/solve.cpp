#include "croupier/api/solve.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/json.h"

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

}  // namespace

Exit solve(const SolveArguments& arguments, const Registry& registry) {
  const Tournament tournament = load(arguments.source.read(), registry);
  const Solution solution =
      arguments.hand ? solve_hand(tournament, read_hand(*arguments.hand)) : croupier::solve(tournament);
  warn_of(solution.cautions);
  if (arguments.json) {
    say(to_json(solution.figures, true));
    return Exit::kDone;
  }
  const Value::List& variants = solution.figures.find("variants")->list();
  for (const Value& variant : variants) {
    if (variants.size() > 1) say((&variant == variants.data() ? "" : "\n") + variant.find("name")->text());
    arguments.hand ? print_holds(variant.find("holds")->list())
                   : print_agents(variant.find("agents")->list());
  }
  return Exit::kDone;
}

}  // namespace croupier::cli
