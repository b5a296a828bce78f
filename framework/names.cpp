#include "croupier/framework/names.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

constexpr std::size_t kLongestName = 200;
constexpr std::size_t kMostNamesListed = 24;

char fold(char c) {
  if (c >= 'A' && c <= 'Z') return static_cast<char>(c - 'A' + 'a');
  return c == '-' ? '_' : c;
}

// Edits that turn `a` into `b`, where swapping two neighbors is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string advise_on_name(std::string_view typed, const std::vector<std::string>& names,
                           std::string_view hint) {
  if (names.empty()) return "there are none";
  if (has_full_width(typed)) return kFullWidthAdvice;
  if (std::ranges::count(names, fold_name(typed.substr(0, typed.find(':')))) > 0)
    return "put a space after the colon";
  const std::string folded = fold_name(typed.substr(0, kLongestName));
  const std::string* closest = nullptr;
  std::size_t fewest = std::max<std::size_t>(1, folded.size() / 3) + 1;
  for (const std::string& name : names) {
    const std::size_t edits = edit_distance(folded, fold_name(name));
    // Of two names that are as near, the longer wins, since a letter is more often left out than added.
    if (edits < fewest || (edits == fewest && closest != nullptr && name.size() > closest->size())) {
      fewest = edits;
      closest = &name;
    }
  }
  if (closest) return fmt::format("did you mean {}?", quote(*closest));
  std::vector<std::string> listed = names;
  if (listed.size() > kMostNamesListed) {
    listed.resize(kMostNamesListed);
    listed.emplace_back("...");
  }
  return fmt::format("choose from {}{}{}", join(listed, ", "), hint.empty() ? "" : "; ", hint);
}

std::string fold_name(std::string_view name) {
  std::string folded(name);
  std::ranges::transform(folded, folded.begin(), fold);
  return folded;
}

bool same_name(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, fold, fold); }

std::size_t find_name(std::string_view typed, const std::string& place, const std::vector<std::string>& names,
                      std::string_view what, std::string_view scope, std::string_view hint) {
  auto found = std::ranges::find(names, typed);
  if (found == names.end()) {
    found = std::ranges::find_if(names, [&](const std::string& name) { return same_name(name, typed); });
  }
  if (found != names.end()) return found - names.begin();
  throw InputError(place, fmt::format("unknown {} {}{}; {}", what, quote(typed), scope,
                                      advise_on_name(typed, names, hint)));
}

void check_keys(const Value& map, const std::vector<std::string>& names, std::string_view what,
                std::string_view scope, std::string_view hint) {
  std::vector<bool> seen(names.size());
  for (const Field& field : map.map()) {
    const std::size_t index = find_name(field.name, field.place, names, what, scope, hint);
    if (seen[index]) {
      throw InputError(field.place, fmt::format("duplicate key {}; keep one of them", quote(field.name)));
    }
    seen[index] = true;
  }
}

bool has_full_width(std::string_view text) {  // U+FF00 to U+FF7F, in UTF-8.
  return text.find("\xEF\xBC") != std::string_view::npos || text.find("\xEF\xBD") != std::string_view::npos;
}

}  // namespace croupier
