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

struct Mover {
  void move_path(Value& path) const {
    if (!path.is_null()) path = resolve(spec->folder / path.text()).string();
  }

  void move_bot(Value& params) const {
    Value* dir = params.find("dir");
    move_path(dir ? *dir : params.set("dir", "."));
  }

  void move_agents(Value& agents) const {
    for (Value& agent : agents.list()) {
      if (!agent.is_map()) continue;
      if (Value* team = agent.find("team")) move_agents(*team);
      const Value* type = agent.find("type");
      Value* params = agent.find("params");
      if (type == nullptr || params == nullptr) continue;
      if (same_name(type->text(), "external")) move_bot(*params);
      if (has_prepared && same_name(type->text(), "learned") && params->find("file"))
        move_path(*params->find("file"));
    }
  }

  void move_setting(const std::string& path, Value& value) const {
    if (path.ends_with(".team") && value.is_list()) move_agents(value);
    if (path.ends_with(".params.file") && leads_to_params(path, spec->variants, &Member::is_prepared))
      move_path(value);
    if (!path.ends_with(".params") && !path.ends_with(".params.dir")) return;
    if (leads_to_params(path, spec->variants, &Member::is_bot))
      value.is_map() ? move_bot(value) : move_path(value);
  }

  const Spec* spec;
  bool has_prepared = std::ranges::any_of(spec->members(), &Member::is_prepared);
};

}  // namespace

Value Spec::relocated() const {
  const Mover mover{this};
  Value moved = filled;
  for (Value& plugin : moved.find("plugins")->list()) mover.move_path(plugin);
  mover.move_agents(*moved.find("agents"));
  for (Field& variant : moved.find("variants")->map()) {
    add_folders_of_new_bots(variant.value.map(), moved.find("agents")->list(), swept);
    for (Field& setting : variant.value.map()) mover.move_setting(setting.name, setting.value);
  }
  for (Field& axis : moved.find("sweep")->map()) {
    for (Value& value : axis.value.list()) mover.move_setting(axis.name, value);
  }
  if (!charts.is_null()) moved.set("charts", charts);
  return moved;
}

}  // namespace croupier
