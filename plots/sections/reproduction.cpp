#include <fmt/format.h>

#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/yaml_text.h"

namespace croupier::plots {
void add_reproduction(Report& report) {
  const Results& results = report.results;
  report.page.heading("Reproducing this");
  report.page.add(element("p", fmt::format("Played by croupier {} (behavior signature {}).", results.version,
                                           results.signature)));
  if (!results.tournament.is_map()) return;
  report.page.add(element("p",
                          "This is the tournament, with its rules, its seed and every default filled in. The "
                          "results folder holds it as tournament.yaml."));
  report.page.add(element("pre", to_yaml(results.tournament)));
  report.page.add(element("p", "To play it again:"));
  report.page.add(element("pre", "croupier run tournament.yaml"));
}

}  // namespace croupier::plots
