// Finds the tournament that a command line names.
#pragma once

#include "croupier/cli/commands/commands.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier::cli {

// A file, or a game's name, which stands for that game's example.
TournamentFile open_tournament(const std::string& file, const Registry& registry,
                               Purpose purpose = Purpose::kTournament);

// The changes that the command line makes to it.
std::vector<Override> overrides_of(const Source& source);

// --out, or else a folder named after the file.
std::filesystem::path results_folder(const RunArguments& arguments, const TournamentFile& file);

Spec load(const Source& source, Registry& registry);

// The tournament of a results folder, and one game of it.
// Throws InputError if this program would play its games differently.
std::pair<Spec, GameId> load_stored(const std::filesystem::path& folder, const std::string& game,
                                    Registry& registry);

}  // namespace croupier::cli
