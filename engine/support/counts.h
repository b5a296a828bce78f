// Numbers with their thousands set apart, for people to read.
#pragma once

#include <cstdint>
#include <string>

namespace croupier {

std::string show_fixed(double number, int decimals);  // 1,234.50
std::string show_count(std::int64_t count);           // 10,000

// "1 game", "2 games".
std::string count_of(std::int64_t count, const std::string& one, const std::string& many = {});

}  // namespace croupier
