#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "croupier/api/solve.h"
#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier {
namespace {

// "fold 30%, call 70%", or only "call".
std::string show_play(const SituationPlay& play) {
  const auto [least, most] = std::ranges::minmax(play.chances | std::views::values);
  if (play.chances.size() > 4 && most - least < 0.0005)
    return fmt::format("any of its {} choices", play.chances.size());
  std::vector<std::string> parts;
  for (const auto& [choice, chance] : play.chances) {
    if (chance >= 0.9995) return choice;
    if (chance >= 0.0005) parts.push_back(fmt::format("{} {:.3g}%", choice, std::round(chance * 1000) / 10));
  }
  return join(parts, ", ");
}

class SolutionText {
 public:
  explicit SolutionText(const Solution& solution)
      : solution_(&solution),
        gap_(difference_style(style_of(solution.measure))),
        unit_(unit_of_gap(solution.measure, solution.score_unit)) {}

  std::string of(const SolvedVariant& variant) const {
    std::string text = fmt::format("The game can go in {}, and has {} with a choice.\n{}\n\n",
                                   count_of(variant.games, "way"),
                                   count_of(variant.information_sets, "information set"), precision(variant));
    text += seats(variant) + "\n" + agents(variant);
    for (const JudgedAgent& agent : variant.agents) {
      if (!agent.mistakes.empty())
        text += fmt::format("\nThe costliest mistakes of {}, against itself:\n", agent.agent);
      for (const auto& [play, best, cost] : agent.mistakes) {
        text += fmt::format("  In seat {}: {}\n    It plays {}, and {} is best. That is {} of its {}.\n",
                            play.seat, play.situation, show_play(play), best, show_number(cost, gap_),
                            show_number(agent.exploitability, gap_));
      }
    }
    int seat = 0;
    for (const SituationPlay& play : variant.strategy) {
      if (std::exchange(seat, play.seat) != play.seat)
        text += fmt::format("\nThe solution for seat {}:\n", seat);
      text += fmt::format("  {} → {}\n", play.situation, show_play(play));
    }
    return text;
  }

 private:
  double scale() const { return gap_ == Style::kPlain ? 1 : 100; }

  std::string precision(const SolvedVariant& variant) const {
    if (variant.seats.size() == 1) return "With one seat, the best play is found exactly.";
    const std::string reached = fmt::format(
        "After {}{}, the solution can be exploited by {} {}.", count_of(variant.iterations(), "iteration"),
        variant.is_precise ? "" : ", which is the limit", show_number(variant.exploitability, gap_), unit_);
    if (variant.has_one_value) {
      return fmt::format("{}\nEach value is therefore within {} of the true one.", reached,
                         show_number(2 * variant.exploitability, gap_));
    }
    return fmt::format(
        "{}\nWith {}, the method need not reach an equilibrium, and equilibria may differ in their "
        "values.\nThese are the "
        "values of this one solution.",
        reached, variant.seats.size() > 2 ? "more than two seats" : "results that do not sum to a constant");
  }

  std::string seats(const SolvedVariant& variant) const {
    const double known = std::max(variant.exploitability * scale(), 1e-6);
    const int decimals = std::clamp(static_cast<int>(-std::log10(known)), 1, gap_ == Style::kPlain ? 6 : 4);
    TextTable table({"seat", solution_->measure == Measure::kScore ? "value (" + unit_ + ")"
                                                                   : words_for(solution_->measure)},
                    "l");
    for (std::size_t seat = 0; seat < variant.seats.size(); ++seat) {
      table.add({std::to_string(seat + 1),
                 show_fixed(variant.seats[seat] * scale(), decimals) + (gap_ == Style::kPlain ? "" : "%")});
    }
    return table.text();
  }

  std::string agents(const SolvedVariant& variant) const {
    TextTable table({"agent", "exploitability (" + unit_ + ")", ""}, "lrl");
    for (const auto& [agent, mean, exact, margin, mistakes] : variant.agents) {
      table.add({agent, show_estimate({mean, std::max(0.0, mean - margin), mean + margin}, gap_),
                 exact        ? "exact"
                 : margin > 0 ? "sampled, with a 95% interval"
                              : "not exact"});
    }
    return table.text();
  }

  const Solution* solution_;
  Style gap_;
  std::string unit_;
};

}  // namespace

std::string summary(const Solution& solution) {
  std::vector<std::string> parts;
  parts.reserve(solution.variants.size());
  for (const SolvedVariant& variant : solution.variants)
    parts.push_back((solution.variants.size() > 1 ? variant.name + "\n" : "") +
                    SolutionText(solution).of(variant));
  return join(parts, "\n");
}

}  // namespace croupier
