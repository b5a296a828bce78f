// Adds the games of one batch to its tally, deal by deal.
#pragma once

#include <array>
#include <vector>

#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/play/match_table.h"

namespace croupier {

class Scorer {
 public:
  Scorer(const Variant& variant, const Batch& batch, BatchTally& tally);

  void add_game(const GameId& id, const Outcome& outcome, const MatchTable& table);
  void end_deal();
  void end_batch();

 private:
  // One metric of the game or of one side, with its sums over the current deal.
  struct Gauge {
    MetricTally* tally;
    Rounding rounding;
    bool folded = false;
    std::int64_t total = 0;
    std::int64_t weight = 0;
    // Most samples of a rare thing are 0, so they are only counted here, and `end_batch` adds them to the
    // tally. These are the weight of all such samples, and for each fold the deals that had a single one.
    std::int64_t zeros = 0;
    std::array<std::int64_t, Folds::kCount> deals_of_one_zero{};
  };
  using PerSide = std::array<std::int64_t, kMaxSeats>;

  void add_sample(Gauge& gauge, std::int64_t total, std::int64_t weight, const GameId& id);
  void add_samples(const GameId& id, const Outcome& outcome, const MatchTable& table);
  void add_faults(const GameId& id, const MatchTable& table);
  void add_splits(const GameId& id, const MatchTable& table);
  void end_deal_of_seats();
  void add_head_to_head(const PerSide& measures);
  void end_deal_of_gauges(std::int64_t deal);

  const Variant* variant_;
  const Match* match_;
  BatchTally* tally_;
  int positions_;  // Each is scored by its first seat.
  Range<std::int64_t> scores_allowed_;
  bool lower_is_better_;
  std::int64_t next_look_;

  std::vector<Gauge> gauges_;
  // [metric][side]. All sides share the gauge of a game's metric, and a game has none for `duration`.
  std::vector<std::array<Gauge*, kMaxSeats>> gauge_of_;
  Gauge* duration_ = nullptr;

  PerMeasure<PerSide> deal_{};  // These two are sums over the current deal.
  PerMeasure<PerSide> seats_{};
};

}  // namespace croupier
