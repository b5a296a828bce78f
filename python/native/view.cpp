// This is in C++ because a `__getattr__` in Python is called only after a failed lookup, which takes longer
// than the rest of a simple agent's decision.
#include "croupier/python/native/view.h"

#include <algorithm>
#include <array>

#include "croupier/python/native/bindings.h"
#include "croupier/python/native/python_game.h"

namespace croupier::python {
namespace {

// It stands in the dict for a field that has not been read, and shows Python nothing of what it holds.
struct UnreadField {
  Value value;
  nb::object games_own{};  // For a game in Python, this is set instead.
};

PyTypeObject* unread_type = nullptr;

nb::object unread(UnreadField field) { return nb::cast(std::move(field)); }

// Each of these returns false if it has raised an exception.
bool read_field(PyObject* view, PyObject* name, PyObject* item) {
  if (item == nullptr || Py_TYPE(item) != unread_type) return true;
  const nb::object held = nb::borrow(item);
  const auto& [value, games_own] = *nb::inst_ptr<UnreadField>(held);
  try {
    return PyDict_SetItem(view, name, (games_own ? agents_copy(games_own) : revive(value)).ptr()) == 0;
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::exception& error) {
    PyErr_Format(PyExc_TypeError, "in the field %R of the game's view, %s", name, error.what());
  }
  return false;
}

bool read_all(PyObject* view) {
  for (const auto [name, item] : nb::borrow<nb::dict>(view)) {
    if (!read_field(view, name.ptr(), item.ptr())) return false;
  }
  return true;
}

PyObject* get_item(PyObject* view, PyObject* name) {
  const bool ready = read_field(view, name, PyDict_GetItem(view, name));
  return ready ? PyDict_Type.tp_as_mapping->mp_subscript(view, name) : nullptr;
}

// Whether that attribute of a view can give its items away without `get_item`.
bool reaches_items(PyObject* name) {
  return std::ranges::none_of(std::array{"get", "keys", "__class__"}, [&](const char* harmless) {
    return PyUnicode_CompareWithASCIIString(name, harmless) == 0;
  });
}

// A dict's own methods come first, since `copy` and `json` call them.
PyObject* get_attribute(PyObject* view, PyObject* name) {
  const bool is_method = _PyType_Lookup(Py_TYPE(view), name) != nullptr;
  if (!is_method && PyDict_GetItem(view, name) != nullptr) return get_item(view, name);
  if (is_method)
    return !reaches_items(name) || read_all(view) ? PyObject_GenericGetAttr(view, name) : nullptr;
  return PyObject_CallMethod(view, "_refuse", "O", name);
}

// With an iterator of its own, `dict(view)` and `{**view}` ask for each item.
PyObject* iterate(PyObject* view) { return PyDict_Type.tp_iter(view); }

PyObject* represent(PyObject* view) { return read_all(view) ? PyDict_Type.tp_repr(view) : nullptr; }

PyObject* compare(PyObject* view, PyObject* other, int how) {
  const bool ready = read_all(view) && (Py_TYPE(other) != Py_TYPE(view) || read_all(other));
  return ready ? PyDict_Type.tp_richcompare(view, other, how) : nullptr;
}

}  // namespace

nb::object make_view(nb::handle view_type, Value fields) {
  nb::object view = view_type();
  for (Field& field : fields.map()) {
    const bool has_parts = field.value.is_list() || field.value.is_map();
    view[revive_key(field)] = has_parts ? unread({std::move(field.value)}) : revive(field.value);
  }
  return view;
}

BorrowedView::BorrowedView(nb::handle view_type, nb::handle returned) : view_(view_type()) {
  for (const auto [key, item] : fields_of(returned))
    view_[agents_key(key)] = is_scalar(item) ? agents_copy(item) : unread({{}, nb::borrow(item)});
}

// A field that cannot be copied raises its error if it is ever read.
BorrowedView::~BorrowedView() {
  if (Py_REFCNT(view_.ptr()) == 1) return;
  for (const auto [name, item] : nb::borrow<nb::dict>(view_)) {
    if (!read_field(view_.ptr(), name.ptr(), item.ptr())) PyErr_Clear();
  }
}

void bind_fields(nanobind::module_& module) {
  unread_type = reinterpret_cast<PyTypeObject*>(nb::class_<UnreadField>(module, "UnreadField").ptr());
  add_subclass(module, "croupier._core.Fields", PyDict_Type,
               {{Py_tp_getattro, reinterpret_cast<void*>(get_attribute)},
                {Py_mp_subscript, reinterpret_cast<void*>(get_item)},
                {Py_tp_iter, reinterpret_cast<void*>(iterate)},
                {Py_tp_repr, reinterpret_cast<void*>(represent)},
                {Py_tp_richcompare, reinterpret_cast<void*>(compare)}});
}

}  // namespace croupier::python
