#include <set>

#include <fmt/format.h>

#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/findings.h"

namespace croupier::plots {

void add_trainings(Report& report) {
  constexpr std::size_t kMostCurves = 12;
  const Results& results = report.results;
  std::set<std::string> files;
  std::vector<const Prepared*> shown;
  for (const Prepared& training : results.prepared) {
    if (!training.curve.empty() && files.insert(training.file).second && shown.size() < kMostCurves)
      shown.push_back(&training);
  }
  if (shown.empty()) return;
  report.page.heading("Training");
  for (const Prepared* training : shown)
    report.page.add(element("p", describe_preparation(results, *training)));
  if (shown.size() < files.size())
    report.page.note(fmt::format("These are the first {} of {} trainings; results.json has them all.",
                                 shown.size(), files.size()));
  int number = 0;
  for (const Prepared* training : shown) {
    Line line{report.palette.color(training->agent)};
    for (const auto& [decisions, estimate] : training->curve)
      line.points.push_back({1.0 * decisions, estimate});
    const std::string rival = training->against.empty() ? "Any other seat has its final weights"
                                                        : "It plays against " + training->against;
    report.page.add(lay_out(LineChart{
        .caption = {fmt::format("learning-curve-{}", ++number),
                    fmt::format("The learning curve of {}{}", training->agent,
                                results.variants.size() > 1 ? " in " + training->variant : ""),
                    fmt::format("{}, and the deals are new. Bands are {}.{}", rival, intervals(results),
                                results.lower_is_better ? " Lower is better." : "")},
        .x = {.label = "Decisions in training", .whole = true},
        .panels = {{measure_axis(results.measure, results.score_unit), {std::move(line)}}}}));
  }
}

}  // namespace croupier::plots
