// A frame is all that the page draws at one moment. page/frame.js lists its fields.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/web/repertoire.h"

namespace croupier::web {

// A frame holds this many of the latest events: enough for a whole pot of War.
constexpr std::size_t kEventsInFrame = 80;

// Numbers the names that occur more than once, going round the table from `first`.
std::vector<std::string> number_copies(const std::vector<std::string>& names, Seat first = {});

// The fields that stay the same throughout a game. The names are listed by seat.
Value::Map describe_setting(const Tournament& tournament, const AnyGame& game,
                            const std::vector<std::string>& names);

// The fields for the table as it lies, with the views of those seats only. `fault` says why it was forfeited.
Value::Map describe_table(const AnyTable& table, SeatSet viewers, const AnyGame& game,
                          const Repertoire& repertoire, const std::optional<std::string>& fault);

Value::Map operator+(Value::Map fields, const Value::Map& more);

}  // namespace croupier::web
