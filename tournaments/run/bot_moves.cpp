#include "croupier/tournaments/run/bot_moves.h"

#include "croupier/framework/action_names.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/run/agent_wrapper.h"

namespace croupier {
namespace {

constexpr const char* kForfeitMove = "(forfeit)";

class Noted final : public AgentWrapper {
 public:
  Noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves) : AgentWrapper(std::move(bot)), moves_(&moves) {}

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    moves_->emplace_back(kForfeitMove);  // It stays if the bot throws.
    const Decision decision = AgentWrapper::decide(view, question, random);
    moves_->back() = move_text(question.action_name(decision.action), amount_of(decision, question));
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
    const auto& [moves, cause, detail, seats] = *stored_;
    if (seats && (*next_ == moves.size() || (*seats)[*next_] != question.seat))
      throw Forfeit(cause.c_str(), detail);
    // Up to version 0.2.0, a forfeit ended the game, and with it the moves.
    if (*next_ == moves.size()) throw Forfeit(cause.c_str(), detail, Forfeit::Then::kGameEnds);
    const std::string& move = moves[(*next_)++];
    if (move == kForfeitMove) throw Forfeit(cause.c_str(), detail);
    if (const std::optional<Action> action = find_action(question, move)) return *action;
    const std::size_t space = move.rfind(' ');
    const std::optional<Action> action = find_action(question, move.substr(0, space));
    const std::int64_t amount = action ? read_integer(move.substr(space + 1)) : 0;
    if (!action || amount < question.amounts.min || amount > question.amounts.max)
      throw InputError("", "the stored moves do not fit this game, so the folder is damaged");
    return {*action, static_cast<Amount>(amount)};
  }

 private:
  const StoredMoves* stored_;
  std::shared_ptr<std::size_t> next_;  // All the bots of the table share it.
};

}  // namespace

std::string move_text(const std::string& action, const Value& amount) {
  return amount.is_null() ? action : action + " " + amount.text();
}

std::unique_ptr<AnyAgent> with_moves_noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves) {
  return std::make_unique<Noted>(std::move(bot), moves);
}

MatchTable::Wrap repeat_moves(const StoredMoves& stored) {
  return [&stored, next = std::make_shared<std::size_t>()](std::unique_ptr<AnyAgent> agent,
                                                           const Member& member) {
    return member.type->external ? std::make_unique<Repeater>(stored, next) : std::move(agent);
  };
}

}  // namespace croupier
