// What each `learned` and `solved` of a tournament needs, and which of them can share a file.
#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/learning/weights_file.h"
#include "croupier/theory/probe.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/store/code.h"

namespace croupier::detail {
namespace {

// Each takes about two minutes on two cores.
constexpr std::int64_t kDecisionsWithEncode = 64'000'000;
constexpr std::int64_t kDecisionsWithFields = 16'000'000;
constexpr std::int64_t kDecisionsWithPython = 2'000'000;  // A bot is as slow.
constexpr std::int64_t kDecisionsAgainstSearch = 20'000;

const Value& param_of(const Member& member, const char* name) {
  return field_or_null(member.strategy.params, name);
}

std::string file_name_for(Preparation::Way way, std::string_view content) {
  const std::string hash = in_hex(hash_text(content));
  return way == Preparation::Way::kSolving ? "solved-" + hash + ".jsonl" : "learned-" + hash + ".safetensors";
}

// `waiting` has the members whose preparation needs this one.
const Entrant* opponent_of(const Variant& variant, const Member& member, Members waiting = {}) {
  const Value& against = param_of(member, "against");
  if (against.is_null()) return nullptr;
  std::vector<std::string> names;
  for (const Entrant& entrant : variant.entrants) names.push_back(entrant.name);
  const Entrant& opponent = variant.entrants[find_name(against.text(), against.place(), names, "agent")];
  waiting.push_back(&member);
  for (const Member& other : opponent.members()) {
    if (std::ranges::count(waiting, &other) > 0) {
      throw InputError(
          against.place(),
          fmt::format("`against` goes in a circle, so that {} would have to be prepared before itself; "
                      "leave one of them out",
                      other.name));
    }
    if (other.is_prepared()) opponent_of(variant, other, waiting);
  }
  return &opponent;
}

Preparation preparation_from_file(const Spec& spec, const Member& member) {
  const Value& file = param_of(member, "file");
  if (!param_of(member, "against").is_null() || !param_of(member, "decisions").is_null())
    throw InputError(file.place(),
                     "`file` takes the place of training, so leave out `against` and `decisions`");
  const std::filesystem::path path = spec.folder / file.text();
  if (!std::filesystem::is_regular_file(path))
    throw InputError(file.place(), "there is no file " + path.string());
  const auto way = Preparation::Way::kOwnFile;
  return {way, file_name_for(way, read_file(path, learning::kMostWeightsBytes)), path};
}

std::int64_t usual_decisions(const Spec& ground, const Preparation& preparation) {
  if (std::ranges::any_of(ground.members(), [](const Member* member) { return member->type->imagines; }))
    return kDecisionsAgainstSearch;
  if (preparation.on_one_thread || preparation.with_bot) return kDecisionsWithPython;
  const std::int64_t alone = ground.game->has("encode") ? kDecisionsWithEncode : kDecisionsWithFields;
  return preparation.opponent != nullptr ? alone / 2 : alone;  // The opponent takes time too.
}

const Preparation& add_to_plan(const Spec& spec, const Variant& variant, const Member& member, Plan& plan) {
  if (plan.contains(&member)) return plan[&member];
  if (!param_of(member, "file").is_null()) return plan[&member] = preparation_from_file(spec, member);
  const AnyGame& game = *variant.game;
  const Entrant* opponent = opponent_of(variant, member);
  const bool solves = member.type->name == "solved";
  if (solves && opponent != nullptr && game.team_size() > 1)
    throw theory::Unsolvable(game, "the best response of a whole team is not known");
  // Alone at its table, a net has nobody to train against.
  Preparation preparation{.way = solves ? Preparation::Way::kSolving : Preparation::Way::kTraining,
                          .opponent = solves || game.positions() > 1 ? opponent : nullptr};
  Spec ground = training_ground(spec, variant, member, preparation.opponent);
  preparation.on_one_thread = !ground.scripts().empty();
  preparation.with_bot = !bots_among(ground.members()).empty();
  const Value& decisions = param_of(member, "decisions");
  preparation.decisions =
      decisions.is_null() ? usual_decisions(ground, preparation) : read_integer(decisions);

  // The name is a hash of all that the file depends on, the user's code included.
  ground.for_each_member([](const Variant& /*variant*/, Member& one) { one.weights = nullptr; });
  Value::List facts{game.name(),
                    game.rules(),
                    game.seats(),
                    name_of(variant.measure),
                    member.reaction,
                    decisions,
                    param_of(member, "seed"),
                    digests_to_value(Code(ground).versions().parts)};
  if (solves) facts.emplace_back(subject_of(variant).pace);
  if (!preparation.on_one_thread)
    facts.emplace_back(behavior_signature(ground));  // It detects a change to what is built in.
  for (const Member& other : preparation.opponent ? opponent->members() : std::span<const Member>()) {
    facts.insert(facts.end(), {other.type->name, other.reaction,
                               other.is_prepared() ? Value(add_to_plan(spec, variant, other, plan).name)
                                                   : other.strategy.params});
  }
  preparation.name = file_name_for(preparation.way, to_json(facts));
  return plan[&member] = preparation;
}

}  // namespace

Spec training_ground(const Spec& spec, const Variant& variant, const Member& member,
                     const Entrant* opponent) {
  // A tournament's seed never has the highest bit, so none of them has these deals.
  const Value& written = param_of(member, "seed");
  const std::uint64_t seed = (written.is_null() ? 0 : read_integer(written)) | std::uint64_t{1} << 63;
  Variant table{.game = variant.game,
                .entrants = {{member}, opponent != nullptr ? *opponent : Entrant{member}},
                .seating = Seating::kShuffle,
                .seed = seed,
                .matches = {{.sides = {{0, 1}, {1, variant.game->positions() - 1}}}},
                .measure = variant.measure};
  const auto is_built_in = [](const Member* one) { return one->type->built_in; };
  const bool needs_plugins = !spec.game->built_in || !std::ranges::all_of(table.members(), is_built_in);
  return {.game = spec.game,
          .variants = {std::move(table)},
          .filled = Value::Map{{"plugins", needs_plugins ? *spec.filled.find("plugins") : Value()}},
          .folder = spec.folder};
}

Plan plan_of(const Spec& spec) {
  Plan plan;
  for (const Variant& variant : spec.variants) {
    for (const Member* member : variant.members()) {
      if (member->is_prepared()) add_to_plan(spec, variant, *member, plan);
    }
  }
  return plan;
}

int check_preparations(const Spec& spec) {
  const Plan plan = plan_of(spec);
  std::set<std::string> names;
  int trainings = 0;
  for (const Variant& variant : spec.variants) {
    for (const Member* member : variant.members()) {
      if (!member->is_prepared()) continue;
      if (spec.tuning && spec.tuning->agent == member->name)
        throw InputError(
            "",
            member->name +
                " is prepared before the run, and cannot be tuned; to compare its parameters, sweep them");
      const Preparation& preparation = plan.at(member);
      if (!names.insert(preparation.name).second) continue;
      if (preparation.way == Preparation::Way::kTraining) ++trainings;
      // The run probes the other variants, of which there may be thousands.
      if (preparation.way == Preparation::Way::kSolving && &variant == spec.variants.data())
        theory::probe(subject_of(variant));
      if (preparation.way == Preparation::Way::kOwnFile)
        member->type->load(read_file(preparation.own_file, learning::kMostWeightsBytes), preparation.own_file,
                           *variant.game);
    }
  }
  return trainings;
}

}  // namespace croupier::detail
