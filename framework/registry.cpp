#include "croupier/framework/registry.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

bool is_for(const AgentType& agent, const GameType& game) {
  return agent.game.empty() || agent.game == game.name;
}

// Says why the agent cannot play that game, if it cannot.
std::string_view obstacle(const AgentType& agent, const GameType& game) {
  if (!agent.cpp_game.empty() && agent.cpp_game != game.cpp_type)
    return "it was compiled for another game of that name, which yours hides";
  if (agent.imagines && !game.has("imagine")) return "it searches, and that game has no `imagine`";
  if (agent.batch_size > 0 && !game.has("encode")) return "it is a policy, and that game has no `encode`";
  return {};
}

}  // namespace

void Registry::add(GameType game) {
  for (GameType& other : games_) {
    if (!same_name(other.name, game.name)) continue;
    if (!other.built_in)
      throw InputError("", fmt::format("there is already a game named {}", quote(other.name)));
    other = std::move(game);
    return;
  }
  games_.push_back(std::move(game));
}

void Registry::add(AgentType agent) {
  for (const AgentType& other : agents_) {
    const bool can_meet = other.game.empty() || agent.game.empty() || other.game == agent.game;
    if (can_meet && !other.built_in && same_name(other.name, agent.name)) {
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
  const auto is_hidden = [&](const AgentType& agent) {
    return agent.built_in && std::ranges::any_of(agents_, [&](const AgentType& own) {
             return !own.built_in && is_for(own, game) && same_name(own.name, agent.name);
           });
  };
  std::vector<const AgentType*> found;
  for (const AgentType& agent : agents_) {
    if (is_for(agent, game) && obstacle(agent, game).empty() && !is_hidden(agent)) found.push_back(&agent);
  }
  std::ranges::stable_partition(found, [](const AgentType* agent) { return !agent->game.empty(); });
  return found;
}

const GameType& Registry::game(const Value& name) const {
  std::vector<std::string> names;
  names.reserve(games_.size());
  for (const GameType& game : games_) names.push_back(game.name);
  return games_[find_name(name.text(), name.place(), names, "game")];
}

const AgentType& Registry::agent(const GameType& game, const Value& name) const {
  const std::vector<const AgentType*> candidates = agents(game);
  const auto is_named = [&](const AgentType* agent) { return same_name(agent->name, name.text()); };
  if (const auto found = std::ranges::find_if(candidates, is_named); found != candidates.end())
    return **found;
  std::string hint;
  for (const AgentType& agent : agents_ | std::views::reverse) {
    if (!is_named(&agent)) continue;
    if (is_for(agent, game)) {
      throw InputError(name.place(),
                       fmt::format("{} cannot play {}: {}", agent.name, game.name, obstacle(agent, game)));
    }
    hint = "the agent of that name plays " + agent.game;
  }
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const AgentType* agent : candidates) names.push_back(agent->name);
  return *candidates[find_name(name.text(), name.place(), names, "agent type", " for " + game.name, hint)];
}

}  // namespace croupier
