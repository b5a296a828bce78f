// The words that charts and tables use for a figure and its unit.
#pragma once

#include <string>
#include <string_view>

#include "croupier/plots/draw/axis.h"
#include "croupier/tournaments/results/results.h"

namespace croupier::plots {

// "False slaps" for false_slaps.
std::string title_of(std::string_view name);

// A part of a file's name: up to 40 lower-case ASCII letters, digits and hyphens, whatever `name` holds.
std::string slug(std::string_view name);

// "Win rate (%)", "Score (chips a game)".
Axis measure_axis(Measure measure, const std::string& score_unit);

// "Duration (s)".
Axis metric_axis(const MetricSummary& metric);

// "Lead (points of win rate)".
Axis lead_axis(const Results& results);

// "95% intervals".
std::string intervals(const Results& results);

}  // namespace croupier::plots
