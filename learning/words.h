// The words of a name, by which an action is related to what a view holds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <boost/container/static_vector.hpp>

#include "croupier/framework/card.h"
#include "croupier/framework/detail/hashing.h"

namespace croupier::learning {

// A hash that stands for a feature, or for a part of one.
using Key = std::uint64_t;

constexpr Key key_of(std::integral auto number) { return detail::scramble(static_cast<Key>(number) + 1); }
constexpr Key key_of(std::string_view text) { return detail::hash_text(text); }
constexpr Key joined(Key key, auto... more) {
  ((key = detail::scramble(key * 3 + more)), ...);
  return key;
}

// A standard card is its rank and its suit. Any other name splits into runs of letters and runs of digits, so
// "R7" and "red 7" have two words each.
struct Name {
  struct Word {
    Key key = 0;
    std::optional<int> number{};
  };

  explicit Name(std::string_view text) : whole(key_of(text)) {
    const std::size_t rank_at =
        text.size() == 2 ? std::string_view("23456789TJQKA").find(text[0]) : text.npos;
    if (rank_at != text.npos && std::string_view("CDHS").find(text[1]) != text.npos) {
      rank = static_cast<int>(rank_at) + 2;
      words = {{key_of(text.substr(0, 1))}, {key_of(text.substr(1))}};
      return;
    }
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    const auto is_gap = [](char c) { return c == ' ' || c == '_' || c == '-' || c == ':'; };
    while (!text.empty() && words.size() < words.capacity()) {
      const bool digits = is_digit(text.front());
      const auto end = std::ranges::find_if(text, [&](char c) { return is_gap(c) || is_digit(c) != digits; });
      const std::string_view word(text.begin(), end);
      text.remove_prefix(std::max<std::size_t>(word.size(), 1));
      if (word.empty()) continue;
      words.push_back({key_of(word)});
      if (digits && word.size() < 6) words.back().number = rank = std::stoi(std::string(word));
    }
  }

  Key whole;
  boost::container::static_vector<Word, 6> words;
  std::optional<int> rank;  // That of a standard card, or else the last number in the name.
};

}  // namespace croupier::learning
