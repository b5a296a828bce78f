// What a run needs to know of a definition in Python, and the workers of croupier/_workers.py.
#pragma once

#include <memory>

#include <nanobind/nanobind.h>

#include "croupier/engine/script.h"

namespace croupier::python {

std::shared_ptr<const Script> script_of(const nanobind::object& definition, bool is_plugin);

}  // namespace croupier::python
