// What a seat knows: its views at its own questions, the events that it saw, and its own answers, in order
// and without their times. Views alone forget, and events alone may say nothing.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "croupier/engine/support/json.h"
#include "croupier/framework/any_table.h"

namespace croupier {

// Two situations have the same key if, and only if, the seat cannot tell them apart.
enum class Knowledge : std::uint32_t {};

// Hands out the keys. Each stands for an earlier one and the next thing that the seat learned.
class Memories {
 public:
  Knowledge at_start(Seat seat) { return after({}, Value::List{"seat", seat}); }
  Knowledge after_event(Knowledge known, const TraceEntry& entry) {
    return after(known, Value::List{"event", entry.event, entry.seat, entry.details()});
  }
  Knowledge after_question(Knowledge known, const AnyView& view, const Question& question) {
    return after(known, Value::List{"question", question.kind->name, view.fields()});
  }
  Knowledge after_answer(Knowledge known, Action action, std::optional<Amount> amount) {
    return after(known, Value::List{"answer", action.index(), amount});
  }

 private:
  Knowledge after(Knowledge known, const Value& news) {
    return keys_.try_emplace({known, to_json(news)}, static_cast<Knowledge>(keys_.size() + 1)).first->second;
  }

  std::map<std::pair<Knowledge, std::string>, Knowledge> keys_;
};

}  // namespace croupier
