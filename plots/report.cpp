#include "croupier/plots/report.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/exploits.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace plots {
namespace {

constexpr std::size_t kMostDetailedVariants = 12;
constexpr std::size_t kMostChartedVariants = 6;  // With more, only the first has charts of its own.

void add_rivals(Report& report, const VariantResult& variant) {
  add_standings(report, variant);
  add_ratings(report, variant);
  add_head_to_head(report, variant);
  add_mix(report, variant);
  add_seats(report, variant);
  add_splits(report, variant);
  add_convergence(report, variant);
  add_game_metrics(report, variant);
  add_agent_metrics(report, variant);
}

// An agent that plays only itself wins an even share, which says nothing. Its score may say a lot.
void add_lone_agent(Report& report, const VariantResult& variant) {
  if (!tells_of_one_alone(report.results)) {
    add_game_metrics(report, variant);
    add_agent_metrics(report, variant);
  } else {
    add_agent_metrics(report, variant);
    add_game_metrics(report, variant);
    add_standings(report, variant);
    add_convergence(report, variant);
  }
  add_seats(report, variant);
  add_splits(report, variant);
}

void add_variant(Report& report, const VariantResult& variant) {
  if (variant.games <= 0) return;
  if (variant.standings.size() > 1) {
    add_rivals(report, variant);
  } else {
    add_lone_agent(report, variant);
  }
}

// Each is folded down to its answer, so that the comparison stays near the top.
void add_folded_variants(Report& report) {
  const std::vector<VariantResult>& variants = report.results.variants;
  const bool all_charted = variants.size() <= kMostChartedVariants;
  const std::size_t shown = std::min(variants.size(), kMostDetailedVariants);
  report.page.heading("Each variant");
  std::string note = "Open one for its details.";
  if (!all_charted) note += " With so many, only the first has charts of its own.";
  if (shown < variants.size()) {
    note += fmt::format(" These are the first {} of {}; the comparison and the CSV files have them all.",
                        shown, show_count(std::ssize(variants)));
  }
  report.page.note(note);
  for (std::size_t i = 0; i < shown; ++i) {
    open_variant(report, i, all_charted || i == 0);
    add_variant(report, variants[i]);
    report.page.close_fold();
  }
}

}  // namespace

Page compose_report(const Results& as_stored) {
  Results results = is_exploit(as_stored) ? without_self_play(as_stored) : as_stored;
  choose_unit_of_duration(results);
  Report report{results, Palette(results)};
  add_opening(report);
  add_own_charts(report, as_stored);
  if (results.variants.size() == 1) add_variant(report, results.variants.front());
  if (results.variants.size() > 1) add_folded_variants(report);
  add_comparison(report);
  add_trainings(report);
  add_expectations(report);
  add_reproduction(report);
  return std::move(report.page);
}

}  // namespace plots

void write_report(const Results& results, const std::filesystem::path& folder, const StopFlag* stop) {
  const plots::Page page = plots::compose_report(results);
  Drafts drafts;
  const std::vector<std::string> svgs =
      plots::draw_gallery(page.charts(), folder / files::kPlots, drafts, stop);
  drafts.write(folder / files::kReport, page.render(results.name, svgs));
  drafts.commit();
}

void write_timeline(const Results& results, const Timeline& timeline, const std::filesystem::path& stem,
                    const StopFlag* stop) {
  plots::draw_alone(plots::timeline_chart(timeline, plots::Palette(results)), stem, stop);
}

}  // namespace croupier
