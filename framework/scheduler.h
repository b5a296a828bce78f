// A priority queue of timed events. It is a copyable value, and needs no game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "croupier/framework/detail/misuse.h"
#include "croupier/framework/duration.h"

namespace croupier {

enum class EventId : std::uint64_t {};

// Events come out by time, and then in the order in which they were scheduled.
//
// The earliest event has a slot of its own in front of a 4-ary heap. With one event pending the heap is never
// touched. With more, `pop` only vacates the slot, so that a `pop` and the next `schedule` share one sift.
template <class Event>
class Scheduler {
 public:
  Time now() const { return now_; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }

  // The time of the earliest event, in O(1). The scheduler must not be empty.
  Time next_time() const { return has_first_ ? first_.time : heap_.front().time; }

  // Adds an event, in O(log n). `delay` must not be negative.
  EventId schedule(Duration delay, Event event) {
    detail::expect(delay >= Duration::zero(), "an event was scheduled in the past");
    const Time time = now_ + delay;
    const std::uint64_t order = next_order_++;
    if (size_++ == 0 || (!has_first_ && time < heap_.front().time)) [[likely]] {
      first_.time = time;
      first_.order = order;
      first_.event = event;
    } else {
      insert(time, order, event);
    }
    has_first_ = true;
    return EventId{order};
  }

  // Takes out the earliest event and moves the clock to it, in O(log n). The scheduler must not be empty.
  Event pop() {
    detail::expect(!empty(), "an event was taken from an empty scheduler");
    if (!has_first_) [[unlikely]]
      refill_slot();
    --size_;
    has_first_ = false;
    now_ = first_.time;
    return first_.event;
  }

  // Moves the clock on. No pending event may be due before then.
  void wait(Duration time) { now_ += time; }

  // Takes O(n). Returns false if the event has already happened or been cancelled.
  bool cancel(EventId id) {
    return erase_if([id](const Entry& entry) { return EventId{entry.order} == id; }) > 0;
  }

  // Takes O(n). Returns how many events it cancelled.
  template <class Predicate>
  std::size_t cancel_if(Predicate cancels) {
    return erase_if([&](const Entry& entry) { return cancels(entry.event); });
  }

  // Drops all events and sets the clock back to 0. The memory is kept for reuse.
  void clear() {
    heap_.clear();
    size_ = 0;
    has_first_ = false;
    now_ = {};
  }

 private:
  static constexpr std::size_t kArity = 4;
  static constexpr std::size_t kMostCached = 16'384;  // In a larger heap, grandchildren are fetched ahead.

  struct Entry {
    Time time{};
    std::uint64_t order = 0;
    Event event{};

    // Comparing time and order as one 128-bit number avoids a branch.
    __uint128_t key() const { return static_cast<__uint128_t>(time.count()) << 64 | order; }
    bool operator<(const Entry& other) const { return key() < other.key(); }
  };

  // These three stay out of line, so that only the case of one event is inlined into a game's loop.
  [[gnu::noinline, gnu::flatten]] void insert(Time time, std::uint64_t order, Event event) {
    const Entry entry{time, order, event};
    if (!has_first_) {
      first_ = heap_.front();
      sift_down(0, entry);
    } else {
      push(time < first_.time ? std::exchange(first_, entry) : entry);
    }
  }

  [[gnu::noinline]] void refill_slot() {
    first_ = heap_.front();
    const Entry last = heap_.back();
    heap_.pop_back();
    if (!heap_.empty()) sift_down(0, last);
  }

  template <class Predicate>
  [[gnu::noinline]] std::size_t erase_if(Predicate erases) {
    const bool first_goes = has_first_ && erases(first_);
    if (first_goes) has_first_ = false;
    const std::size_t erased = std::erase_if(heap_, erases);
    if (erased > 0 && heap_.size() > 1) {
      for (std::size_t i = (heap_.size() - 2) / kArity + 1; i-- > 0;) sift_down(i, heap_[i]);
    }
    size_ = heap_.size() + (has_first_ ? 1 : 0);
    return erased + (first_goes ? 1 : 0);
  }

  void push(Entry entry) {
    std::size_t hole = heap_.size();
    heap_.push_back(entry);
    while (hole > 0 && entry < heap_[(hole - 1) / kArity]) {
      heap_[hole] = heap_[(hole - 1) / kArity];
      hole = (hole - 1) / kArity;
    }
    heap_[hole] = entry;
  }

  // The position of the earliest child. The usual case, four children with distinct times, avoids branches.
  static std::size_t earliest_of(const Entry* children, std::size_t count) {
    if (count >= kArity) [[likely]] {
      const auto [a, b, c, d] = std::array{children[0].time.count(), children[1].time.count(),
                                           children[2].time.count(), children[3].time.count()};
      const auto left = std::min(a, b);
      const auto right = std::min(c, d);
      const std::size_t in_left = b < a ? 1 : 0;
      const std::size_t in_right = d < c ? 3 : 2;
      const std::size_t right_wins = -static_cast<std::size_t>(right < left);
      if (a != b && c != d && left != right) [[likely]]
        return in_left ^ ((in_left ^ in_right) & right_wins);
    }
    std::size_t earliest = 0;
    for (std::size_t i = 1; i < std::min(count, kArity); ++i)
      earliest += (i - earliest) * (children[i] < children[earliest] ? 1 : 0);
    return earliest;
  }

  void sift_down(std::size_t hole, Entry entry) {
    Entry* const heap = heap_.data();
    const std::size_t size = heap_.size();
    for (std::size_t first = hole * kArity + 1; first < size; first = hole * kArity + 1) {
      if (size > kMostCached && first * kArity + kArity * kArity < size) {
        for (std::size_t i = 1; i <= kArity * kArity; i += 2) __builtin_prefetch(heap + first * kArity + i);
      }
      const std::size_t child = first + earliest_of(heap + first, size - first);
      if (entry.time <= heap[child].time && entry < heap[child]) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = entry;
  }

  Entry first_;  // If `has_first_`, it comes before everything in the heap.
  bool has_first_ = false;
  std::size_t size_ = 0;
  Time now_{};
  std::uint64_t next_order_ = 0;
  std::vector<Entry> heap_;
};

}  // namespace croupier
