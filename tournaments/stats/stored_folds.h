// The file folds.json, with which a later comparison can pair a run's figures with another's.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "croupier/tournaments/stats/changes.h"

namespace croupier {

struct StoredFolds {
  std::string
      deals;  // A hash of the first deals behind the figure. Runs that have the same share those deals.
  Comparable figure;  // Of its estimate, only the mean is stored.
};

// By variant, agent and figure.
using FoldsOfRun = std::map<std::tuple<std::string, std::string, std::string>, StoredFolds>;

std::string folds_to_json(const Spec& spec, const Ledger& ledger, const Results& results);

// Throws InputError at `place`.
FoldsOfRun folds_from_json(const std::string& place, std::string_view text);

}  // namespace croupier
