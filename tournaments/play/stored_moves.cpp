#include "croupier/tournaments/play/stored_moves.h"

#include "croupier/engine/action_names.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"

namespace croupier {
namespace {

constexpr const char* kMisfit =
    "the stored moves do not fit this game; its rules have changed, or the folder is damaged";
constexpr const char* kForfeitMove = "(forfeit)";

class Repeater final : public AnyAgent {
 public:
  Repeater(const StoredMoves& stored, std::shared_ptr<std::size_t> next)
      : stored_(&stored), next_(std::move(next)) {}

  void begin_game(Seat /*seat*/, Random& /*random*/) override { *next_ = 0; }

  Decision decide(const AnyView& /*view*/, const Question& question, Random& /*random*/) override {
    const auto& [moves, from_record, complete, may_forfeit, cause, detail] = *stored_;
    if (*next_ == moves.size() || (from_record && moves[*next_].seat != question.seat)) {
      if (!may_forfeit) throw InputError("", kMisfit);
      // Up to version 0.2.0, a forfeit ended the game, and with it the moves.
      throw Forfeit(cause.c_str(), detail,
                    complete ? Forfeit::Then::kOthersPlayOn : Forfeit::Then::kGameEnds);
    }
    const auto& [name, seat, thinking] = moves[(*next_)++];
    if (name == kForfeitMove) throw Forfeit(cause.c_str(), detail);
    if (const std::optional<Action> action = find_action(question, name)) return {*action, thinking};
    const std::size_t space = name.rfind(' ');
    const std::optional<Action> action = find_action(question, name.substr(0, space));
    const std::int64_t amount = action ? read_integer(name.substr(space + 1)) : 0;
    if (!action || amount < question.amounts.min || amount > question.amounts.max)
      throw InputError("", kMisfit);
    return {*action, static_cast<Amount>(amount), thinking};
  }

 private:
  const StoredMoves* stored_;
  std::shared_ptr<std::size_t> next_;  // All the repeaters of the table share it.
};

}  // namespace

std::string move_name(const std::string& action, const Value& amount) {
  return amount.is_null() ? action : action + " " + amount.text();
}

std::vector<std::string> moves_of_bots(const MatchTable& table) {
  std::vector<std::string> names;
  SeatSet gone;
  for (const Move& move : table.driver().history().moves) {
    if (!table.member_at(move.seat).is_bot() || gone.contains(move.seat)) continue;
    const Question question{move.kind};
    gone.insert_if(move.by_stand_in, move.seat);
    names.push_back(move.by_stand_in ? kForfeitMove
                                     : move_name(question.action_name(move.action),
                                                 amount_of({move.action, move.amount}, question)));
  }
  return names;
}

Variant repeating(const StoredMoves& stored, Variant variant) {
  const auto make = [&stored, next = std::make_shared<std::size_t>()](const AnyGame& /*game*/) {
    return std::make_unique<Repeater>(stored, next);
  };
  for (Entrant& entrant : variant.entrants) {
    for (Member& member : entrant.members()) {
      if (stored.complete || member.is_bot()) member.strategy = {member.strategy.params, make};
    }
  }
  return variant;
}

}  // namespace croupier
