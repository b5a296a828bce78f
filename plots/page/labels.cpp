#include "croupier/plots/page/labels.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/measure.h"
#include "croupier/framework/names.h"

namespace croupier::plots {

std::string title_of(std::string_view name) {
  std::string title(name);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

std::string slug(std::string_view name) {
  std::string safe;
  for (const char letter : fold_name(name.substr(0, 40))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      safe += letter;
    } else if (!safe.empty() && safe.back() != '-') {
      safe += '-';
    }
  }
  if (safe.ends_with('-')) safe.pop_back();
  return safe.empty() ? "metric" : safe;
}

Axis measure_axis(Measure measure, const std::string& score_unit) {
  return {fmt::format(fmt::runtime(info_of(measure).axis), score_unit.empty() ? "points" : score_unit),
          style_of(measure)};
}

Axis metric_axis(const MetricSummary& metric) {
  // "Piles won (piles)" would say it twice.
  const bool counts_itself = ("_" + metric.name + "_").find("_" + metric.unit + "_") != std::string::npos;
  const std::string unit = metric.rate ? "%" : counts_itself ? "count" : metric.unit;
  return {title_of(metric.name) + (unit.empty() ? "" : " (" + unit + ")"), style_of(metric)};
}

Axis lead_axis(const Results& results) {
  return {fmt::format("Lead ({})", unit_of_gap(results.measure, results.score_unit)),
          difference_style(style_of(results.measure))};
}

std::string intervals(const Results& results) { return show_confidence(results.confidence) + " intervals"; }

}  // namespace croupier::plots
