// Who meets whom.
#pragma once

#include <cstdint>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

struct Pairing {
  Format format = Format::kRoundRobin;
  int seats = 0;
  std::vector<int> copies;  // The most seats that each agent may take. Together they can fill a table.
  int tables = 0;           // For random tables.
  std::uint64_t seed = 0;
};

// Counts the matches without listing them, since there may be billions.
double count_matches(const Pairing& pairing);

// Makes the matches, with only their sides and keys set. In the formats that are not random, a further agent
// only adds matches at the end.
std::vector<Match> make_matches(const Pairing& pairing);

}  // namespace croupier
