#include "croupier/python/native/values.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"

namespace croupier::python {
namespace {

constexpr int kMostDepth = 64;

nb::object checked(PyObject* made) {
  if (made == nullptr) nb::raise_python_error();
  return nb::steal(made);
}

nb::object to_str(const std::string& text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
}

Value convert(nb::handle object, const std::string& place, const char* separator, int depth);

Value convert_map(nb::handle mapping, const std::string& prefix, int depth) {
  Value::Map fields;
  for (const nb::handle item : mapping.attr("items")()) {
    const std::string name = text_of(nb::str(nb::handle(item[0])));
    fields.push_back({name, convert(item[1], prefix + name, ".", depth + 1), prefix + name});
  }
  return fields;
}

Value convert_unplaced(nb::handle object, const std::string& place, const char* separator, int depth) {
  if (depth > kMostDepth) throw InputError(place, "this is nested too deeply; does it hold itself?");
  if (object.is_none()) return {};
  if (nb::isinstance<nb::bool_>(object)) return nb::cast<bool>(object);
  if (nb::isinstance<nb::int_>(object)) {
    std::int64_t number = 0;
    if (!nb::try_cast(object, number)) throw InputError(place, "this number is too large");
    return number;
  }
  if (nb::isinstance<nb::float_>(object)) return PyFloat_AsDouble(object.ptr());
  if (nb::isinstance<nb::str>(object)) return text_of(object);
  if (nb::hasattr(object, "__fspath__")) return text_of(nb::module_::import_("os").attr("fsdecode")(object));
  if (nb::hasattr(object, "tolist")) return convert(object.attr("tolist")(), place, separator, depth + 1);
  if (nb::hasattr(object, "items")) return convert_map(object, place + separator, depth);
  if (!PySequence_Check(object.ptr()) || PyBytes_Check(object.ptr())) {
    throw InputError(place,
                     fmt::format("a {} cannot stand here; use text, numbers, lists and dicts, and name "
                                 "agents by their registered names",
                                 text_of(object.type().attr("__name__"))));
  }
  Value::List items;
  for (const nb::handle item : object)
    items.push_back(convert(item, fmt::format("{}{}{}", place, separator, items.size() + 1), ".", depth + 1));
  return items;
}

Value convert(nb::handle object, const std::string& place, const char* separator, int depth) {
  Value value = convert_unplaced(object, place, separator, depth);
  value.set_place(place);
  return value;
}

}  // namespace

std::string text_of(nb::handle text) {
  const auto bytes =
      nb::borrow<nb::bytes>(checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape")));
  return {bytes.c_str(), bytes.size()};
}

nb::object to_python(const Value& value) {
  return std::visit(
      [&]<class T>(const T& data) -> nb::object {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nb::none();
        } else if constexpr (std::is_same_v<T, std::string>) {
          return to_str(data);
        } else if constexpr (std::is_same_v<T, Value::List>) {
          nb::list items;
          for (const Value& item : data) items.append(to_python(item));
          return items;
        } else if constexpr (std::is_same_v<T, Value::Map>) {
          nb::dict fields;
          for (const Field& field : data) fields[to_str(field.name)] = to_python(field.value);
          return fields;
        } else {
          return nb::cast(data);
        }
      },
      value.data());
}

Value to_value(nb::handle object, const std::string& place, const char* separator) {
  return convert(object, place, separator, 0);
}

}  // namespace croupier::python
