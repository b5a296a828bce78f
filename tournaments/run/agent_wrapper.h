// The base of agents that stand between another agent and the table.
#pragma once

#include <memory>

#include "croupier/framework/agent.h"

namespace croupier {

// It passes every call on. A derived class overrides `decide`.
class AgentWrapper : public AnyAgent {
 public:
  explicit AgentWrapper(std::unique_ptr<AnyAgent> agent) : agent_(std::move(agent)) {}

  void expect_deal(DealId deal, int seats) override { agent_->expect_deal(deal, seats); }
  void begin_game(Seat seat, Random& random) override { agent_->begin_game(seat, random); }
  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    return agent_->decide(view, question, random);
  }
  void end_game(const Outcome& outcome) override { agent_->end_game(outcome); }
  bool observes() const override { return agent_->observes(); }
  void observe(const TraceEntry& entry) override { agent_->observe(entry); }

 private:
  std::unique_ptr<AnyAgent> agent_;
};

}  // namespace croupier
