// The state of one kind of question, for every seat.
#pragma once

#include <cstdint>

#include "croupier/framework/question.h"

namespace croupier::detail {

// A question is open until it is answered or withdrawn, and fresh until it is handed out to be answered. Its
// answer is then under way until it lands.
//
// The three sets of seats share one word, so that each change is a single store: bits 0 to 15 are the fresh
// seats, bits 16 to 31 the open ones, and bits 32 to 47 those under way.
class Asked {
 public:
  SeatSet open() const { return seats_at(kOpen); }
  SeatSet fresh() const { return seats_at(kFresh); }
  SeatSet under_way() const { return seats_at(kUnderWay); }
  ActionSet legal(Seat seat) const { return legal_[seat]; }
  Range<Amount> amounts(Seat seat) const { return amounts_[seat]; }
  bool idle() const { return bits_ == 0; }

  void ask(SeatSet seats) { bits_ |= (kOpen | kFresh) * seats.bits(); }
  void set_legal(SeatSet seats, ActionSet legal) {
    // A race asks the same again and again, so most seats have these actions already.
    if (legal != last_legal_) have_last_ = {};
    for (const Seat seat : seats - have_last_) legal_[seat] = legal;
    last_legal_ = legal;
    have_last_ = have_last_ | seats;
  }
  void set_amounts(Seat seat, Range<Amount> amounts) { amounts_[seat] = amounts; }
  void hand_out(Seat seat) { bits_ &= ~(kFresh << seat.index()); }
  void pass(Seat seat) { bits_ &= ~((kOpen | kFresh) << seat.index()); }
  void answer(Seat seat) {
    bits_ = (bits_ & ~((kOpen | kFresh) << seat.index())) | kUnderWay << seat.index();
  }
  void land(Seat seat) { bits_ &= ~(kUnderWay << seat.index()); }
  void withdraw(SeatSet seats) { bits_ &= ~((kOpen | kFresh | kUnderWay) * seats.bits()); }
  void clear() { bits_ = 0; }

 private:
  // The first seat's bit in each set.
  static constexpr std::uint64_t kFresh = 1;
  static constexpr std::uint64_t kOpen = kFresh << 16;
  static constexpr std::uint64_t kUnderWay = kOpen << 16;

  SeatSet seats_at(std::uint64_t first) const { return SeatSet::from_bits(bits_ / first & 0xFFFF); }

  std::uint64_t bits_ = 0;
  ActionSet last_legal_;
  SeatSet have_last_;
  PerSeat<ActionSet> legal_;
  PerSeat<Range<Amount>> amounts_;
};

}  // namespace croupier::detail
