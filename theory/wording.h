// Information sets and choices in the game's own words.
#pragma once

#include <string>

#include "croupier/theory/response.h"

namespace croupier::theory {

class Wording {
 public:
  // Each level adds to the one before: the events that the seat saw, its own answers and its present view,
  // and its earlier views.
  enum class Detail : std::uint8_t { kEvents, kLastView, kEveryView };

  // The seat must outlive it. Without `detail`, it takes the least that tells the information sets apart.
  Wording(const SeatTree& seat, const StopFlag* stop);
  Wording(const SeatTree& seat, Detail detail) : seat_(&seat), detail_(detail) {}

  std::string situation(std::size_t info_set) const;                // seat 2 is dealt QH, seat 1 raises
  std::string choice(std::size_t info_set, Sequence chosen) const;  // raise 20

 private:
  std::size_t info_set_of(Sequence choice) const;
  std::vector<std::string> phrases(std::size_t info_set, bool is_last) const;

  const SeatTree* seat_;
  Detail detail_ = Detail::kEvents;
};

std::string show_legal(const Question& question);  // [fold, call, raise 4 to 20]

}  // namespace croupier::theory
