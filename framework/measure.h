// The figures by which agents can be ranked and compared. engine/measures.h defines each of them.
#pragma once

#include <array>
#include <cstdint>

namespace croupier {

enum class Measure : std::uint8_t { kWinRate, kScore, kPlace };

// As in tournament files and in results.json.
inline constexpr std::array kMeasureNames{"win_rate", "score", "place"};
constexpr const char* name_of(Measure measure) { return kMeasureNames[static_cast<int>(measure)]; }

}  // namespace croupier
