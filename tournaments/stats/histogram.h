// Counts of a metric's values. Its size is bounded however many values it gets.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace croupier {

// Rounds a metric's values so that they fall on few keys. Whole units up to 100,000 stay exact, and every
// other value moves by less than 0.05%.
class Rounding {
 public:
  explicit Rounding(std::int64_t steps_per_unit)
      : twos_(std::countr_zero(static_cast<std::uint64_t>(steps_per_unit))),
        inverse_(steps_per_unit >> twos_) {
    // Newton's method doubles the number of correct bits with each step.
    const std::uint64_t odd = inverse_;
    for (int bits = 3; bits < 64; bits *= 2) inverse_ *= 2 - odd * inverse_;
  }

  std::int64_t operator()(std::int64_t value) const {
    const std::int64_t size = value < 0 ? -value : value;
    if (size < kExact) return value;
    // This divides a whole number of units exactly, and turns any other number into a huge one.
    if (std::rotr(size * inverse_, twos_) <= kMostWholeUnits) return value;
    const int dropped = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size))) - kKeptBits;
    const std::int64_t rounded = ((size >> (dropped - 1)) + 1) >> 1 << dropped;
    return value < 0 ? -rounded : rounded;
  }

 private:
  static constexpr int kKeptBits = 11;
  static constexpr std::int64_t kExact = 1 << kKeptBits;
  static constexpr std::uint64_t kMostWholeUnits = 100'000;

  int twos_;               // The steps in a unit are an odd number times 2 to this power.
  std::uint64_t inverse_;  // The inverse of that odd number, modulo 2^64.
};

// An open-addressed hash table. std::unordered_map would allocate for each key of each batch.
class Histogram {
 public:
  struct Entry {
    std::int64_t value = 0;
    std::int64_t count = 0;  // 0 marks a free slot.
    auto operator<=>(const Entry&) const = default;
  };

  // `count` must be above 0.
  void add(std::int64_t value, std::int64_t count) {
    if (room_ == 0) [[unlikely]]
      reserve(std::max<std::size_t>(8, slots_.size()));
    const std::size_t mask = slots_.size() - 1;
    // The top bits of this product spread evenly spaced values with hardly a collision.
    std::size_t slot = static_cast<std::uint64_t>(value) * 0x9E3779B97F4A7C15 >> std::countl_zero(mask);
    while (slots_[slot].value != value && slots_[slot].count != 0) slot = (slot + 1) & mask;
    room_ -= slots_[slot].count == 0 ? 1 : 0;
    slots_[slot] = {value, slots_[slot].count + count};
  }

  void merge(const Histogram& other);
  std::vector<Entry> entries() const;  // By value.

  // Fills an empty histogram from stored entries. Returns false if `entries()` cannot have given them.
  bool restore(const std::vector<Entry>& stored);

 private:
  void reserve(std::size_t keys);

  std::vector<Entry> slots_;
  std::size_t room_ = 0;  // How many more keys fit before it is half full.
};

}  // namespace croupier
