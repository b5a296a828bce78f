#include <algorithm>

#include "croupier/tournaments/results/versions.h"

namespace croupier {
namespace {

Value with_agents_by_name(Value tournament) {
  Value* agents = tournament.is_map() ? tournament.find("agents") : nullptr;
  if (agents == nullptr || !agents->is_list()) return tournament;
  Value::Map named;
  for (const Value& agent : agents->list()) {
    if (const Value* name = agent.is_map() ? agent.find("name") : nullptr)
      named.push_back({name->text(), agent});
  }
  *agents = named;
  return tournament;
}

// An older version stored no key at all for something that a newer one stores as empty.
bool is_blank(const Value& value) {
  return value.is_null() || (value.is_list() && value.list().empty()) ||
         (value.is_map() && value.map().empty());
}

void add_edits(const Value& before, const Value& after, const std::string& path, std::vector<Edit>& edits) {
  if (!before.is_map() || !after.is_map()) {
    if (before.show() != after.show() && !(is_blank(before) && is_blank(after)))
      edits.push_back({path, before, after});
    return;
  }
  const std::string prefix = path.empty() ? "" : path + ".";
  for (const Field& field : before.map()) {
    const auto same = std::ranges::find(after.map(), field.name, &Field::name);
    add_edits(field.value, same == after.map().end() ? Value() : same->value, prefix + field.name, edits);
  }
  for (const Field& field : after.map()) {
    if (std::ranges::count(before.map(), field.name, &Field::name) == 0)
      add_edits({}, field.value, prefix + field.name, edits);
  }
}

}  // namespace

std::vector<Edit> edits_between(const Value& before, const Value& after) {
  std::vector<Edit> edits;
  add_edits(with_agents_by_name(before), with_agents_by_name(after), "", edits);
  return edits;
}

}  // namespace croupier
