#include "croupier/tournaments/spec/spec.h"

#include <algorithm>

#include "croupier/framework/bot_account.h"
#include "croupier/framework/names.h"

namespace croupier {
namespace {

// An agent that only a variant makes a bot has no `dir` among the file's own parameters.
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

bool leads_to_params_of_bot(const std::string& path, const std::vector<Variant>& variants) {
  return std::ranges::any_of(variants, [&](const Variant& variant) {
    return std::ranges::any_of(variant.entrants, [&](const Entrant& entrant) {
      return entrant.type->external && path.starts_with("agents." + entrant.name + ".params");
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

bool UserMetric::counts(const TraceEntry& entry) const {
  return same_name(entry.event, event) && std::ranges::all_of(where, [&](const Condition& condition) {
           const auto is_accepted = [&](const Value& value) {
             const std::string text =
                 value.is_null() || value.is_list() || value.is_map() ? "" : value.text();
             return std::ranges::any_of(condition.accepted,
                                        [&](const auto& one) { return same_name(one, text); });
           };
           const Value value =
               condition.detail == "seat" ? Value(entry.seat) : entry.detail(condition.detail);
           return value.is_list() ? std::ranges::any_of(value.list(), is_accepted) : is_accepted(value);
         });
}

bool Entrant::has_bot() const {
  return std::ranges::any_of(members(), [](const Member& member) { return member.type->external; });
}

std::optional<std::size_t> Match::side_of(int entrant) const {
  const auto side = std::ranges::find(sides, entrant, &Side::entrant);
  return side == sides.end() ? std::nullopt : std::optional<std::size_t>(side - sides.begin());
}

int Variant::tables_at_once(const Match& match) const {
  int tables = 0;
  for (const Match::Side& side : match.sides) {
    for (const Member& member : entrants[side.entrant].members()) {
      const int wanted = member.type->external ? 1 : member.type->batch_size;
      if (wanted > 0) tables = tables == 0 ? wanted : std::min(tables, wanted);
    }
  }
  return std::max(tables, 1);
}

int Variant::entrant_named(const std::string& agent) const {
  return static_cast<int>(std::ranges::find(entrants, agent, &Entrant::name) - entrants.begin());
}

Value Spec::relocated() const {
  Value moved = filled;
  const auto make_absolute = [&](Value& path) { path = resolve(folder / path.text()).string(); };
  for (Value& plugin : moved.find("plugins")->list()) make_absolute(plugin);
  const auto move_params = [&](Value& params) {
    Value* dir = params.find("dir");
    make_absolute(dir ? *dir : params.set("dir", "."));
  };
  const auto move_bots = [&](Value& agents) {
    for (Value& agent : agents.list()) {
      const Value* type = agent.is_map() ? agent.find("type") : nullptr;
      if (type != nullptr && same_name(type->text(), "external")) move_params(*agent.find("params"));
    }
  };
  move_bots(*moved.find("agents"));
  for (Value& agent : moved.find("agents")->list()) {
    if (Value* team = agent.find("team")) move_bots(*team);
  }
  const auto move_setting = [&](const std::string& path, Value& value) {
    if (path.ends_with(".team") && value.is_list()) move_bots(value);
    if (!path.ends_with(".params") && !path.ends_with(".params.dir")) return;
    if (leads_to_params_of_bot(path, variants)) value.is_map() ? move_params(value) : make_absolute(value);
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

Spec Spec::with_fresh_bots() const {
  Spec copy = *this;
  for (Variant& variant : copy.variants) {
    for (Entrant& entrant : variant.entrants) {
      for (Member& member : entrant.members()) {
        if (!member.type->external) continue;
        member.strategy = member.type->configure(member.strategy.params, folder);
        member.strategy.account->name_as(member.name);
      }
      if (!entrant.team.empty()) entrant.strategy = entrant.team.front().strategy;
    }
  }
  return copy;
}

std::int64_t Spec::matches() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) count += std::ssize(variant.matches);
  return count;
}

std::int64_t Spec::games() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) {
    for (const Match& match : variant.matches) count += match.deals * match.rotations;
  }
  return count;
}

}  // namespace croupier
