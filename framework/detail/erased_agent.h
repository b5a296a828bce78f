// The adapter that puts an `Agent` behind AnyAgent.
#pragma once

#include <type_traits>

#include "croupier/framework/detail/erased_game.h"

namespace croupier::detail {

template <class A>
concept Imagining = A::kImagines;

template <class G, class A>
class AgentOf : public AnyAgent {
 public:
  AgentOf(A configured, [[maybe_unused]] const AnyGame& game) : fresh_(std::move(configured)) {
    if constexpr (requires(const typename G::Rules& rules) { fresh_.prepare(rules); }) {
      fresh_.prepare(static_cast<const GameOf<G>&>(game).typed_rules());
    } else if constexpr (requires { fresh_.prepare(game); }) {
      fresh_.prepare(game);
    }
    agent_ = fresh_;
  }

  void play_for([[maybe_unused]] Measure measure) override {
    if constexpr (requires { fresh_.play_for(measure); }) {
      fresh_.play_for(measure);
      agent_ = fresh_;
    }
  }

  void begin_game(Seat /*seat*/, Random& /*random*/) override {
    if constexpr (kRemembers) agent_ = fresh_;
  }

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    if constexpr (requires { agent_.decide(view_of(view), question, random); }) {
      return settle(agent_.decide(view_of(view), question, random), random);
    } else {
      return settle(agent_.decide(view_of(view), question), random);
    }
  }

  bool remembers() const override { return kRemembers; }
  bool observes() const override { return kObserves; }

  void observe([[maybe_unused]] const TraceEntry& entry) override {
    if constexpr (kObserves) agent_.observe(entry);
  }

  ActionSet choices([[maybe_unused]] const AnyView& view,
                    [[maybe_unused]] const Question& question) const override {
    if constexpr (requires { fresh_.choices(view_of(view), question); }) {
      return fresh_.choices(view_of(view), question);
    } else if constexpr (!kObserves && requires { Decision(fresh_.decide(view_of(view), question)); }) {
      return {Decision(fresh_.decide(view_of(view), question)).action};
    } else {
      return {};
    }
  }

 private:
  using View = typename G::View;

  static constexpr bool kObserves = requires(A agent, const TraceEntry& entry) { agent.observe(entry); };
  static constexpr bool kPure =
      requires(const A agent, const View& view, const Question& question) { agent.decide(view, question); };
  static constexpr bool kConstWithChance = requires(const A agent, const View& view, const Question& question,
                                                    Random& random) { agent.decide(view, question, random); };

  static constexpr bool kRemembers = kObserves || !(kPure || kConstWithChance);

  static Decision settle(const Decision& decision, Random& /*random*/) { return decision; }
  static Decision settle(const Chances& chances, Random& random) { return random.decide(chances); }

  static View view_of(const AnyView& view) {
    if constexpr (std::is_same_v<G, EveryGame>) {
      return view;
    } else {
      return view.of<G>();
    }
  }

  A fresh_;
  A agent_;
};

// The same agent, with `decide` compiled for newer processors.
template <class G, class A>
class NewerAgentOf final : public AgentOf<G, A> {
 public:
  using AgentOf<G, A>::AgentOf;

  [[gnu::flatten]] CROUPIER_NEWER_INSTRUCTIONS Decision decide(const AnyView& view, const Question& question,
                                                               Random& random) override {
    return AgentOf<G, A>::decide(view, question, random);
  }
};

template <class G, class A>
int revision_of([[maybe_unused]] const AnyGame& game) {
  if constexpr (requires(const typename G::Rules& rules) { A::revision(rules); }) {
    return A::revision(static_cast<const GameOf<G>&>(game).typed_rules());
  } else {
    return 0;
  }
}

template <class G, class A>
std::unique_ptr<AnyAgent> make_agent(const A& configured, const AnyGame& game) {
  if (has_newer_instructions()) return std::make_unique<NewerAgentOf<G, A>>(configured, game);
  return std::make_unique<AgentOf<G, A>>(configured, game);
}

}  // namespace croupier::detail
