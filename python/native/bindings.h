// The parts of the module croupier._core. croupier/_core.pyi describes them as Python sees them.
#pragma once

#include <memory>
#include <vector>

#include <nanobind/nanobind.h>

#include "croupier/engine/policy.h"
#include "croupier/engine/script.h"
#include "croupier/framework/registry_entries.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/parameters.h"

namespace croupier::python {

void bind_registry(nanobind::module_& module);
void bind_card_order(nanobind::module_& module);
void bind_fields(nanobind::module_& module);
void bind_shown(nanobind::module_& module);
void bind_dealer(nanobind::module_& module);
void bind_tournaments(nanobind::module_& module);
void bind_poker(nanobind::module_& module);
void bind_worker(nanobind::module_& module);
void bind_environment(nanobind::module_& module);

// Adds a subclass of one of Python's own types, which nanobind cannot make. `name` is a literal that begins
// with the module's name.
void add_subclass(nanobind::module_& module, const char* name, PyTypeObject& base,
                  std::vector<PyType_Slot> slots);

// `definition` is a `Definition` of croupier/_definitions.py.
Strategy agent_strategy(const Held& definition, const Parameters& params);
Strategy policy_strategy(const Held& definition, const Parameters& params);

// What a run needs to know of a definition in Python, and the workers of croupier/_workers.py.
std::shared_ptr<const Script> script_of(const nanobind::object& definition, bool is_plugin);

}  // namespace croupier::python
