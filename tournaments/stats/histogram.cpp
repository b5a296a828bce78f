#include "croupier/tournaments/stats/histogram.h"

#include <algorithm>

namespace croupier {

void Histogram::reserve(std::size_t keys) {
  if (2 * keys <= slots_.size()) return;
  const std::vector<Entry> old = std::exchange(slots_, std::vector<Entry>(std::bit_ceil(2 * keys)));
  room_ = slots_.size() / 2;
  for (const Entry& entry : old) {
    if (entry.count != 0) add(entry.value, entry.count);
  }
}

void Histogram::merge(const Histogram& other) {
  reserve(other.slots_.size() / 2);
  for (const Entry& entry : other.slots_) {
    if (entry.count != 0) add(entry.value, entry.count);
  }
}

std::vector<Histogram::Entry> Histogram::entries() const {
  std::vector<Entry> entries = slots_;
  std::erase_if(entries, [](const Entry& entry) { return entry.count == 0; });
  std::ranges::sort(entries);
  return entries;
}

bool Histogram::restore(const std::vector<Entry>& stored) {
  reserve(stored.size());
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (stored[i].count <= 0 || (i > 0 && stored[i].value <= stored[i - 1].value)) return false;
    add(stored[i].value, stored[i].count);
  }
  return true;
}

}  // namespace croupier
