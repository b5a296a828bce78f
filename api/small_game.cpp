#include "croupier/api/detail/small_game.h"

#include <cstring>

#include "croupier/api/detail/preparation.h"
#include "croupier/theory/cfr.h"
#include "croupier/theory/wording.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier::detail {
namespace {

constexpr std::size_t kMostMistakes = 3;

// It words each seat only when that is first needed, since that reads all its information sets.
class Narrator {
 public:
  Narrator(const theory::Tree& tree, const StopFlag* stop) : tree_(&tree), stop_(stop) {}

  const theory::Wording& of(std::size_t seat) {
    return seats_.try_emplace(seat, tree_->seats[seat], stop_).first->second;
  }

  SituationPlay play(const theory::Profile& profile, std::size_t seat, std::size_t info_set) {
    SituationPlay play{static_cast<int>(seat) + 1, of(seat).situation(info_set)};
    for (const theory::Sequence choice : tree_->seats[seat].info_sets[info_set].sequences())
      play.chances.emplace_back(of(seat).choice(info_set, choice), profile[seat][choice]);
    return play;
  }

 private:
  const theory::Tree* tree_;
  const StopFlag* stop_;
  std::map<std::size_t, theory::Wording> seats_;
};

JudgedAgent judge(const std::string& name, const theory::Survey& survey, const theory::Tree& tree,
                  Narrator& narrator) {
  const std::vector<theory::Response> responses = theory::responses_to(tree, survey.profile);
  JudgedAgent judged{name, theory::exploitability(responses), survey.exact, survey.margin};
  // Below this, rounding or sampling may be all that there is to it.
  if (judged.exploitability <= survey.margin + tree.spread / 1e5) return judged;
  for (const auto& [seat, info_set, cost] : theory::mistakes_of(tree, survey.profile, responses)) {
    if (judged.mistakes.size() == kMostMistakes || cost < judged.exploitability / 1e9) break;
    const theory::Sequence best = responses[seat].best_at(tree.seats[seat].info_sets[info_set]);
    judged.mistakes.push_back(
        {narrator.play(survey.profile, seat, info_set), narrator.of(seat).choice(info_set, best), cost});
  }
  return judged;
}

SolvedVariant solve_variant(const Spec& spec, const Variant& variant, const theory::Tree& tree,
                            const SolveOptions& options) {
  const theory::Equilibrium found =
      theory::find_equilibrium(tree, options.precision, reporter(options.run, "iterations"));
  SolvedVariant solved{variant.name,         variant.values,       tree.games(),     tree.information_sets(),
                       tree.has_one_value(), found.exploitability, found.is_precise, found.convergence};
  for (const theory::Response& response : theory::responses_to(tree, found.profile))
    solved.seats.push_back(variant.lower_is_better() ? -response.value : response.value);
  Narrator narrator(tree, options.run.stop);
  for (const Entrant& entrant : variant.entrants)
    solved.agents.push_back(
        judge(entrant.name, survey_of(spec, variant, entrant, tree, options.run), tree, narrator));
  for (std::size_t seat = 0; options.strategy && seat < tree.seats.size(); ++seat) {
    const std::vector<theory::InfoSet>& info_sets = tree.seats[seat].info_sets;
    for (std::size_t info_set = 0; info_set < info_sets.size(); ++info_set) {
      throw_if_raised(options.run.stop);
      if (info_sets[info_set].size() > 1)
        solved.strategy.push_back(narrator.play(found.profile, seat, info_set));
    }
  }
  std::ranges::sort(solved.strategy, [](const SituationPlay& a, const SituationPlay& b) {
    return a.seat != b.seat ? a.seat < b.seat : strverscmp(a.situation.c_str(), b.situation.c_str()) < 0;
  });
  return solved;
}

Value play_fields(const SituationPlay& play) {
  Value::Map chances;
  for (const auto& [choice, chance] : play.chances) chances.push_back({choice, rounded_for_storage(chance)});
  return Value::Map{{"seat", play.seat}, {"situation", play.situation}, {"chances", chances}};
}

Value agent_fields(const JudgedAgent& agent) {
  Value::List mistakes;
  for (const auto& [play, best, cost] : agent.mistakes) {
    mistakes.push_back(play_fields(play));
    mistakes.back().set("best", best);
    mistakes.back().set("cost", rounded_for_storage(cost));
  }
  return Value::Map{{"agent", agent.agent},
                    {"exploitability", rounded_for_storage(agent.exploitability)},
                    {"exact", agent.exact},
                    {"margin", rounded_for_storage(agent.margin)},
                    {"mistakes", mistakes}};
}

Value variant_fields(const SolvedVariant& variant, bool with_strategy) {
  Value::List seats;
  for (const double value : variant.seats)
    seats.emplace_back(Value::Map{{"seat", seats.size() + 1}, {"value", rounded_for_storage(value)}});
  Value fields = Value::Map{{"name", variant.name},
                            {"values", variant.values},
                            {"games", variant.games},
                            {"information_sets", variant.information_sets},
                            {"has_one_value", variant.has_one_value},
                            {"iterations", variant.iterations()},
                            {"exploitability", rounded_for_storage(variant.exploitability)},
                            {"seats", seats},
                            {"agents", Value::list_of(variant.agents | std::views::transform(agent_fields))}};
  if (with_strategy)
    fields.set("strategy", Value::list_of(variant.strategy | std::views::transform(play_fields)));
  return fields;
}

}  // namespace

void solve_small_game(Spec spec, const SolveOptions& options, Solution& solution) {
  if (options.precision && !(*options.precision > 0)) throw InputError("precision", "this must be above 0");
  Trees trees;
  trees.of(spec.variants.front(), options.run);  // A refusal should not have to wait for a training.
  prepare(spec, options.run, &trees);
  solution.measure = spec.measure;
  solution.score_unit = spec.variants.front().game->info().score.unit;
  Value::List variants;
  bool leaves_out_amounts = false;
  bool has_teams = false;
  for (const Variant& variant : spec.variants) {
    const theory::Tree& tree = trees.of(variant, options.run);
    solution.variants.push_back(solve_variant(spec, variant, tree, options));
    variants.push_back(variant_fields(solution.variants.back(), options.strategy));
    leaves_out_amounts |= tree.leaves_out_amounts;
    has_teams |= variant.game->team_size() > 1;
  }
  solution.figures = Value::Map{{"variants", std::move(variants)}};
  if (leaves_out_amounts) {
    solution.cautions.emplace_back(
        "Of a wide range of amounts, the tree has only those that the game's `encode` offers, and an agent's "
        "other "
        "amounts count as the nearest of them. All figures are for that smaller game.");
  }
  if (has_teams) {
    solution.cautions.emplace_back(
        "Exploitability here is what one seat gains by itself. Partners who change their play together may "
        "gain more, "
        "and `croupier exploit` trains them to.");
  }
}

}  // namespace croupier::detail
