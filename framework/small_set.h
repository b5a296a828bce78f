// A set of seats, actions or other values numbered below 64, held in one word.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "croupier/framework/detail/misuse.h"

namespace croupier {

// `T` must have an `index()` from 0 to 63, and be constructible from it. Bit i stands for the value of index
// i.
template <class T>
class SmallSet {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}
    constexpr T operator*() const { return T(std::countr_zero(bits_)); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t bits_;
  };

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<T> items) {
    for (const T item : items) insert(item);
  }
  static constexpr SmallSet from_bits(std::uint64_t bits) {
    SmallSet set;
    set.bits_ = bits;
    return set;
  }
  // The values numbered from 0 up to, but not including, `count`, which is below 64.
  static constexpr SmallSet first(int count) {
    detail::expect(detail::is_below(count, 64), "a set can hold the first 0 to 63 values");
    return from_bits((std::uint64_t{1} << count) - 1);
  }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool single() const { return !empty() && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool contains(T item) const { return (bits_ >> item.index() & 1) != 0; }

  // Without a popcount instruction, which a portable build lacks, std::popcount is a library call. Where the
  // instruction may be used, the compiler turns this into it.
  constexpr int size() const {
    std::uint64_t sums = bits_ - (bits_ >> 1 & 0x5555555555555555);
    sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
    return static_cast<int>(((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
  }

  // Values come in the order of their numbers.
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }
  constexpr T front() const {
    detail::expect(!empty(), "a value was taken from an empty set");
    return *begin();
  }
  constexpr T operator[](int position) const {
    // The first steps are masked, not branched on: a random position defeats the branch predictor.
    std::uint64_t rest = bits_;
    for (int step = 0; step < 3; ++step) rest &= rest - static_cast<std::uint64_t>(position > step);
    for (; position > 3; --position) rest &= rest - 1;
    return from_bits(rest).front();
  }
  // The next value after `item`, starting again at the lowest after the highest. The set must not be empty.
  constexpr T after(T item) const {
    const std::uint64_t later = bits_ & (~std::uint64_t{1} << item.index());
    return from_bits(later != 0 ? later : bits_).front();
  }

  constexpr void insert(T item) {
    detail::expect(detail::is_below(item.index(), 64), "a set holds only values numbered from 0 to 63");
    insert_if(true, item);
  }
  constexpr void erase(T item) { erase_if(true, item); }
  // These two avoid a branch, which helps when the condition is hard to predict.
  constexpr void insert_if(bool condition, T item) { bits_ |= std::uint64_t{condition} << item.index(); }
  constexpr void erase_if(bool condition, T item) { bits_ &= ~(std::uint64_t{condition} << item.index()); }

  friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return from_bits(a.bits_ & ~b.bits_); }
  constexpr bool operator==(const SmallSet&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace croupier
