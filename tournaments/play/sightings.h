// The rows of one split to which each position belongs in one game.
#pragma once

#include <string>
#include <typeinfo>
#include <unordered_map>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Sightings {
 public:
  // The split must outlive it.
  Sightings(const UserMetric& split, const AnyGame& game) : split_(&split), positions_(game.positions()) {}

  void begin_game();
  void note(const TraceEntry& entry);  // It is one of the split's events.

  // Calls `take(position, value)` once for each row of each position. Every position has at least one.
  template <class Take>
  void visit(Take take) const {
    SeatSet missing = SeatSet::first(positions_);
    for (const auto& [value, positions] : seen_) {
      for (const Seat position : positions) take(position, value);
      missing = missing - positions;
    }
    for (const Seat position : missing) take(position, usual_value(position));
  }

 private:
  struct Seen {
    std::string value;
    SeatSet positions;
  };

  const std::vector<std::string>& values_in(const TraceEntry& entry);
  std::string usual_value(Seat position) const;

  const UserMetric* split_;
  int positions_;
  std::vector<Seen> seen_;
  // Making text of a detail takes longer than a turn of most games, so the texts of small details are cached.
  const std::type_info* type_ = nullptr;
  std::unordered_map<std::uint32_t, std::vector<std::string>> known_;
  std::vector<std::string> latest_{"yes"};
};

}  // namespace croupier
