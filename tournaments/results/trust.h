// Tells this user's own results folders from other people's, whose code must not run unasked.
//
// Each run that has plugins or bots leaves a copy of its tournament in the user's state folder. A stored
// tournament is the user's own if it is exactly such a copy, so nothing in a results folder can vouch for it.
#pragma once

#include <filesystem>
#include <string>

namespace croupier {

// `folder` is what the tournament's paths are relative to. If the state folder cannot be written, the run
// goes on, and its results count as someone else's.
void remember_as_own(const std::filesystem::path& folder, const std::string& tournament);
bool is_own(const std::filesystem::path& folder, const std::string& tournament);

}  // namespace croupier
