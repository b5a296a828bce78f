// The chart of the cards that each seat holds in the course of one game.
#pragma once

#include <string>

#include "croupier/plots/draw/chart.h"
#include "croupier/plots/page/palette.h"

namespace croupier::plots {

Chart timeline_chart(const Timeline& timeline, const Palette& palette, const std::string& warning = {});

}  // namespace croupier::plots
