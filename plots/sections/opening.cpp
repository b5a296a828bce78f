#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/findings.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostOpenWarnings = 5;
constexpr std::size_t kMostWarnings = 1000;
constexpr int kWidestWarning = 2000;

std::vector<std::string> all_warnings(const Results& results) {
  std::vector<std::string> found = warnings(results);
  const auto in = [&](const std::string& variant) {
    return results.variants.size() > 1 ? variant + ": " : "";
  };
  for (const ExpectationResult& expectation : results.expectations) {
    if (!expectation.met) {
      found.push_back(
          fmt::format("{}Expected, but not proven: {}.", in(expectation.variant), expectation.claim));
    }
  }
  std::ranges::move(variant_warnings(results), std::back_inserter(found));
  return found;
}

void add_warnings(Page& page, const std::vector<std::string>& found) {
  Html folded;
  for (std::size_t i = 0; i < std::min(found.size(), kMostWarnings); ++i) {
    const Html warning = element("p", shorten(found[i], kWidestWarning), "warning");
    if (i < kMostOpenWarnings) {
      page.add(warning);
    } else {
      folded += warning;
    }
  }
  if (folded.empty()) return;
  if (found.size() > kMostWarnings)
    folded += element("p", "The causes of the rest are in results.json.", "note");
  const std::string more = count_of(std::ssize(found) - std::int64_t{kMostOpenWarnings}, "more warning");
  page.add(element("details", element("summary", more, "alert") + folded));
}

}  // namespace

void add_opening(Report& report) {
  const Results& results = report.results;
  double games = 0;  // Not an integer, which a damaged file could overflow.
  for (const VariantResult& variant : results.variants) games += static_cast<double>(variant.games);
  report.page.add(element("h1", results.name));
  report.page.add(element("p", answer(results), "answer"));
  report.page.note(fmt::format("{} {} of {} with {}. Ranges and ± figures are {}.",
                               show_number(games, Style::kPlain), games == 1 ? "game" : "games", results.game,
                               count_of(std::ssize(results.agents), "agent"), intervals(results)));
  add_warnings(report.page, all_warnings(results));
}

void open_variant(Report& report, std::size_t index, bool charted, Fold fold) {
  const VariantResult& variant = report.results.variants[index];
  report.page.open_fold(element("b", variant.name) + " — " + answer(report.results, variant),
                        fmt::format("variant-{}-", index + 1), charted, fold);
}

}  // namespace croupier::plots
