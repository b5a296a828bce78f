// The games and agents that tournaments can name.
#pragma once

#include <filesystem>

#include "croupier/framework/registry.h"

namespace croupier {

// The games and agents that ship with croupier. A program may add its own.
Registry built_ins();

// Adds a plugin's games and agents. This runs the plugin's code, which is never unloaded.
void add_plugin(const std::filesystem::path& library, Registry& registry);

// A JSON Schema for tournament files, with which editors can complete and check them.
Value tournament_schema(const Registry& registry);

}  // namespace croupier
