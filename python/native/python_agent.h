// Agents and policies whose decisions are made in Python. croupier/_agents.py is the other half.
#pragma once

#include "croupier/framework/policy.h"
#include "croupier/python/native/interpreter.h"

namespace croupier::python {

// `definition` is an `AgentDefinition` or a `PolicyDefinition`, and `params` has every default filled in.
Strategy agent_strategy(const Held& definition, const Value& params);
Strategy policy_strategy(const Held& definition, const Value& params);

// Raises KeyboardInterrupt in each agent that is still deciding although its run was stopped. Call it under
// the interpreter's lock.
void interrupt_stopped_agents();

}  // namespace croupier::python
