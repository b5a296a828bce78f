// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace croupier {

// Throws InputError if the file cannot be read or holds more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
// Throws std::runtime_error.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace croupier
