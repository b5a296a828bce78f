// The keys of a tournament file. The reader and the editors' schema share these declarations.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

const std::vector<std::string>& top_keys();
const std::vector<std::string>& setup_keys();  // Those that a variant may change.
const std::vector<std::string>& agent_keys();

// Who plays where, and for how long.
struct Schedule {
  explicit Schedule(Range<int> game_seats);
  void declare(Options& options);

  Range<int> seat_range;
  int seats;
  std::int64_t games = 10'000;
  std::int64_t seed = 1;
  Format format = Format::kRoundRobin;
  std::optional<int> tables;
  Seating seating = Seating::kRotate;
};

// These bind the keys that hold single values. `gaps` is the range of a difference in the ranking measure.
Options run_options(Spec& spec);
Options agent_options(Entrant& entrant);
Options stop_options(Stop& stop, Range<double> gaps);
Options margin_options(double& margin, Range<double> gaps);
Options tuning_options(Tuning& tuning);

constexpr Range<double> kWinRateGaps{0, 1};
// The limit is below 1, so that `precision: 1`, which is probably meant as 1%, is refused.
constexpr Range<double> kWinRatePrecisions{0, 0.99};
constexpr Range<double> kScoreGaps{0, 1e15};

}  // namespace croupier
