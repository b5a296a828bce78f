// Reading a stored tournament whose agents may since have been edited or deleted.
#pragma once

#include "croupier/tournaments/spec/reader.h"

namespace croupier {

// Changes both, so that the file reads with its own game, variants and matches, but with agents that take any
// parameters and play at random. Throws InputError if the plugin that had the game cannot be loaded.
void do_without_agents(TournamentFile& file, Registry& registry);

}  // namespace croupier
