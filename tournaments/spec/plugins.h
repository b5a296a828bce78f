// Loads the shared libraries and the Python files that add games and agents.
#pragma once

#include <filesystem>

#include "croupier/framework/value.h"

namespace croupier {

class Registry;

// `path` is relative to `folder`. It runs the library's code, and never unloads it. A library that the
// registry already has is passed over. Throws InputError.
void load_plugin(const Value& path, const std::filesystem::path& folder, Registry& registry);

}  // namespace croupier
