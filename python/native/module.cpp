#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "croupier/cli/command_line.h"
#include "croupier/framework/version.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

int run_command(const nb::list& arguments, const Registry& registry) {
  std::vector<std::string> words;
  for (const nb::handle argument : arguments) words.push_back(text_of(argument));
  std::vector<char*> pointers;
  pointers.reserve(words.size());
  for (std::string& word : words) pointers.push_back(word.data());
  const Unlock unlocked;
  return cli::run_command_line(static_cast<int>(pointers.size()), pointers.data(), registry);
}

}  // namespace

void add_subclass(nanobind::module_& module, const char* name, PyTypeObject& base,
                  std::vector<PyType_Slot> slots) {
  slots.emplace_back();  // An empty slot ends the list.
  PyType_Spec spec{name, 0, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots.data()};
  const nanobind::object type =
      nanobind::steal(PyType_FromSpecWithBases(&spec, reinterpret_cast<PyObject*>(&base)));
  if (!type.is_valid()) nanobind::raise_python_error();
  nanobind::setattr(module, type.attr("__name__"), type);
}

NB_MODULE(_core, module) {
  // An environment that holds a user's agent may well live until Python exits.
  nb::set_leak_warnings(false);
  translate_exceptions();
  module.attr("version") = std::string(version());
  bind_registry(module);
  bind_card_order(module);
  bind_fields(module);
  bind_shown(module);
  bind_dealer(module);
  bind_tournaments(module);
  bind_poker(module);
  bind_worker(module);
  bind_environment(module);
  module.def("run_command", run_command);
}

}  // namespace croupier::python
