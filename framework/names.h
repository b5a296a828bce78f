// Matching the names that users type, and helping when one is misspelled.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/value.h"

namespace croupier {

// In lower case, with `_` for `-`.
std::string fold_name(std::string_view name);
bool same_name(std::string_view a, std::string_view b);

// The index of `typed` in `names`. Otherwise throws an InputError that reads
// `unknown <what> "gredy"<scope>; did you mean "greedy"?`, or if none is close lists the names, and
// then the `hint`.
std::size_t find_name(std::string_view typed, const std::string& place, const std::vector<std::string>& names,
                      std::string_view what, std::string_view scope = {}, std::string_view hint = {});

// The part of that message after the semicolon.
std::string advise_on_name(std::string_view typed, const std::vector<std::string>& names,
                           std::string_view hint = {});

// Refuses a field of `map` that is not among `names`, or that stands twice.
void check_keys(const Value& map, const std::vector<std::string>& names, std::string_view what,
                std::string_view scope = {}, std::string_view hint = {});

// Chinese and Japanese keyboards type letters, digits and punctuation of their own,
// which look like plain ones.
bool has_full_width(std::string_view text);
constexpr const char* kFullWidthAdvice = "it has full-width characters, so type plain ones in their place";

}  // namespace croupier
