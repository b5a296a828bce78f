// Small helpers for reading a tournament file's maps.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "croupier/framework/error.h"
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

inline Value at_place(Value value, std::string place) {
  value.set_place(std::move(place));
  return value;
}

inline const Value& field_or_null(const Value& map, const char* key) {
  static const Value kNull;
  const Value* value = map.find(key);
  return value ? *value : kNull;
}

inline const Value& required_field(const Value& map, const char* key, const char* owner) {
  const Value& value = field_or_null(map, key);
  if (value.is_null()) throw InputError(map.place(), std::string(owner) + " needs `" + key + "`");
  return value;
}

// A single value stands for a list of one.
inline Value::List one_or_list(const Value& value) {
  return value.is_null() || value.is_list() ? value.list() : Value::List{value};
}

// Sets `options` from a map that has other keys too.
inline void apply_known(const Options& options, const Value& map) {
  Value::Map known;
  for (const OptionInfo& option : options.describe()) {
    if (const Value* value = map.find(option.name)) known.push_back({option.name, *value});
  }
  options.apply(known, "key");
}

}  // namespace croupier
