// Draws a search for an agent's best parameters.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

struct SearchSubject {
  std::string agent;
  std::vector<std::string> parameters;  // Their names, each with its unit if it has one: "delay (ms)".
  Measure measure = Measure::kWinRate;
  std::string score_unit;
};

struct SearchStep {
  std::int64_t games = 0;          // Played so far, in all.
  Estimate measure;                // With an unknown interval, it is drawn without a band.
  std::vector<double> parameters;  // In the subject's order.
};

// Draws the measure and each parameter against games played, as `stem`.svg, .png and .gp.
// Throws std::runtime_error if gnuplot is missing or fails.
void write_search(const std::vector<SearchStep>& steps, const SearchSubject& subject,
                  const std::filesystem::path& stem);

}  // namespace croupier
