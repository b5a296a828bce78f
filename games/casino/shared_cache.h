// Tables that take a while to compute, kept for all threads.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>

namespace croupier::casino {

// The `T` made from `key`. Only the latest few are kept, since a sweep may go through thousands of rules.
template <class T, class Key>
std::shared_ptr<const T> shared(const Key& key) {
  constexpr std::size_t kKept = 3;
  static std::mutex mutex;
  static std::deque<std::pair<Key, std::shared_ptr<const T>>> kept;
  const std::lock_guard lock(mutex);
  const auto found = std::ranges::find_if(kept, [&](const auto& entry) { return entry.first == key; });
  if (found != kept.end()) return found->second;
  if (kept.size() == kKept) kept.pop_front();
  return kept.emplace_back(key, std::make_shared<const T>(key)).second;
}

}  // namespace croupier::casino
