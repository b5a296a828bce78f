#include <fmt/format.h>

#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier::plots {

void add_expectations(Report& report) {
  const Results& results = report.results;
  if (results.expectations.empty()) return;
  const Axis lead = lead_axis(results);
  Table table{{"Claim", lead.label, "Outcome"}};
  for (const auto& [variant, claim, difference, met, unfinished] : results.expectations) {
    Html outcome = met ? Html("Proven") : element("span", "Not proven", "alert");
    if (unfinished > 0) {
      outcome +=
          element("small", fmt::format("The claim must hold without the {} of games that were unfinished.",
                                       show_number(unfinished, Style::kPercent)));
    }
    table.rows.push_back({Html(claim) + (results.variants.size() > 1 ? element("small", variant) : Html()),
                          show_change(difference, lead.style), outcome});
  }
  report.page.heading("Expectations");
  report.page.add(render(table));
}

}  // namespace croupier::plots
