// The state of one kind of question, for every seat.
#pragma once

#include <cstdint>

#include "croupier/framework/question.h"

namespace croupier::detail {

// A question is open until it is answered or withdrawn, and untold until it is handed out. Its answer is then
// under way until it lands. The three sets of seats share a word, so that each step is one store.
class Asked {
 public:
  SeatSet open() const { return seats_at(kOpen); }
  SeatSet untold() const { return seats_at(kUntold); }
  SeatSet under_way() const { return seats_at(kUnderWay); }
  ActionSet legal(Seat seat) const { return legal_[seat]; }

  void ask(SeatSet seats) { bits_ |= (kOpen | kUntold) * seats.bits(); }
  void set_legal(Seat seat, ActionSet legal) { legal_[seat] = legal; }
  void tell(Seat seat) { bits_ &= ~(kUntold << seat.index()); }
  void pass(Seat seat) { bits_ &= ~((kOpen | kUntold) << seat.index()); }
  void answer(Seat seat) {
    bits_ = (bits_ & ~((kOpen | kUntold) << seat.index())) | kUnderWay << seat.index();
  }
  void land(Seat seat) { bits_ &= ~(kUnderWay << seat.index()); }
  void withdraw(SeatSet seats) { bits_ &= ~((kOpen | kUntold | kUnderWay) * seats.bits()); }
  void clear() { bits_ = 0; }

 private:
  // The first seat's bit in each set.
  static constexpr std::uint64_t kUntold = 1;
  static constexpr std::uint64_t kOpen = kUntold << 16;
  static constexpr std::uint64_t kUnderWay = kOpen << 16;

  SeatSet seats_at(std::uint64_t first) const { return SeatSet::from_bits(bits_ / first & 0xFFFF); }

  std::uint64_t bits_ = 0;
  PerSeat<ActionSet> legal_;
};

}  // namespace croupier::detail
