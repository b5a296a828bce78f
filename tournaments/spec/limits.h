// The limits on a tournament file, each well above real use. docs/tournaments.md states them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace croupier::limits {

constexpr std::size_t kFileBytes = std::size_t{4} << 20;
constexpr std::size_t kNesting = 32;
constexpr std::size_t kValues = 500'000;                       // With aliases expanded.
constexpr std::size_t kExpandedBytes = std::size_t{32} << 20;  // Of text, with aliases expanded.
constexpr std::int64_t kPunctuation = 1'000'000;  // Within brackets, yaml-cpp holds every token in memory.
constexpr std::size_t kAgents = 1000;
constexpr std::size_t kVariants = 2000;
constexpr std::size_t kAgentsTimesVariants = 20'000;
constexpr std::size_t kValuesOverVariants = 2'000'000;  // In their rules and agents, with defaults filled in.
constexpr std::int64_t kMatches = 100'000;              // Over all variants.
constexpr std::int64_t kPairsInMatches = 500'000;       // Each match adds its own pairs to the results.
constexpr std::int64_t kGames = 1'000'000'000'000;      // For each match.
constexpr std::size_t kPaths = 200;                     // In one variant, or in the sweep.
constexpr std::size_t kClaims = 100;
constexpr std::size_t kUserMetrics = 32;
constexpr std::size_t kSplits = 16;
constexpr std::size_t kSplitsOfAllAgents = 1000;  // Over all variants. Each may take half a megabyte.
constexpr std::size_t kSplitValues = 256;         // Further ones are pooled.
constexpr int kNameWidth = 200;

}  // namespace croupier::limits
