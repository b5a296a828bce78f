#include <algorithm>

#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/store/checkpoint.h"

namespace croupier {
namespace {

bool keeps_matches(const Variant& earlier, const Variant& now) {
  const auto same = [](const Match& a, const Match& b) {
    return a.key == b.key && a.rotations == b.rotations && a.sides == b.sides;
  };
  return std::ranges::mismatch(earlier.matches, now.matches, same).in1 == earlier.matches.end();
}

// Returns "" if there is no obstacle.
std::string obstacle_to_late_entrants(const Spec& earlier, const Spec& spec) {
  if (earlier.variants.front().entrants.size() == 1) return "its only agent played against itself";
  if (spec.variants.front().game->info().is_cooperative())
    return "all the tables of a cooperative game play the same deals together";
  if (!std::ranges::equal(earlier.variants, spec.variants, keeps_matches))
    return "random tables are drawn anew for a larger field";
  if (spec.stop) return "under `stop`, the point at which each match ends depends on the number of matches";
  if (spec.record != Record::kNone && spec.variants.size() > 1)
    return "the new games would have to go between those that `record` has written for each variant";
  if (keeps_looks(earlier) != keeps_looks(spec))
    return "the added agents would make it too large to keep the convergence data that the earlier games "
           "have";
  return {};
}

}  // namespace

InputError refusal_of_late_entrants(const std::filesystem::path& path, const std::string& reason) {
  return {path.string(),
          "cannot add agents to this run, because " + reason + "; run it afresh, without --resume"};
}

void admit_late_entrants(Checkpoint& checkpoint, const Spec& earlier, const Spec& spec,
                         const std::filesystem::path& path) {
  if (const std::string obstacle = obstacle_to_late_entrants(earlier, spec); !obstacle.empty())
    throw refusal_of_late_entrants(path, obstacle);
  if (checkpoint.signature == behavior_signature(earlier)) checkpoint.signature = behavior_signature(spec);
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    VariantTally& tally = checkpoint.ledger[i];
    const VariantTally empty(spec.variants[i]);
    const auto extend = [](auto& list, const auto& longer) {
      list.insert(list.end(), longer.begin() + std::ssize(list), longer.end());
    };
    extend(tally.matches, empty.matches);
    extend(tally.ended, empty.ended);
    extend(tally.metrics, empty.metrics);
    extend(tally.splits, empty.splits);
  }
}

}  // namespace croupier
