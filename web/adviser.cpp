#include "croupier/web/adviser.h"

#include <algorithm>

#include "croupier/engine/action_names.h"

namespace croupier::web {

Adviser::Adviser(Player player, Seat seat) : agent_(std::move(player.agent)) {
  Random unused;
  if (agent_) agent_->begin_game(seat, unused);
}

void Adviser::observe(const TraceEntry& event) {
  if (agent_) agent_->observe(event);
  for (const Branch& branch : branches_) branch.agent->observe(event);
}

// A tape lists every way in which the agent's draws can fall.
Value Adviser::advise(const AnyView& view, const Question& question) {
  // An agent that remembers cannot follow a question that was left unanswered.
  if (agent_ && agent_->remembers() && !branches_.empty()) agent_ = nullptr;
  branches_.clear();
  if (!agent_) return {};
  Tape tape;
  do {
    std::unique_ptr<AnyAgent> copy = agent_->clone();
    Random random = DealKey(tape).stream(Stream::kStrategy);
    const Decision decision = copy->decide(view, question, random);
    branches_.push_back({decision, tape.probability(), std::move(copy)});
  } while (branches_.size() < kMostBranches && tape.next());
  std::ranges::stable_sort(branches_, std::greater(), &Branch::chance);
  Value::List advice;
  for (const Branch& branch : branches_) {
    advice.emplace_back(Value::Map{{"action", question.action_name(branch.decision.action)},
                                   {"amount", amount_of(branch.decision, question)},
                                   {"chance", branch.chance}});
  }
  return advice;
}

void Adviser::follow(const Decision& decision) {
  if (agent_ && agent_->remembers()) {
    const auto same = std::ranges::find_if(branches_, [&](const Branch& branch) {
      return branch.decision.action == decision.action &&
             (decision.amount == kLeastAmount || branch.decision.amount == decision.amount);
    });
    agent_ = same == branches_.end() ? nullptr : std::move(same->agent);
  }
  branches_.clear();
}

}  // namespace croupier::web
