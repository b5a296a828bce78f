// What stands behind a Tournament.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "croupier/api/tournament.h"
#include "croupier/tournaments/spec/reader.h"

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

 private:
  TournamentFile open(const Source& source, Purpose purpose) const;
};

}  // namespace croupier::detail
