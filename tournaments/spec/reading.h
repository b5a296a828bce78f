// The readers of a tournament file's parts, and what they share. Each throws InputError.
#pragma once

#include <filesystem>
#include <string>

#include "croupier/engine/support/fields.h"
#include "croupier/framework/value.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Registry;

// What a file's values are read against.
struct Context {
  const Registry* registry = nullptr;
  const GameType* game = nullptr;
  std::filesystem::path folder;
  Purpose purpose = Purpose::kTournament;
  OnBotFailure on_bot_failure = OnBotFailure::kStop;
};

// Sets `options` from a map that has other keys too.
inline void apply_known(const Options& options, const Value& map) {
  Value::Map known;
  for (const OptionInfo& option : options.describe()) {
    if (const Value* value = map.find(option.name)) known.push_back({option.name, *value});
  }
  options.apply(known, "key");
}

// Rewrites `agents` as a list of maps, each with a `name` and either a `type` or a `team`.
void spell_out_agents(Value& document, const Context& context);

// Rewrites one entry of a `team` as a map with a `type`.
Value spell_out_member(const Value& written, const Context& context);

// Reads the name of an agent, a variant or a tournament. It must be short and printable.
std::string read_name(const Value& value);

// Expands `variants` and `sweep` into `spec.variants`, and adds the keys that they rest on to `spec.filled`.
void read_variants(const Value& document, const Context& context, Spec& spec);

// The values that a sweep's {from, to, step} stands for.
Value::List expand_range(const Value& range);
void check_variant_count(double count, const std::string& place);

// Reads `stop`, `expect` and `tune` into a Spec that has its variants, and adds them to `spec.filled`.
void read_goals(const Value& document, Spec& spec);

// A number from a tuned parameter's range, as that parameter takes it.
Value parameter_value(const Tuning::Parameter& parameter, double number);

}  // namespace croupier
