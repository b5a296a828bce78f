// How one game ended.
#pragma once

#include <cstdint>
#include <vector>

#include "croupier/framework/duration.h"
#include "croupier/framework/seat.h"

namespace croupier {

enum class Ending : std::uint8_t { kFinished, kUnfinished, kForfeit };

constexpr const char* ending_name(Ending ending) {
  return ending == Ending::kFinished ? "finished" : ending == Ending::kUnfinished ? "unfinished" : "forfeit";
}

// `weight` observations of a metric, which add up to `total` steps.
struct Sample {
  int metric = 0;
  Seat seat;  // Used only for an agent's metric.
  std::int64_t total = 0;
  std::int64_t weight = 1;
};

struct Outcome {
  Ending ending = Ending::kFinished;
  SeatSet
      winners;  // They share the win equally. There are none if all have forfeited, or have lost together.
  PerSeat<std::int64_t> scores;
  Duration duration{};
  // A game that did not reach its end has none. One that did after a forfeit has only those of the agents.
  std::vector<Sample> samples;
  SeatSet forfeited;                       // The seats that lose by a forfeit, with their partners.
  PerSeat<std::int64_t> scores_as_played;  // After a forfeit, these are the scores before it was settled.
};

}  // namespace croupier
