#include "croupier/framework/registry.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/support/text.h"

namespace croupier {
namespace {

// Says why the agent cannot play that game, if it cannot.
std::string_view missing_hook(const AgentType& agent, const GameType& game) {
  if (agent.imagines && !game.imaginable) return "it searches, and that game has no `imagine`";
  if (agent.batch_size > 0 && !game.encodable) return "it is a policy, and that game has no `encode`";
  return {};
}

}  // namespace

void Registry::add(GameType game) {
  for (const GameType& other : games_) {
    if (same_name(other.name, game.name)) {
      throw InputError("", fmt::format("there is already a game named {}", quote(other.name)));
    }
  }
  games_.push_back(std::move(game));
}

void Registry::add(AgentType agent) {
  for (const AgentType& other : agents_) {
    const bool can_meet = other.game.empty() || agent.game.empty() || other.game == agent.game;
    if (can_meet && same_name(other.name, agent.name)) {
      throw InputError("", fmt::format("there is already an agent type named {} for {}", quote(other.name),
                                       other.game.empty() ? "every game" : other.game));
    }
  }
  agents_.push_back(std::move(agent));
}

void Registry::mark_as_built_in() {
  for (GameType& game : games_) game.built_in = true;
  for (AgentType& agent : agents_) agent.built_in = true;
}

void Registry::add_plugin(void (*add_to)(Registry&)) {
  if (std::ranges::count(plugins_, add_to) > 0) return;
  add_to(*this);
  plugins_.push_back(add_to);
}

std::vector<const AgentType*> Registry::agents(const GameType& game) const {
  std::vector<const AgentType*> found;
  for (const std::string& plays : {game.name, std::string()}) {
    for (const AgentType& agent : agents_) {
      if (agent.game == plays && missing_hook(agent, game).empty()) found.push_back(&agent);
    }
  }
  return found;
}

const GameType& Registry::game(const Value& name) const {
  std::vector<std::string> names;
  names.reserve(games_.size());
  for (const GameType& game : games_) names.push_back(game.name);
  return games_[find_name(name.text(), name.place(), names, "game")];
}

const AgentType& Registry::agent(const GameType& game, const Value& name) const {
  std::string hint;
  for (const AgentType& agent : agents_) {
    const bool plays = agent.game.empty() || agent.game == game.name;
    if (!plays && same_name(agent.name, name.text())) hint = "the agent of that name plays " + agent.game;
    const std::string_view missing = missing_hook(agent, game);
    if (plays && !missing.empty() && same_name(agent.name, name.text()))
      throw InputError(name.place(), fmt::format("{} cannot play {}: {}", agent.name, game.name, missing));
  }
  const std::vector<const AgentType*> candidates = agents(game);
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const AgentType* agent : candidates) names.push_back(agent->name);
  return *candidates[find_name(name.text(), name.place(), names, "agent type", " for " + game.name, hint)];
}

}  // namespace croupier
