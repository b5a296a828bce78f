// What stands behind a Tournament.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "croupier/api/tournament.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier::detail {

// It cannot be copied or moved, because the spec points into the registry.
struct Loaded {
  // `default_seed` takes the place of the usual one if the source names no seed.
  Loaded(const Source& source, Registry known, Purpose purpose = Purpose::kTournament,
         std::optional<std::uint32_t> default_seed = {});
  Loaded(const TournamentFile& file, Registry known);
  Loaded(const Loaded&) = delete;
  Loaded& operator=(const Loaded&) = delete;

  Registry registry;
  std::string place;  // What error messages call the whole file.
  std::string stem;
  Spec spec;
  int trainings = 0;

 private:
  TournamentFile open(const Source& source, Purpose purpose) const;
};

// Throws InputError for a chart that the tournament's results will not be able to give.
void check_charts(const Spec& spec);

// The charts that were stored with the run in that folder, or null.
Value stored_charts(const std::filesystem::path& folder);

}  // namespace croupier::detail
