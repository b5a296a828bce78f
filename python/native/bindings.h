// The parts of the module croupier._core. croupier/_core.pyi describes them as Python sees them.
#pragma once

#include <nanobind/nanobind.h>

namespace croupier::python {

void bind_registry(nanobind::module_& module);
void bind_fields(nanobind::module_& module);
void bind_shown(nanobind::module_& module);
void bind_dealer(nanobind::module_& module);
void bind_tournaments(nanobind::module_& module);
void bind_worker(nanobind::module_& module);
void bind_environment(nanobind::module_& module);

}  // namespace croupier::python
