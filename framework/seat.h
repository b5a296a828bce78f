// Places at a table.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>

#include "croupier/framework/small_set.h"
#include "croupier/framework/value.h"

namespace croupier {

constexpr int kMaxSeats = 10;

class Seat {
 public:
  constexpr Seat() = default;
  constexpr explicit Seat(int index) : index_(static_cast<Index>(index)) {}

  constexpr int index() const { return static_cast<int>(index_); }
  constexpr int number() const { return index() + 1; }  // Users count seats from 1.
  Value to_value() const { return number(); }

  constexpr auto operator<=>(const Seat&) const = default;

 private:
  // Not a plain byte, because the compiler must assume that storing a byte changes any other variable.
  enum class Index : std::uint8_t {};
  Index index_{};
};

using SeatSet = SmallSet<Seat>;

template <class T>
class PerSeat {
 public:
  constexpr T& operator[](Seat seat) { return items_[position_of(seat)]; }
  constexpr const T& operator[](Seat seat) const { return items_[position_of(seat)]; }

 private:
  static constexpr int position_of(Seat seat) {
    detail::expect(seat.index() < kMaxSeats, "a seat's index must be from 0 to 9");
    return seat.index();
  }

  std::array<T, kMaxSeats> items_{};
};

// The seats for which the integer `key(seat)` is highest. It calls `key` once for each seat, in order. It
// does not branch on the keys, since the processor could not predict them.
template <class Key>
constexpr SeatSet highest(SeatSet seats, Key key) {
  if (sizeof(key(Seat{})) <= sizeof(int) && seats == SeatSet::first(2)) {
    // Constant seats need no indexing. The sign bits stand in for comparisons, which GCC would branch on.
    const std::int64_t first = key(Seat(0));
    const auto lead = static_cast<std::uint64_t>(first - key(Seat(1)));
    return SeatSet::from_bits(3 ^ lead >> 63 ^ (-lead >> 63) << 1);
  }
  std::int64_t most = std::numeric_limits<std::int64_t>::min();
  std::uint64_t found = 0;
  for (const Seat seat : seats) {
    const std::int64_t own = key(seat);
    found &= -static_cast<std::uint64_t>(own <= most);
    found |= static_cast<std::uint64_t>(own >= most) << seat.index();
    most = own > most ? own : most;
  }
  return SeatSet::from_bits(found);
}

// The list of `value_of(seat)` for each of `seats`.
template <class ValueOf>
Value list_by_seat(SeatSet seats, ValueOf value_of) {
  Value::List items;
  for (const Seat seat : seats) items.emplace_back(value_of(seat));
  return items;
}

}  // namespace croupier
