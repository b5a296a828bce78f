// Puts a tournament's games and agents before the solver.
#include <fmt/format.h>

#include "croupier/api/detail/preparation.h"
#include "croupier/theory/cfr.h"
#include "croupier/theory/playbook.h"

namespace croupier::detail {

theory::Subject subject_of(const Variant& variant) {
  theory::Subject subject{variant.game.get()};
  for (const Member* member : variant.members())
    subject.pace = std::max(subject.pace, member->reaction.mean());
  return subject;
}

const theory::Tree& Trees::of(const Variant& variant, const RunOptions& options) {
  const auto [game, pace] = subject_of(variant);
  if (!tree_ || tree_->game->seats() != game->seats() || tree_->game->rules() != game->rules() ||
      tree_->pace != pace) {
    tree_.reset();
    tree_ =
        theory::build_tree({game, pace}, variant.measure, options.stop, reporter(options, "games listed"));
  }
  return *tree_;
}

theory::Survey survey_of(const Spec& spec, const Variant& variant, const Entrant& entrant,
                         const theory::Tree& tree, const RunOptions& options) {
  const Spec alone =
      Spec{.variants = {{.game = variant.game, .entrants = {entrant}, .measure = variant.measure}},
           .folder = spec.folder}
          .with_fresh_bots();
  const Members members = alone.members();
  const auto make = [&](Seat seat) {
    return alone.variants.front().make_agent(
        *members[seat.index() / variant.game->positions() % members.size()]);
  };
  const bool searches =
      std::ranges::any_of(members, [](const Member* member) { return member->type->imagines; });
  try {
    return theory::survey(tree, {make, searches}, options.stop,
                          reporter(options, "questions to " + entrant.name));
  } catch (const Forfeit& forfeit) {
    throw std::runtime_error(fmt::format("{} cannot be judged, because it forfeited ({}): {}", entrant.name,
                                         forfeit.cause(), forfeit.what()));
  } catch (const AgentFailure& failure) {
    throw std::runtime_error(fmt::format("{} cannot play: {}", entrant.name, failure.what()));
  }
}

std::string solve_for(const Spec& spec, const Variant& variant, const Entrant* opponent,
                      const theory::Tree& tree, const RunOptions& options) {
  if (opponent == nullptr) {
    const theory::Equilibrium found = theory::find_equilibrium(tree, {}, reporter(options, "iterations"));
    return theory::write_playbook(tree, found.profile, {found.exploitability, tree.has_all_responses()});
  }
  const theory::Survey survey = survey_of(spec, variant, *opponent, tree, options);
  const std::vector<theory::Response> responses = theory::responses_to(tree, survey.profile);
  return theory::write_playbook(tree, theory::profile_of(tree, responses),
                                {theory::exploitability(responses), survey.exact});
}

}  // namespace croupier::detail
