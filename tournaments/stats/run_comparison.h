// Compares two stored runs. docs/statistics.md gives the method.
#pragma once

#include "croupier/tournaments/results/comparison.h"
#include "croupier/tournaments/results/versions.h"
#include "croupier/tournaments/stats/stored_folds.h"

namespace croupier {

struct StoredRun {
  Results results;
  FoldsOfRun folds{};
  Versions code{};
};

// Throws InputError if they cannot be compared.
Comparison compare_runs(const StoredRun& before, const StoredRun& after);

}  // namespace croupier
