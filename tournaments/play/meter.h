// Measures a tournament's own `metrics` at one table, and finds the values of its `splits`.
#pragma once

#include <array>
#include <optional>
#include <typeinfo>
#include <vector>

#include "croupier/engine/driver.h"
#include "croupier/tournaments/play/sightings.h"
#include "croupier/tournaments/spec/user_metrics.h"

namespace croupier {

class Meter {
 public:
  // The variant must outlive the meter.
  explicit Meter(const Variant& variant);

  bool needs_trace() const { return needs_standings_ || !counters_.empty(); }
  bool needs_standings() const { return needs_standings_; }
  bool needs_moves() const { return has(UserMetric::Kind::kChoices); }

  void begin_game();
  void hear(const TraceEntry& entry);
  void watch(const AnyTable& table);

  // The game's outcome with the samples of these metrics added. It is valid until the next call.
  const Outcome& complete(const Driver& driver);

  const Sightings& sightings(std::size_t split) const { return sightings_[split]; }  // In this game.
  const Occurred& occurred() const { return occurred_; }  // In all games at this table so far.

 private:
  struct Count {
    std::int64_t all = 0;
    PerSeat<std::int64_t> by_seat;
  };

  // Counts one metric's events. Comparing a detail as text takes longer than a turn of UNO, so it remembers
  // its verdicts on a lone condition's small values.
  struct Counter {
    bool accepts(const TraceEntry& entry, Occurred& occurred);

    const UserMetric* metric;
    Sightings* sightings = nullptr;  // A split has these.
    Count count{};
    std::string accepted_event{};  // The spelling that the game gives the event.
    const std::type_info* type = nullptr;
    std::array<std::optional<bool>, 256> verdicts{};
  };

  // The leaders from one step of the game on, and how many entries of the trace came before that step.
  struct Lead {
    std::int64_t entries_before = 0;
    SeatSet leaders;
  };

  bool has(UserMetric::Kind kind) const;
  std::int64_t lead_changes() const;
  bool is_comeback(SeatSet winners) const;

  const Variant* variant_;
  SeatSet positions_;  // A team is represented by its first seat.
  bool needs_standings_;

  std::vector<Sightings> sightings_;  // One for each split.
  std::vector<Counter> counters_;     // One for each count of events, and then for each split by an event.
  std::int64_t entries_ = 0;
  std::int64_t entries_watched_ = 0;
  std::vector<Lead> leads_;
  Outcome outcome_;
  Occurred occurred_;
};

}  // namespace croupier
