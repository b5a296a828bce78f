// What the readers of a tournament file's parts share.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "croupier/engine/support/fields.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Registry;

// What a file's values are read against.
struct Context {
  const Registry* registry = nullptr;
  const GameType* game = nullptr;
  std::filesystem::path folder;
  Purpose purpose = Purpose::kTournament;
};

// Sets `options` from a map that has other keys too.
inline void apply_known(const Options& options, const Value& map) {
  Value::Map known;
  for (const OptionInfo& option : options.describe()) {
    if (const Value* value = map.find(option.name)) known.push_back({option.name, *value});
  }
  options.apply(known, "key");
}

}  // namespace croupier
