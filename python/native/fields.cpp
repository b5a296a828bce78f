// The base of `croupier.View`: a dict whose items are also attributes. In Python, each would first cost a
// failed lookup with its exception, which takes longer than the rest of a simple agent's decision.
#include <array>

#include "croupier/python/native/bindings.h"

namespace croupier::python {
namespace {

PyObject* get_field(PyObject* self, PyObject* name) {
  PyObject* const field = PyDict_GetItem(self, name);
  // A dict's own methods come first, since `copy` and `json` call them.
  const bool is_field = field != nullptr && _PyType_Lookup(Py_TYPE(self), name) == nullptr;
  return is_field ? Py_NewRef(field) : PyObject_GenericGetAttr(self, name);
}

}  // namespace

void bind_fields(nanobind::module_& module) {
  std::array<PyType_Slot, 2> slots{{{Py_tp_getattro, reinterpret_cast<void*>(get_field)}, {}}};
  PyType_Spec spec{"croupier._core.Fields", 0, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots.data()};
  PyObject* const type = PyType_FromSpecWithBases(&spec, reinterpret_cast<PyObject*>(&PyDict_Type));
  if (type == nullptr) nanobind::raise_python_error();
  module.attr("Fields") = nanobind::steal(type);
}

}  // namespace croupier::python
