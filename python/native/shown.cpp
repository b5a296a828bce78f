#include "croupier/python/native/shown.h"

#include <charconv>

#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

// The interpreter's lock guards each of these references, which are kept until the process ends.
nb::handle imported(nb::handle& kept, const char* module, const char* name) {
  if (!kept.is_valid()) kept = nb::object(nb::module_::import_(module).attr(name)).release();
  return kept;
}

nb::handle card_type() {
  static nb::handle kept;
  return imported(kept, "croupier._game.cards", "Card");
}

nb::handle cards_by_name() {
  static nb::handle kept;
  return imported(kept, "croupier._game.cards", "BY_NAME");
}

nb::handle from_plain(const char* name, nb::handle& kept) {
  return imported(kept, "croupier._game.plain", name);
}

Value read_nested(nb::handle object, int depth) {
  constexpr int kMostNesting = 64;
  static nb::handle simplify;
  static nb::handle name_of;
  if (depth > kMostNesting) throw nb::value_error("something is nested too deeply; does it hold itself?");
  PyObject* const raw = object.ptr();
  if (object.is_none()) return {};
  if (PyBool_Check(raw)) return raw == Py_True;
  if (PyFloat_CheckExact(raw)) return PyFloat_AsDouble(raw);
  if (PyUnicode_CheckExact(raw) || object.type().is(card_type())) return text_of(object);
  if (PyLong_CheckExact(raw)) {
    std::int64_t number = 0;
    if (!nb::try_cast(object, number)) throw nb::value_error("an int is too large for 64 bits");
    return number;
  }
  if (PyList_CheckExact(raw) || PyTuple_CheckExact(raw)) {
    Value::List items;
    for (const nb::handle item : object) items.push_back(read_nested(item, depth + 1));
    return items;
  }
  if (!PyDict_CheckExact(raw)) return read_nested(from_plain("simplify", simplify)(object), depth + 1);
  Value::Map fields;
  for (const auto [key, item] : nb::borrow<nb::dict>(object)) {
    const nb::object name =
        PyUnicode_CheckExact(key.ptr()) ? nb::borrow(key) : from_plain("name_of", name_of)(key);
    fields.push_back({text_of(name), read_nested(item, depth + 1)});
  }
  return fields;
}

nb::object revive_text(const std::string& text) {
  nb::object plain = to_python(text);
  return text.size() == 2 ? nb::borrow<nb::dict>(cards_by_name()).get(plain, plain) : plain;
}

nb::object revive_key(const std::string& key) {
  std::int64_t number = 0;
  std::from_chars(key.data(), key.data() + key.size(), number);
  return std::to_string(number) == key ? nb::int_(number) : revive_text(key);
}

}  // namespace

Value read_shown(nb::handle object) { return read_nested(object, 0); }

nb::object revive(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value.data())) return revive_text(*text);
  if (value.is_list()) {
    nb::list items;
    for (const Value& item : value.list()) items.append(revive(item));
    return items;
  }
  if (!value.is_map()) return to_python(value);
  nb::dict fields;
  for (const Field& field : value.map()) fields[revive_key(field.name)] = revive(field.value);
  return fields;
}

}  // namespace croupier::python
