// Reads the agents of a tournament file, in any of the ways that they may be written.
#pragma once

#include <string>

#include "croupier/tournaments/spec/reading.h"

namespace croupier {

// Rewrites `agents` as a list of maps, each with a `name` and either a `type` or a `team`. Throws InputError.
void spell_out_agents(Value& document, const Context& context);

// Rewrites one entry of a `team` as a map with a `type`. Throws InputError.
Value spell_out_member(const Value& written, const Context& context);

// Reads the name of an agent, a variant or a tournament. Throws InputError if it is empty, too long or
// unprintable.
std::string read_name(const Value& value);

}  // namespace croupier
