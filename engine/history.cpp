#include "croupier/engine/history.h"

#include <algorithm>

namespace croupier {

void retell(const History& history, AnyTable& table, const Audience& audience) {
  table.set_tracing(static_cast<bool>(audience.on_event));
  const auto pass_on_trace = [&] {
    for (const TraceEntry& entry : table.trace()) audience.on_event(entry);
    table.clear_trace();
  };
  table.start(history.key);
  pass_on_trace();
  std::vector<Question> open;  // The newest is first, since it may replace an earlier one.
  SeatSet stand_ins;
  for (auto move = history.moves.begin(); !table.over();) {
    while (const std::optional<Question> question = table.next_question())
      open.insert(open.begin(), *question);
    std::erase_if(open, [&](const Question& question) { return !table.is_open(question); });
    const auto question = std::ranges::find_if(open, [&](const Question& asked) {
      return move != history.moves.end() && asked.seat == move->seat && asked.kind == move->kind;
    });
    if (question != open.end()) {
      if (move->by_stand_in && !stand_ins.contains(move->seat)) table.note_forfeit(move->seat);
      stand_ins.insert_if(move->by_stand_in, move->seat);
      if (audience.on_move) audience.on_move(*question, *move);
      table.answer(*question, move->action, move->delay, move->amount);
      ++move;
    } else if (move == history.moves.end() && !open.empty() &&
               std::ssize(history.faults) > stand_ins.size()) {
      table.forfeit(
          history.faults.back().seat);  // This fault came in place of an answer, and ended the game.
    } else {
      table.advance();
    }
    pass_on_trace();
  }
}

}  // namespace croupier
