// Finds the user's files that a program loads, by reading its source, in whatever language that is.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace croupier {

// Whether the file is a program or a library, as opposed to data.
bool is_code(const std::filesystem::path& file);

// Adds `file` to `found`, along with the modules that its import lines name and the files that it names in
// quotes, and so on for those. They are sought beside each file, and in `home`, where the program runs.
void add_with_imports(const std::filesystem::path& file, const std::filesystem::path& home,
                      std::set<std::filesystem::path>& found);

// Adds what a word of a command names: a file, or a module or a class, as in `python3 -m bot` and `java Bot`.
void add_named_by_command(const std::string& word, const std::filesystem::path& home,
                          std::set<std::filesystem::path>& found);

}  // namespace croupier
