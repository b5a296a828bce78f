// The processes of croupier/_processes.py, as the runner uses them.
#pragma once

#include "croupier/framework/any_game.h"

namespace croupier::python {

std::unique_ptr<ProcessPool> start_processes(int count, std::function<std::string(const std::string&)> work);

}  // namespace croupier::python
