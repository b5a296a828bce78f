#include <fmt/format.h>

#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier::plots {

void add_expectations(Report& report) {
  const Results& results = report.results;
  if (results.expectations.empty()) return;
  Table table{
      {"Claim", fmt::format("Lead ({})", unit_of_gap(results.measure, results.score_unit)), "Outcome"}};
  for (const auto& [variant, claim, difference, met, unfinished] : results.expectations) {
    table.rows.push_back({Html(claim) + (results.variants.size() > 1 ? element("small", variant) : Html()),
                          show_change(difference, difference_style(style_of(results.measure))),
                          met ? Html("Met") : element("span", "Not met", "alert")});
  }
  report.page.heading("Expectations");
  report.page.add(render(table));
}

}  // namespace croupier::plots
