// Makes a tournament's paths absolute, so that it can be stored in another folder.
#include <algorithm>

#include "croupier/framework/names.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {
namespace {

// If a variant turns an agent into a bot, the agent has no `dir` to make absolute, so this adds one to the
// variant.
void add_folders_of_new_bots(Value::Map& settings, const Value::List& agents,
                             const std::vector<std::string>& swept) {
  for (const Value& agent : agents) {
    const std::string own = "agents." + agent.find("name")->text();
    if (agent.find("team") != nullptr || agent.find("params")->find("dir") != nullptr ||
        std::ranges::count(settings, Field{own + ".type", "external"}) == 0)
      continue;
    const std::string dir = own + ".params.dir";
    const auto sets_it = [&](const std::string& path) { return dir.starts_with(path); };
    if (std::ranges::none_of(settings, sets_it, &Field::name) && std::ranges::none_of(swept, sets_it))
      settings.push_back({dir, "."});
  }
}

bool leads_to_params(const std::string& path, const std::vector<Variant>& variants,
                     bool (Member::*is_of_kind)() const) {
  return std::ranges::any_of(variants, [&](const Variant& variant) {
    return std::ranges::any_of(variant.entrants, [&](const Entrant& entrant) {
      return (entrant.*is_of_kind)() && path.starts_with("agents." + entrant.name + ".params");
    });
  });
}

std::filesystem::path resolve(const std::filesystem::path& path) {
  const std::filesystem::path written = std::filesystem::absolute(path);
  std::error_code unresolved;
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(written, unresolved);
  return unresolved ? written : resolved;
}

}  // namespace

Value Spec::relocated() const {
  Value moved = filled;
  const auto make_absolute = [&](Value& path) { path = resolve(folder / path.text()).string(); };
  for (Value& plugin : moved.find("plugins")->list()) make_absolute(plugin);
  const auto move_params = [&](Value& params) {
    Value* dir = params.find("dir");
    make_absolute(dir ? *dir : params.set("dir", "."));
  };
  const bool has_prepared = std::ranges::any_of(members(), &Member::is_prepared);
  const auto move_file = [&](Value* file) {
    if (file != nullptr && !file->is_null()) make_absolute(*file);
  };
  const auto move_agents = [&](Value& agents) {
    for (Value& agent : agents.list()) {
      const Value* type = agent.is_map() ? agent.find("type") : nullptr;
      if (type != nullptr && same_name(type->text(), "external")) move_params(*agent.find("params"));
      if (type != nullptr && has_prepared && same_name(type->text(), "learned") &&
          agent.find("params") != nullptr)
        move_file(agent.find("params")->find("file"));
    }
  };
  move_agents(*moved.find("agents"));
  for (Value& agent : moved.find("agents")->list()) {
    if (Value* team = agent.find("team")) move_agents(*team);
  }
  const auto move_setting = [&](const std::string& path, Value& value) {
    if (path.ends_with(".team") && value.is_list()) move_agents(value);
    if (path.ends_with(".params.file") && leads_to_params(path, variants, &Member::is_prepared))
      move_file(&value);
    if (!path.ends_with(".params") && !path.ends_with(".params.dir")) return;
    if (leads_to_params(path, variants, &Member::is_bot))
      value.is_map() ? move_params(value) : make_absolute(value);
  };
  for (Field& variant : moved.find("variants")->map()) {
    add_folders_of_new_bots(variant.value.map(), moved.find("agents")->list(), swept);
    for (Field& setting : variant.value.map()) move_setting(setting.name, setting.value);
  }
  for (Field& axis : moved.find("sweep")->map()) {
    for (Value& value : axis.value.list()) move_setting(axis.name, value);
  }
  if (!charts.is_null()) moved.set("charts", charts);
  return moved;
}

}  // namespace croupier
