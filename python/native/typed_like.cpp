#include <algorithm>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/python/native/parameters.h"

namespace croupier::python {
namespace {

template <class Read>
std::optional<Value> try_to_read(Read read, const Value& written) {
  try {
    return read(written);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Value read_any_number(const Value& written) {
  if (std::holds_alternative<double>(written.data())) return written;
  const std::optional<Value> integer = try_to_read(read_integer, written);
  return integer ? *integer : read_number(written);
}

}  // namespace

Value typed_like(const Value& example, const Value& written) {
  if (written.is_list() || written.is_map()) {
    Value::List items = example.is_list() ? example.list() : Value::List{};
    for (const Field& field : example.is_map() ? example.map() : Value::Map{}) items.push_back(field.value);
    const auto type_of = [](const Value& item) { return item.data().index(); };
    const bool alike =
        !items.empty() && std::ranges::count(items, type_of(items[0]), type_of) == std::ssize(items);
    const Value item_example = alike ? items[0] : Value();
    Value typed = written;
    if (typed.is_list()) {
      for (Value& item : typed.list()) item = typed_like(item_example, item);
    } else {
      for (Field& field : typed.map()) field.value = typed_like(item_example, field.value);
    }
    return typed;
  }
  if (written.is_null()) return written;
  if (example.is_list()) return written.list();  // These two throw, and name the shape that is wanted.
  if (example.is_map()) return written.map();
  if (std::holds_alternative<std::string>(example.data())) return written.text();
  if (std::holds_alternative<bool>(example.data())) return read_flag(written);
  if (!example.is_null()) return read_any_number(written);
  if (written.text() == "true" || written.text() == "false") return read_flag(written);
  return try_to_read(read_any_number, written).value_or(written);
}

Value keyed_like(const Value& example, Value written) {
  if (example.is_list() && written.is_list()) {
    Value::Map of_any_item;
    for (const Value& item : example.list()) {
      for (const Field& field : item.is_map() ? item.map() : Value::Map{}) {
        if (std::ranges::count(of_any_item, field.name, &Field::name) == 0) of_any_item.push_back(field);
      }
    }
    for (Value& item : written.list()) item = keyed_like(of_any_item, item);
  } else if (example.is_map() && written.is_map() && !example.map().empty()) {
    std::vector<std::string> keys;
    for (const Field& field : example.map()) keys.push_back(field.name);
    check_keys(written, keys, "key");
    for (Field& field : written.map()) {
      const Field& known = example.map()[find_name(field.name, field.place, keys, "key")];
      field.name = known.name;
      field.value = keyed_like(known.value, field.value);
    }
  }
  return written;
}

}  // namespace croupier::python
