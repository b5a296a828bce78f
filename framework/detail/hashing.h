// Hashes that are the same on every machine.
#pragma once

#include <cstdint>
#include <string_view>

namespace croupier::detail {

// The FNV-1a hash. It identifies a kind of question in the program and in a plugin alike, as no address can.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return hash;
}

// SplitMix64's finalizer: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

}  // namespace croupier::detail
