// Where games and agents plug in. Those that ship with croupier make the same calls as anyone's.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string>
#include <typeinfo>
#include <vector>

#include "croupier/framework/detail/erased_agent.h"
#include "croupier/framework/detail/erased_game.h"
#include "croupier/framework/registry_entries.h"

namespace croupier {

class Registry {
 public:
  // Call it in the file that defines the game's handlers, so that they are inlined into the table's loop.
  template <Game G>
  void add_game() {
    static_assert(1 <= G::kSeats.min && G::kSeats.min <= G::kSeats.max && G::kSeats.max <= kMaxSeats);
    typename G::Rules rules;
    add(GameType{.name = std::string(G::kName),
                 .summary = std::string(G::kSummary),
                 .seats = G::kSeats,
                 .rules = options_of(rules).describe(),
                 .configure = &detail::GameOf<G>::configure,
                 .has_decisions = detail::Events<typename G::Event>::kHasQuestions,
                 .hooks = detail::hooks_of<G>(),
                 .events = detail::events_of<G>(),
                 .cpp_type = typeid(G).name()});
  }

  // `G` is the game that the agent plays, or `EveryGame`.
  template <class G, Agent<typename G::View> A>
  void add_agent(const std::string& name, const std::string& summary) {
    const auto configure = [name](const Value& params, const std::string& /*folder*/) {
      A agent;
      const Options options = options_of(agent);
      options.apply(params, "parameter", " for " + name);
      return Strategy{options.values(),
                      [agent](const AnyGame& game) { return detail::make_agent<G>(agent, game); }};
    };
    A agent;
    add(AgentType{.name = name,
                  .game = std::string(G::kName),
                  .summary = summary,
                  .params = options_of(agent).describe(),
                  .imagines = detail::Imagining<A>,
                  .configure = configure,
                  .revision = detail::revision_of<G, A>,
                  .cpp_game = G::kName.empty() ? "" : typeid(G).name()});
  }

  // ---- For the engine only; not part of the stable API ----

  // These two, like `add_game` and `add_agent`, throw InputError if the name is taken. A name that
  // only a built-in one has is free, and the newcomer hides that one.
  void add(GameType game);
  void add(AgentType agent);

  // Marks all that it holds so far as croupier's own.
  void mark_as_built_in();

  void remove_agents() { agents_.clear(); }

  // Calls a plugin's entry point, unless that has been done before.
  void add_plugin(void (*add_to)(Registry&));

  // Adds what a Python file defines. Only the Python package sets it.
  std::function<void(const std::filesystem::path&, Registry&)> add_python_file;

  const std::deque<GameType>& games() const { return games_; }
  bool has_game(const std::string& name) const {
    return std::ranges::count(games_, name, &GameType::name) > 0;
  }

  // The game's own agents, then the generic ones that can play it.
  std::vector<const AgentType*> agents(const GameType& game) const;

  // For an unknown name, these two throw an InputError that suggests the nearest known one.
  const GameType& game(const Value& name) const;
  const AgentType& agent(const GameType& game, const Value& name) const;

 private:
  std::deque<GameType> games_;
  std::deque<AgentType> agents_;
  std::vector<void (*)(Registry&)> plugins_;
};

}  // namespace croupier
