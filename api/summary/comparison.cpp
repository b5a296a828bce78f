#include <algorithm>

#include <fmt/format.h>

#include "croupier/api/summary.h"
#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier {
namespace {

constexpr std::size_t kMostEdits = 40;
constexpr std::size_t kMostChanges = 120;

std::string edits_table(const std::vector<Edit>& edits) {
  if (edits.empty()) return "Both runs played the same tournament.\n";
  const auto show = [](const Value& value) { return shorten(printable(value.show()), 40); };
  TextTable table({"what differs", "old", "new"}, "lll");
  for (std::size_t i = 0; i < std::min(edits.size(), kMostEdits); ++i)
    table.add({printable(edits[i].path), show(edits[i].before), show(edits[i].after)});
  if (edits.size() > kMostEdits) table.add({fmt::format("and {} more", edits.size() - kMostEdits)});
  return table.text();
}

std::string changes_table(std::vector<RunChange> changes) {
  const bool several =
      std::ranges::count(changes, changes.front().variant, &RunChange::variant) < std::ssize(changes);
  const std::size_t all = changes.size();
  if (all > kMostChanges) std::erase_if(changes, [](const RunChange& change) { return !change.verdict; });
  changes.resize(std::min(changes.size(), kMostChanges));
  TextTable table({several ? "variant" : "", "of", "figure", "old", "new", "change", "verdict", "deals"},
                  "lllrrrll");
  for (const RunChange& change : changes) {
    const Style style = change.rate ? Style::kPercent : Style::kPlain;
    table.add({several ? printable(change.variant) : "",
               change.agent.empty() ? "the game" : printable(change.agent), printable(change.figure),
               show_mean(change.before, style), show_mean(change.after, style),
               show_change(change.difference, difference_style(style)), change.verdict.value_or("undecided"),
               change.paired ? "paired" : "unpaired"});
  }
  if (changes.size() == all) return table.text();
  return table.text() +
         fmt::format("  These are {} of the {} figures, all with a verdict; --json lists every one.\n",
                     changes.size(), show_count(static_cast<std::int64_t>(all)));
}

}  // namespace

std::string summary(const Comparison& comparison) {
  if (comparison.changes.empty()) return edits_table(comparison.edits);
  const auto decided =
      std::ranges::count_if(comparison.changes, [](const auto& one) { return one.verdict.has_value(); });
  return fmt::format(
      "{} of {} changed, at {} confidence for all together.\n\n{}\n{}  A change is new minus old; for a rate "
      "it is in points.\n",
      show_count(decided), count_of(std::ssize(comparison.changes), "figure"),
      show_confidence(comparison.confidence), edits_table(comparison.edits),
      changes_table(comparison.changes));
}

}  // namespace croupier
