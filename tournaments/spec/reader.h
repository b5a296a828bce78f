// From a tournament file to a Spec.
// Everything that can be wrong with the file is found here, before any game.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Registry;

// A change from the command line.
struct Override {
  std::string path;
  std::string value;  // YAML.
  std::string place;  // For errors: the flag as typed.
};

struct TournamentFile {
  Value document;
  std::string stem;              // The tournament's default name.
  std::filesystem::path folder;  // What paths in the document are relative to.
  bool is_example = false;

  // Throws InputError.
  static TournamentFile read(const std::filesystem::path& path);
};

// The registry outlives the Spec. Throws InputError.
Spec read_spec(const TournamentFile& file, const std::vector<Override>& overrides, Registry& registry,
               Purpose purpose = Purpose::kTournament);

// Changes both, so that the file reads with its own game, variants and matches, but with agents that take any
// parameters and play at random. Throws InputError if the plugin that had the game cannot be loaded.
void do_without_agents(TournamentFile& file, Registry& registry);

}  // namespace croupier
