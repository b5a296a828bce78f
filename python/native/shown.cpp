#include <unordered_map>

#include <nanobind/stl/string.h>

#include "croupier/framework/card.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/python_game.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

// A name is always text, so a field notes in its `place` that its key was an int.
constexpr const char* kWasInt = "int";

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

nb::object simplified(nb::handle object) {
  static nb::handle kept;
  return from_plain("simplify", kept)(object);
}

nb::object name_of_key(nb::handle key) {
  static nb::handle kept;
  return PyUnicode_CheckExact(key.ptr()) ? nb::borrow(key) : from_plain("name_of", kept)(key);
}

void check_depth(int depth) {
  constexpr int kMostNesting = 64;
  if (depth > kMostNesting) throw nb::value_error("something is nested too deeply; does it hold itself?");
}

Value read_nested(nb::handle object, int depth) {
  check_depth(depth);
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
  if (!PyDict_CheckExact(raw)) return read_nested(simplified(object), depth + 1);
  Value::Map fields;
  for (const auto [key, item] : nb::borrow<nb::dict>(object)) {
    fields.push_back({text_of(name_of_key(key)), read_nested(item, depth + 1),
                      PyLong_CheckExact(key.ptr()) ? kWasInt : ""});
  }
  return fields;
}

nb::object card_if_named(nb::handle text) {
  PyObject* const card =
      PyUnicode_GetLength(text.ptr()) == 2 ? PyDict_GetItem(cards_by_name().ptr(), text.ptr()) : nullptr;
  return nb::borrow(card != nullptr ? card : text.ptr());
}

// Views repeat the same few names, so the first short ones are made once and kept.
nb::object revive_text(const std::string& text) {
  constexpr std::size_t kMostKept = 4096;
  constexpr std::size_t kLongestKept = 32;
  static std::unordered_map<std::string, nb::handle> kept;
  if (const auto found = kept.find(text); found != kept.end()) return nb::borrow(found->second);
  nb::object made = card_if_named(to_python(text));
  if (kept.size() < kMostKept && text.size() <= kLongestKept) kept.emplace(text, made.inc_ref());
  return made;
}

}  // namespace

Value read_shown(nb::handle object) { return read_nested(object, 0); }

nb::object revive_key(const Field& field) {
  return field.place == kWasInt ? nb::int_(to_python(field.name)) : revive_text(field.name);
}

nb::object revive(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value.data())) return revive_text(*text);
  if (value.is_list()) {
    nb::list items;
    for (const Value& item : value.list()) items.append(revive(item));
    return items;
  }
  if (!value.is_map()) return to_python(value);
  nb::dict fields;
  for (const Field& field : value.map()) fields[revive_key(field)] = revive(field.value);
  return fields;
}

nb::object agents_key(nb::handle key) {
  return PyLong_CheckExact(key.ptr()) || key.type().is(card_type()) ? nb::borrow(key)
                                                                    : card_if_named(name_of_key(key));
}

bool is_scalar(nb::handle object) {
  PyObject* const raw = object.ptr();
  return object.type().is(card_type()) || PyLong_CheckExact(raw) || PyUnicode_CheckExact(raw) ||
         PyFloat_CheckExact(raw) || PyBool_Check(raw) || object.is_none();
}

nb::object agents_copy(nb::handle object, int depth) {
  PyObject* const raw = object.ptr();
  if (is_scalar(object)) return PyUnicode_CheckExact(raw) ? card_if_named(object) : nb::borrow(object);
  check_depth(depth);
  if (PyList_CheckExact(raw) || PyTuple_CheckExact(raw)) {
    nb::list items;
    for (const nb::handle item : object) items.append(agents_copy(item, depth + 1));
    return items;
  }
  if (!PyDict_CheckExact(raw)) return agents_copy(simplified(object), depth + 1);
  nb::dict fields;
  for (const auto [key, item] : nb::borrow<nb::dict>(object))
    fields[agents_key(key)] = agents_copy(item, depth + 1);
  return fields;
}

nb::dict fields_of(nb::handle view) {
  const nb::object fields = PyDict_CheckExact(view.ptr()) ? nb::borrow(view) : simplified(view);
  if (!PyDict_CheckExact(fields.ptr())) throw nb::type_error("there must be a dict or a dataclass");
  return nb::borrow<nb::dict>(fields);
}

void bind_shown(nb::module_& module) {
  nb::class_<Value>(module, "Shown");
  module.def(
      "read_shown",
      [](nb::handle object, bool has_fields) {
        Value shown = read_shown(object);
        if (has_fields && !shown.is_map()) throw nb::type_error("there must be a dict or a dataclass");
        return shown;
      },
      nb::arg().none(), nb::arg());
  module.def(
      "card_name",
      [](nb::handle written) {
        return parse_cards(Value::List{text_of(nb::str(written))}, Suits::kMatter).front().name();
      },
      nb::arg().none());
}

}  // namespace croupier::python
