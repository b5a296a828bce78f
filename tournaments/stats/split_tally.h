// One agent's ranking measure, by the values of one split.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "croupier/tournaments/stats/folds.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier {

// The weights of its folds count the positions that the agent filled. A whole deal goes to one fold, so the
// folds are independent although the games of a deal are not.
struct SplitRowTally {
  std::string value;
  std::int64_t deals = 0;
  Folds folds{};
  GameId first{};
  std::int64_t latest_deal = -1;  // It serves only while a batch is played.

  void add(const GameId& id, std::int64_t deal, std::int64_t steps) {
    if (deals == 0 || id < first) first = id;
    deals += std::exchange(latest_deal, deal) != deal ? 1 : 0;
    folds.add(deal, steps, 1);
  }
  void merge(const SplitRowTally& other);
};

// It keeps `kRowWithoutValue` and the rows that come first by length and then by text, and pools the rest.
// Unlike the first ones to come up, those do not depend on how the games were divided into batches.
struct SplitTally {
  std::vector<SplitRowTally> rows;  // In that order.
  SplitRowTally pooled;  // A game counts here once for each such value, and its `deals` mean nothing.
  SplitRowTally all;
  // The position at which each value's row was last found, indexed by the value's hash. It only saves a
  // search.
  std::array<std::uint8_t, 509> hints{};

  SplitRowTally& row(const std::string& value);  // It is valid until the next call.
  void merge(const SplitTally& other);
};

// A row for each side or entrant, as long as `Variant::splits`. It is empty if there are none.
using SplitRows = std::vector<std::vector<SplitTally>>;

}  // namespace croupier
