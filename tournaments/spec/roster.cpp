#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

constexpr const char* kNullAdvice = "YAML reads Null as no value, so put that word in quotes";

// Reads `agents: {Bold: {type: greedy}, Timid: random, greedy: {}}`. Each key is a name, and by default it is
// the type too.
Value::List from_named(const Value& agents) {
  Value::List list;
  for (const Field& field : agents.map()) {
    const Value name = at_place(field.name, field.place);
    Value agent = field.value.is_map() ? field.value : at_place(Value::Map{}, field.place);
    if (!field.value.is_map() && !field.value.is_null()) agent.set("type", field.value);
    if (agent.find("type") == nullptr && agent.find("team") == nullptr) agent.set("type", name);
    if (agent.find("name") == nullptr) agent.set("name", name);
    list.push_back(std::move(agent));
  }
  return list;
}

// Explains near misses in how an agent is written, which "unknown type" would not.
void check_shape(const Value& written, const Context& context) {
  if (written.is_list()) return;
  if (written.is_null())
    throw InputError(written.place(), std::string("this agent is missing; ") + kNullAdvice);
  if (!written.is_map()) {
    if (written.text().starts_with('-'))
      throw InputError(written.place(), "put a space after each dash of a list");
    if (written.text().find(',') != std::string::npos)
      throw InputError(written.place(), fmt::format("a list on one line needs brackets, as in {}",
                                                    quote("[" + written.text() + "]")));
    return;
  }
  for (const AgentType* type : context.registry->agents(*context.game)) {
    if (written.find("type") == nullptr && written.find(type->name) != nullptr)
      throw InputError(written.place(),
                       fmt::format("write this agent as {{type: {}, params: {{...}}}}", type->name));
  }
}

Value spell_out_team(Value agent, const Context& context) {
  const Value name = field_or_null(agent, "name");
  std::vector<std::string> types;
  for (const Value& member : agent.find("team")->list())
    types.push_back(spell_out_member(member, context).find("type")->text());
  agent.set("name", at_place(name.is_null() ? join(types, " + ") : read_name(name),
                             name.is_null() ? agent.place() : name.place()));
  return agent;
}

Value spell_out(const Value& written, const Context& context) {
  check_shape(written, context);
  Value agent = written.is_map() ? written : at_place(Value::Map(), written.place());
  if (!written.is_map()) agent.set("type", written);
  check_keys(agent, agent_keys(), "key", " in an agent", "a parameter of its type goes under `params`");
  if (agent.find("team") != nullptr) return spell_out_team(agent, context);
  const Value* type = agent.find("type");
  if (type == nullptr || type->is_null()) {
    throw InputError(agent.place(),
                     "this agent has no `type`; `croupier list " + context.game->name + "` shows them");
  }
  const std::string& type_name = context.registry->agent(*context.game, *type).name;
  if (agent.find("name") == nullptr) agent.set("name", at_place(type_name, type->place()));
  Value& name = *agent.find("name");
  name = at_place(read_name(name), name.place());
  return agent;
}

}  // namespace

Value spell_out_member(const Value& written, const Context& context) {
  if (written.is_map()) check_keys(written, {"type", "params", "reaction"}, "key", " in a member of a team");
  return spell_out(written, context);
}

std::string read_name(const Value& value) {
  if (value.is_null()) throw InputError(value.place(), std::string("this name is missing; ") + kNullAdvice);
  // A name that is written over several lines, as after `name: >`, becomes one line.
  std::string name = value.text();
  name.erase(name.find_last_not_of('\n') + 1);
  std::ranges::replace_if(name, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  if (name.find_first_not_of(' ') == std::string::npos)
    throw InputError(value.place(), "a name cannot be empty");
  if (name != printable(name)) {
    throw InputError(value.place(), fmt::format("the name {} holds a control character", quote(name)));
  }
  if (display_width(name) > limits::kNameWidth || name.size() > 8 * std::size_t{limits::kNameWidth}) {
    throw InputError(value.place(),
                     fmt::format("this name is over the limit of {} characters", limits::kNameWidth));
  }
  return name;
}

void spell_out_agents(Value& document, const Context& context) {
  if (!context.game->has_decisions && field_or_null(document, "agents").is_null())
    document.set("agents", at_place(Value::Map{{"name", "Player"}, {"type", "random"}}, document.place()));
  Value* agents = document.find("agents");
  if (agents == nullptr || agents->is_null() || (agents->is_list() && agents->list().empty()) ||
      (agents->is_map() && agents->map().empty())) {
    throw InputError((agents ? *agents : document).place(),
                     "a tournament needs `agents`, such as `agents: [random]`");
  }
  const bool named =
      agents->is_map() && agents->find("type") == nullptr && !field_or_null(*agents, "team").is_list();
  Value::List list = agents->is_list() ? agents->list() : named ? from_named(*agents) : Value::List{*agents};
  if (list.size() > limits::kAgents) {
    throw InputError(agents->place(), fmt::format("{} agents are over the limit of {}",
                                                  show_count(std::ssize(list)), show_count(limits::kAgents)));
  }
  std::set<std::string> names;
  for (Value& agent : list) {
    agent = spell_out(agent, context);
    const Value& name = *agent.find("name");
    if (!names.insert(name.text()).second) {
      throw InputError(name.place(), fmt::format("duplicate agent name {}; give each agent its own `name`, "
                                                 "in quotes if it holds a #, or use `copies`",
                                                 quote(name.text())));
    }
  }
  *agents = at_place(std::move(list), agents->place());
}

}  // namespace croupier
