// The parts of a report. Each adds itself to the page, or adds nothing if it has nothing to say.
#pragma once

#include <string>

#include "croupier/plots/draw/chart.h"
#include "croupier/plots/page/page.h"
#include "croupier/plots/page/palette.h"
#include "croupier/tournaments/results/results.h"

namespace croupier::plots {

struct Report {
  const Results& results;
  Palette palette;
  Page page;

  Html name(const std::string& agent) const { return swatched(agent, palette.color(agent)); }
};

// The answer and the warnings.
void add_opening(Report& report);

// Opens the fold of one variant, under its answer. The caller closes it.
void open_variant(Report& report, std::size_t index, bool charted, Fold fold = Fold::kClosed);

// The tournament's `charts`. They keep the units of the stored results, to which the user's labels refer.
void add_own_charts(Report& report, const Results& as_stored);

// Of one variant.
void add_standings(Report& report, const VariantResult& variant);
void add_ratings(Report& report, const VariantResult& variant);
void add_head_to_head(Report& report, const VariantResult& variant);
void add_mix(Report& report, const VariantResult& variant);
void add_seats(Report& report, const VariantResult& variant);
void add_splits(Report& report, const VariantResult& variant);
void add_convergence(Report& report, const VariantResult& variant);
void add_game_metrics(Report& report, const VariantResult& variant);
void add_agent_metrics(Report& report, const VariantResult& variant);

// Across variants.
void add_comparison(Report& report);
void add_trainings(Report& report);
void add_expectations(Report& report);
void add_reproduction(Report& report);

// The chart of the cards that each seat holds in the course of one game.
Chart timeline_chart(const Timeline& timeline, const Palette& palette, const std::string& warning = {});

// Puts every variant's `duration`, and its change, in the one unit that suits them best.
void choose_unit_of_duration(Results& results);

}  // namespace croupier::plots
