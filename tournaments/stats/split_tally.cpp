#include "croupier/tournaments/stats/split_tally.h"

#include <algorithm>

#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/user_metrics.h"

namespace croupier {

void SplitRowTally::merge(const SplitRowTally& other) {
  if (other.deals == 0) return;
  first = deals == 0 ? other.first : std::min(first, other.first);
  deals += other.deals;
  folds.merge(other.folds);
}

SplitRowTally& SplitTally::row(const std::string& value) {
  std::uint8_t& hint = hints[detail::hash_text(value) % hints.size()];
  if (hint < rows.size() && rows[hint].value == value) [[likely]]
    return rows[hint];
  const auto order = [](std::string_view text) {
    return std::pair(text == kRowWithoutValue ? 0 : 1 + text.size(), text);
  };
  const auto place = std::ranges::partition_point(
      rows, [&, wanted = order(value)](const SplitRowTally& row) { return order(row.value) < wanted; });
  const auto index = place - rows.begin();
  hint = static_cast<std::uint8_t>(index);
  if (place != rows.end() && place->value == value) return *place;
  if (rows.size() == limits::kSplitValues) {
    if (place == rows.end()) return pooled;
    pooled.merge(rows.back());
    rows.pop_back();
  }
  return *rows.insert(rows.begin() + index, {value});
}

void SplitTally::merge(const SplitTally& other) {
  for (const SplitRowTally& more : other.rows) row(more.value).merge(more);
  pooled.merge(other.pooled);
  all.merge(other.all);
}

}  // namespace croupier
