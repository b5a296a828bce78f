#include "croupier/tournaments/run/bot_moves.h"

#include "croupier/framework/action_names.h"
#include "croupier/tournaments/run/agent_wrapper.h"

namespace croupier {
namespace {

class Noted final : public AgentWrapper {
 public:
  Noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves) : AgentWrapper(std::move(bot)), moves_(&moves) {}

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    const Decision decision = AgentWrapper::decide(view, question, random);
    moves_->push_back(question.action_name(decision.action));
    return decision;
  }

 private:
  BotMoves* moves_;
};

class Repeater final : public AnyAgent {
 public:
  Repeater(const StoredMoves& stored, std::shared_ptr<std::size_t> next)
      : stored_(&stored), next_(std::move(next)) {}

  Decision decide(const AnyView& /*view*/, const Question& question, Random& /*random*/) override {
    if (*next_ == stored_->moves.size()) throw Forfeit(stored_->cause.c_str(), stored_->detail);
    const std::optional<Action> action = find_action(question, stored_->moves[(*next_)++]);
    if (!action) throw std::runtime_error("the stored moves do not fit this game, so the folder is damaged");
    return *action;
  }

 private:
  const StoredMoves* stored_;
  std::shared_ptr<std::size_t> next_;  // All the bots of the table share it.
};

}  // namespace

std::unique_ptr<AnyAgent> with_moves_noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves) {
  return std::make_unique<Noted>(std::move(bot), moves);
}

MatchTable::Wrap repeat_moves(const StoredMoves& stored) {
  return [&stored, next = std::make_shared<std::size_t>()](std::unique_ptr<AnyAgent> agent,
                                                           const Entrant& entrant) {
    return entrant.type->external ? std::make_unique<Repeater>(stored, next) : std::move(agent);
  };
}

}  // namespace croupier
