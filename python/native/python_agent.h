// Agents and policies whose decisions are made in Python. croupier/_agents.py is the other half.
#pragma once

#include "croupier/engine/policy.h"
#include "croupier/framework/registry_entries.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/parameters.h"

namespace croupier::python {

// `definition` is a `Definition` of croupier/_definitions.py.
Strategy agent_strategy(const Held& definition, const Parameters& params);
Strategy policy_strategy(const Held& definition, const Parameters& params);

}  // namespace croupier::python
