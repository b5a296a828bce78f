// Small helpers for reading the maps and lists of a document.
#pragma once

#include <string>
#include <utility>

#include "croupier/framework/error.h"
#include "croupier/framework/value.h"

namespace croupier {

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

}  // namespace croupier
