// This is in C++ because a `__getattr__` in Python is called only after a failed lookup, which takes longer
// than the rest of a simple agent's decision.
//
// Until a field is read, the dict holds the game's own object. Code in C that reads a dict directly, as some
// serializers do, therefore still finds every field. Only a call that goes around the view's own methods,
// such as `dict.get(view, name)`, returns that object.
#include "croupier/python/native/view.h"

#include "croupier/python/native/bindings.h"
#include "croupier/python/native/python_game.h"

namespace croupier::python {
namespace {

struct Fields {
  PyDictObject dict;
  PyObject* unread;  // Null, or a LazyView's dict of the fields that are still the game's own.
};

PyObject*& unread_of(PyObject* view) { return reinterpret_cast<Fields*>(view)->unread; }

// Each of these returns false if it has raised an exception.
bool copy_field(PyObject* view, PyObject* name) {
  PyObject* const original = unread_of(view) != nullptr ? PyDict_GetItem(unread_of(view), name) : nullptr;
  if (original == nullptr || original != PyDict_GetItem(view, name)) return true;
  try {
    return PyDict_SetItem(view, name, agents_copy(original).ptr()) == 0;
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::exception& error) {
    PyErr_Format(PyExc_TypeError, "in the field %R of the game's view, %s", name, error.what());
  }
  return false;
}

bool copy_all(PyObject* view) {
  if (unread_of(view) == nullptr) return true;
  for (const auto [name, original] : nb::borrow<nb::dict>(unread_of(view))) {
    if (!copy_field(view, name.ptr())) return false;
  }
  unread_of(view) = nullptr;
  return true;
}

PyObject* get_item(PyObject* view, PyObject* name) {
  return copy_field(view, name) ? PyDict_Type.tp_as_mapping->mp_subscript(view, name) : nullptr;
}

// A dict's own methods come first, since `copy` and `json` call them.
PyObject* get_attribute(PyObject* view, PyObject* name) {
  const bool is_method = _PyType_Lookup(Py_TYPE(view), name) != nullptr;
  if (!is_method && PyDict_GetItem(view, name) != nullptr) return get_item(view, name);
  if (is_method) return copy_all(view) ? PyObject_GenericGetAttr(view, name) : nullptr;
  return PyObject_CallMethod(view, "_refuse", "O", name);
}

// With an iterator of its own, `dict(view)` and `{**view}` ask for each item.
PyObject* iterate(PyObject* view) { return PyDict_Type.tp_iter(view); }

PyObject* represent(PyObject* view) { return copy_all(view) ? PyDict_Type.tp_repr(view) : nullptr; }

PyObject* compare(PyObject* view, PyObject* other, int how) {
  const bool ready = copy_all(view) && (Py_TYPE(other) != Py_TYPE(view) || copy_all(other));
  return ready ? PyDict_Type.tp_richcompare(view, other, how) : nullptr;
}

}  // namespace

LazyView::LazyView(nb::handle view_type, nb::handle returned) : view_(view_type()) {
  for (const auto [key, item] : fields_of(returned)) {
    const nb::object name = agents_key(key);
    if (PyDict_SetItem(view_.ptr(), name.ptr(), item.ptr()) != 0) nb::raise_python_error();
    unread_[name] = item;
  }
  unread_of(view_.ptr()) = unread_.ptr();
}

// A field that cannot be copied is left out.
LazyView::~LazyView() {
  PyObject* const view = view_.ptr();
  if (Py_REFCNT(view) > 1) {
    for (const auto [name, original] : unread_) {
      if (copy_field(view, name.ptr())) continue;
      PyErr_Clear();
      PyDict_DelItem(view, name.ptr());
    }
  }
  unread_of(view) = nullptr;
}

void bind_fields(nanobind::module_& module) {
  add_subclass(module, "croupier._core.Fields", PyDict_Type, sizeof(Fields),
               {{Py_tp_getattro, reinterpret_cast<void*>(get_attribute)},
                {Py_mp_subscript, reinterpret_cast<void*>(get_item)},
                {Py_tp_iter, reinterpret_cast<void*>(iterate)},
                {Py_tp_repr, reinterpret_cast<void*>(represent)},
                {Py_tp_richcompare, reinterpret_cast<void*>(compare)}});
}

}  // namespace croupier::python
