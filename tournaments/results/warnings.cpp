
#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/versions.h"

namespace croupier {
namespace {

std::vector<std::string> warnings_of(const Results& results, const VariantResult& variant) {
  std::vector<std::string> found = variant.cautions;
  if (variant.unfinished > 0) {
    found.push_back(fmt::format("{} of {} reached the cap ({}). {}, and the metrics leave them out.",
                                show_count(variant.unfinished), count_of(variant.games, "game"),
                                unfinished_share(variant),
                                results.cooperative ? "They count as lost" : "Their wins are shared"));
  }
  for (const Standing& standing : variant.standings) {
    for (const ForfeitSummary& forfeit : standing.forfeit_causes) {
      found.push_back(fmt::format("{} forfeited {} ({}){}: {}", standing.agent,
                                  count_of(forfeit.count, "game"), forfeit.cause,
                                  forfeit.game.empty() ? "" : ", first " + forfeit.game, forfeit.detail));
    }
  }
  if (!variant.cycle.empty()) {
    found.push_back(fmt::format("One ranking misleads here, because the results go in a circle: {} beats {}.",
                                join(variant.cycle, " beats "), variant.cycle.front()));
  }
  return found;
}

}  // namespace

bool has_outdated_intervals(const Results& results) {
  const auto marked = [](const auto& owner) {
    return std::ranges::any_of(owner.metrics, [](const MetricSummary& one) { return !one.caveat.empty(); });
  };
  return std::ranges::any_of(results.variants, [&](const VariantResult& variant) {
    return marked(variant) || std::ranges::any_of(variant.standings, marked);
  });
}

std::vector<std::string> warnings(const Results& results) {
  std::vector<std::string> found;
  if (!results.complete) found.emplace_back("The run was interrupted: these results are incomplete.");
  if (!results.mixed.empty()) found.push_back(mixture_in_words(results.mixed));
  if (!results.unrepeatable.empty()) {
    found.push_back(fmt::format(
        "These results cannot be repeated or replayed, because of {}. An agent plays a deal differently each "
        "time if it remembers earlier games, relies on the order of a set, or has its own source of chance.",
        join(results.unrepeatable, ", ")));
  }
  if (has_outdated_intervals(results)) found.emplace_back(kOutdatedIntervals);
  for (const auto& [agent, cause] : results.disqualified) {
    found.push_back(fmt::format("{} was disqualified, and its matches dropped: {}", agent, cause));
  }
  return found;
}

std::vector<std::string> variant_warnings(const Results& results) {
  std::vector<std::pair<const VariantResult*, std::string>> all;
  std::map<std::string, std::size_t> variants_with;
  for (const VariantResult& variant : results.variants) {
    for (const std::string& line : warnings_of(results, variant)) {
      all.emplace_back(&variant, line);
      ++variants_with[line];
    }
  }
  std::vector<std::string> found;
  for (const auto& [variant, line] : all) {
    if (variants_with[line] != results.variants.size()) {
      found.push_back(variant->name + ": " + line);
    } else if (variant == results.variants.data()) {
      found.push_back((results.variants.size() > 1 ? "In every variant: " : "") + line);
    }
  }
  return found;
}

}  // namespace croupier
