// What a seat knows: the events that it saw, its views at its own questions, and its own answers, in order
// and without their times. Views alone forget, and events alone may say nothing.
#pragma once

#include <span>
#include <string>

#include "croupier/engine/support/json.h"
#include "croupier/framework/any_table.h"

namespace croupier::theory {

// What a seat has learned since its last answer, as the JSON [[EVENT, SEAT, DETAILS], ..., [QUESTION, VIEW]].
// Together with all that led to that answer, it is the seat's information set.
inline std::string news_of(std::span<const TraceEntry> entries, const AnyView& view,
                           const Question& question) {
  JsonWriter out(false);
  out.open_list(true);
  const auto write = [&](const auto&... parts) {
    out.open_list(true);
    (out.write(parts), ...);
    out.close();
  };
  for (const TraceEntry& entry : entries) {
    // A forfeit is no part of the game's rules, so no tree has one.
    if (entry.audience.contains(view.seat()) && entry.event != "forfeits")
      write(entry.event, entry.seat, entry.details());
  }
  write(question.kind->name, view.fields());
  out.close();
  return out.take();
}

}  // namespace croupier::theory
