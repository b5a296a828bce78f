#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/spec/user_metrics.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier {

Variant matches_to_tune_on(const Spec& spec) {
  Variant variant = spec.variants.front();
  const int agent = variant.entrant_named(spec.tuning->agent);
  std::erase_if(variant.matches, [&](const Match& match) {
    return !match.side_of(agent) || (match.sides.size() < 2 && variant.measure != Measure::kScore);
  });
  if (variant.game->info().is_cooperative())
    variant.matches = {{.sides = {{agent}}}};  // Other tables do not affect it.
  variant.splits.clear();
  set_user_metrics(variant, {});
  return variant;
}

std::string describe_trial(std::uint64_t seed, std::int64_t deals, const Value::List& candidates) {
  return to_json(Value::Map{{"seed", std::to_string(seed)}, {"deals", deals}, {"candidates", candidates}});
}

Spec spec_of_trial(const Spec& spec, const std::string& trial) {
  const Value fields = parse_json("", trial);
  Variant base = matches_to_tune_on(spec);
  base.seed = std::stoull(fields.find("seed")->text());
  for (Match& match : base.matches) match.deals = read_integer(*fields.find("deals"));
  Spec tournament{.game = spec.game, .confidence = spec.confidence, .trial = trial};
  for (const Value& params : fields.find("candidates")->list()) {
    Entrant& entrant =
        tournament.variants.emplace_back(base).entrants[base.entrant_named(spec.tuning->agent)];
    entrant.strategy = entrant.type->configure(params, spec.folder);
  }
  return tournament;
}

}  // namespace croupier
