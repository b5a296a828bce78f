#include "croupier/tournaments/spec/path.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/spec/setup.h"

namespace croupier {
namespace {

std::string_view take_step(std::string_view& rest) {
  const std::string_view step = rest.substr(0, rest.find('.'));
  rest.remove_prefix(std::min(rest.size(), step.size() + 1));
  return step;
}

// The longest agent's name that `rest` starts with.
std::string take_agent(std::string_view& rest, const Value& document, const std::string& place) {
  std::vector<std::string> names;
  std::string longest;
  for (const Value& agent : document.find("agents")->list()) {
    const std::string& name = names.emplace_back(agent.find("name")->text());
    if ((rest == name || rest.starts_with(name + ".")) && name.size() > longest.size()) longest = name;
  }
  if (longest.empty()) return names[find_name(take_step(rest), place, names, "agent")];
  rest.remove_prefix(std::min(rest.size(), longest.size() + 1));
  return longest;
}

// Removes the parameters that the agent's present type has and its new type lacks.
void drop_foreign_params(Value& agent, const Value& new_type, const Context& context) {
  Value* params = agent.find("params");
  if (params == nullptr || agent.find("type") == nullptr) return;
  const auto takes = [&](const Value& type, const Field& param) {
    return std::ranges::any_of(context.registry->agent(*context.game, type).params,
                               [&](const OptionInfo& option) { return same_name(option.name, param.name); });
  };
  std::erase_if(params->map(), [&](const Field& param) {
    return takes(*agent.find("type"), param) && !takes(new_type, param);
  });
}

}  // namespace

Path::Path(const std::string& text, const std::string& place, const Value& document,
           const std::vector<std::string>& top_keys)
    : place_(place) {
  std::string_view rest = text;
  steps_.push_back(top_keys[find_name(take_step(rest), place, top_keys, "key", " at the start of a path",
                                      "the path of a rule is rules.NAME")]);
  if (top_key() == "agents" && !rest.empty()) {
    steps_.push_back(take_agent(rest, document, place));
    std::vector<std::string> keys = agent_keys();
    std::erase(keys, "name");
    steps_.push_back(keys[find_name(take_step(rest), place, keys, "key", " after an agent's name")]);
  }
  const bool user_keys = steps_.size() == 3 && rest.starts_with("env.");  // Variables' names keep their case.
  while (!rest.empty()) {
    const std::string_view step = take_step(rest);
    steps_.push_back(user_keys ? std::string(step) : fold_name(step));
    if (steps_.size() > limits::kNesting) throw InputError(place, "this path has too many steps");
  }
}

std::string Path::text() const { return join(steps_, "."); }

std::string Path::label() const {
  std::vector<std::string> steps = steps_;
  if (top_key() == "agents" && steps.size() > 3 && steps[2] == "params") steps.erase(steps.begin() + 2);
  if ((top_key() == "agents" || top_key() == "rules") && steps.size() > 1) steps.erase(steps.begin());
  return join(steps, ".");
}

bool Path::is_agent_key(const std::string& agent, std::string_view key) const {
  return top_key() == "agents" && steps_.size() >= 3 && steps_[1] == agent && steps_[2] == key;
}

bool Path::overlaps(const Path& other) const {
  const auto [mine, theirs] = std::ranges::mismatch(steps_, other.steps_);
  return mine == steps_.end() || theirs == other.steps_.end();
}

const Value* Path::find(const Value& document, std::size_t count) const {
  const Value* node = &document;
  for (std::size_t i = 0; i < count && node != nullptr; ++i) {
    if (i == 1 && top_key() == "agents") {
      const auto& agents = node->list();
      node = &*std::ranges::find(agents, steps_[i],
                                 [](const Value& agent) { return agent.find("name")->text(); });
    } else {
      node = node->is_map() ? node->find(steps_[i]) : nullptr;
    }
  }
  return node;
}

Value Path::get(const Value& document) const {
  const Value* found = find(document, steps_.size());
  return found ? *found : Value();
}

void Path::set(Value& document, const Value& value, const Context& context) const {
  const auto node_at = [&](std::size_t count) { return const_cast<Value*>(find(document, count)); };
  const std::size_t first_map = top_key() == "agents" ? 3 : 1;
  for (std::size_t count = first_map; count < steps_.size(); ++count) {
    const Value* node = node_at(count);
    if (node != nullptr && node->is_map()) continue;
    Value spelled_out;
    const bool open_ended = count == first_map && steps_[count - 1] != "reaction";
    if (!open_ended) {
      const Value filled = Setup(document, context).filled();
      if (const Value* default_value = find(filled, count)) spelled_out = *default_value;
    } else if (node != nullptr) {
      spelled_out = *node;
    }
    if (!spelled_out.is_map() && !spelled_out.is_null()) {
      throw InputError(place_, fmt::format("{} is a single value, so it has no {}", steps_[count - 1],
                                           quote(steps_[count])));
    }
    node_at(count - 1)->set(steps_[count - 1], at_place(spelled_out.map(), place_));
  }
  Value& parent = *node_at(steps_.size() - 1);
  if (top_key() == "agents" && steps_.size() == 3 && steps_.back() == "type")
    drop_foreign_params(parent, value, context);
  const bool is_new = parent.find(steps_.back()) == nullptr;
  parent.set(steps_.back(), value);
  if (is_new) parent.map().back().place = place_;
}

}  // namespace croupier
