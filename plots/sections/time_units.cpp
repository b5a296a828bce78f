#include <algorithm>

#include "croupier/framework/game_info.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

void divide(std::initializer_list<double*> figures, double divisor) {
  for (double* figure : figures) *figure /= divisor;
}

void convert(MetricSummary& metric, const char* unit, double seconds) {
  metric.unit = unit;
  metric.whole = false;
  divide({&metric.mean.mean, &metric.mean.low, &metric.mean.high, &metric.sd, &metric.min, &metric.median,
          &metric.p90, &metric.p99, &metric.max},
         seconds);
  for (Bin& bin : metric.histogram) divide({&bin.low, &bin.high}, seconds);
}

}  // namespace

void choose_unit_of_duration(Results& results) {
  double longest = 0;
  for (const VariantResult& variant : results.variants) {
    if (const MetricSummary* duration = find_metric(variant, "", kDuration))
      longest = std::max(longest, duration->mean.mean);
  }
  if (longest == 0 || (longest >= 1 && longest < 120)) return;
  const auto [unit, seconds] = longest < 1      ? std::pair("ms", 0.001)
                               : longest < 7200 ? std::pair("min", 60.0)
                                                : std::pair("h", 3600.0);
  for (VariantResult& variant : results.variants) {
    for (MetricSummary& metric : variant.metrics) {
      if (metric.name == kDuration) convert(metric, unit, seconds);
    }
    for (auto& [agent, figure, change] : variant.changes) {
      if (agent.empty() && figure == kDuration) divide({&change.mean, &change.low, &change.high}, seconds);
    }
  }
}

}  // namespace croupier::plots
