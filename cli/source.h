// Finds the tournament that a command line names.
#pragma once

#include "croupier/cli/commands/commands.h"
#include "croupier/tournaments/spec/reader.h"

namespace croupier::cli {

TournamentFile open_tournament(const std::string& file);

// The changes that the command line makes to it.
std::vector<Override> overrides_of(const Source& source);

Spec load(const Source& source, Registry& registry);

// As one word of a shell command.
std::string shell_word(const std::string& text);

}  // namespace croupier::cli
