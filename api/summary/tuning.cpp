#include <algorithm>

#include <fmt/format.h>

#include "croupier/api/summary.h"
#include "croupier/engine/support/display.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier {

std::string summary(const Tuned& tuned) {
  const Style style = style_of(tuned.measure);
  const Estimate gain = tuned.lower_is_better ? negated(tuned.gain) : tuned.gain;
  const char* effect = gain.low > 0 ? "improved" : gain.high < 0 ? "harmed" : "made no proven difference to";
  TextTable table({"", "start", "tuned"}, "l");
  for (const Tuned::Parameter& parameter : tuned.parameters) {
    table.add({parameter.name, tuned.starting_params.find(parameter.name)->show(),
               tuned.params.find(parameter.name)->show()});
  }
  if (!tuned.complete) {
    return fmt::format(
        "Tuning {} was stopped. These are its best parameters so far, and they are untested.\n\n{}",
        tuned.agent, table.text());
  }
  table.add({words_for(tuned.measure), show_estimate(tuned.start, style), show_estimate(tuned.best, style)});
  std::string text = fmt::format("Tuning {} {}: {} {}, over {} for each.\n\n{}", effect, tuned.agent,
                                 show_change(tuned.gain, difference_style(style)),
                                 unit_of_gap(tuned.measure, tuned.score_unit),
                                 count_of(tuned.test_games, "fresh game"), table.text());
  for (std::size_t i = 0; i < tuned.parameters.size(); ++i) {
    const Tuned::Parameter& parameter = tuned.parameters[i];
    const double last = tuned.steps.back().parameters[i];
    if (std::min(last - parameter.min, parameter.max - last) > (parameter.max - parameter.min) / 25) continue;
    text += fmt::format("  {} ended at the edge of its range; a wider one may do better.\n", parameter.name);
  }
  return text;
}

}  // namespace croupier
