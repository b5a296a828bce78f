// A figure's sums, split by the deal's number modulo 64. Variants play the same deals, so their folds pair
// up, and show how much of a change between them is luck, with no need to keep any single deal.
#pragma once

#include <cstdint>
#include <vector>

#include "croupier/tournaments/stats/wide.h"

namespace croupier {

struct Folds {
  static constexpr int kCount = 64;

  struct Fold {
    Wide total = 0;
    Wide weight = 0;
  };

  std::vector<Fold> sums;  // Empty until a deal is added.

  // The fold that a deal belongs to.
  static int of(std::int64_t deal) { return static_cast<int>(static_cast<std::uint64_t>(deal) % kCount); }

  void add(std::int64_t deal, Wide total, Wide weight) {
    if (sums.empty()) [[unlikely]]
      sums.resize(kCount);
    Fold& fold = sums[of(deal)];
    fold.total += total;
    fold.weight += weight;
  }

  void merge(const Folds& other) {
    for (int i = 0; i < std::ssize(other.sums); ++i) add(i, other.sums[i].total, other.sums[i].weight);
  }
};

}  // namespace croupier
