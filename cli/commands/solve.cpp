#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "croupier/cli/commands/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/text_table.h"
#include "croupier/framework/error.h"
#include "croupier/framework/json.h"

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

Value solve_agents(const Variant& variant) {
  Value::List solved;
  for (const Entrant& entrant : variant.entrants) {
    Value figures;
    if (!entrant.type->external)
      figures = variant.game->solve({.agent = entrant.strategy.make(*variant.game).get()});
    if (figures.is_null()) {
      warn(
          fmt::format("warning: {} has no exact figures, as its choices are not a function of its view; "
                      "`run` estimates them",
                      entrant.name));
      continue;
    }
    figures.map().insert(figures.map().begin(), {"agent", entrant.name});
    solved.push_back(std::move(figures));
  }
  return solved;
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
  table.print();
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
  table.print();
}

}  // namespace

Exit solve(const SolveArguments& arguments, Registry& registry) {
  const Spec spec = load(arguments.source, registry);
  if (!spec.game->solvable) {
    throw InputError("", spec.game->name + " has no exact solver; `croupier run` estimates its figures");
  }
  Value::List variants;
  for (const Variant& variant : spec.variants) {
    const Value solved =
        arguments.hand ? variant.game->solve({.hand = read_hand(*arguments.hand)}) : solve_agents(variant);
    variants.emplace_back(Value::Map{
        {"name", variant.name}, {"values", variant.values}, {arguments.hand ? "holds" : "agents", solved}});
    if (arguments.json) continue;
    if (spec.variants.size() > 1) say((variants.size() > 1 ? "\n" : "") + variant.name);
    arguments.hand ? print_holds(solved.list()) : print_agents(solved.list());
  }
  if (arguments.json) say(to_json(Value::Map{{"variants", variants}}, true));
  return Exit::kDone;
}

}  // namespace croupier::cli
