// Plays by a net that has been trained.
#pragma once

#include "croupier/framework/agent.h"
#include "croupier/learning/perception.h"

namespace croupier::learning {

class NetAgent final : public AnyAgent {
 public:
  NetAgent(std::shared_ptr<const Net> net, const AnyGame& game)
      : net_(std::move(net)), game_(&game), perception_(perception_of(game)) {
    const Shape shape = perception_->shape();
    detail::expect(shape.inputs == net_->layers[kFirst].rows && shape.outputs == net_->layers[kOutput].rows,
                   "`encode` must add the same features and offer the same actions under any rules");
  }

  std::unique_ptr<AnyAgent> clone() const override { return std::make_unique<NetAgent>(net_, *game_); }
  bool remembers() const override { return false; }

  // It still mixes between options that it rates alike, but drops those that it only tried now and then.
  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    constexpr float kLeastShareOfBest = 0.6F;
    if (question.is_forced()) return question.legal.front();
    perception_->perceive(view, question, activations_.situation);
    net_->forward(activations_);
    return activations_.situation.options[activations_.draw(random, kLeastShareOfBest)].decision;
  }

 private:
  std::shared_ptr<const Net> net_;
  const AnyGame* game_;
  std::unique_ptr<Perception> perception_;
  Activations activations_;
};

}  // namespace croupier::learning
