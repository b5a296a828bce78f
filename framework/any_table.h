// A table of any game. Search, bots, replay and the game suite use only this, so they serve plugins too.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "croupier/framework/outcome.h"
#include "croupier/framework/question.h"
#include "croupier/framework/random.h"
#include "croupier/framework/trace.h"

namespace croupier {

namespace detail {
class Players;
template <class G>
class TableOf;
}  // namespace detail

// The members without a comment are those of `Table`.
class AnyTable {
 public:
  virtual ~AnyTable() = default;

  virtual void set_tracing(bool tracing) = 0;
  virtual void start(const DealKey& key) = 0;
  virtual std::optional<Question> next_question() = 0;
  virtual bool is_open(const Question& question) const = 0;
  virtual void answer(const Question& question, Action action, Duration delay) = 0;
  virtual std::optional<Time> next_time() const = 0;
  virtual void advance() = 0;
  virtual std::optional<Question> step() = 0;
  virtual void forfeit(Seat seat) = 0;

  virtual Time now() const = 0;
  virtual SeatSet seats() const = 0;
  virtual bool over() const = 0;
  virtual const Outcome& outcome() const = 0;
  virtual std::span<const TraceEntry> trace() const = 0;
  virtual void clear_trace() = 0;

  // The runner's. They let `players` answer and run events, to the end of the game or for just one event.
  virtual void play_out(detail::Players& players) = 0;
  virtual void play_event(detail::Players& players) = 0;

  virtual std::unique_ptr<AnyTable> clone() const = 0;

  // What the seat may know, as named fields.
  virtual Value view(Seat seat) const = 0;

  // A new table built from that seat's view alone. Null if the game is not `Imaginable`.
  virtual std::unique_ptr<AnyTable> imagine(Seat seat, Random& random) const = 0;

  // None, and null, if the game does not say.
  virtual std::optional<int> cards_held(Seat seat) const = 0;
  virtual Value cards() const = 0;
  virtual Value hidden() const = 0;
};

// What one seat may know of a table of any game. It is valid only while the agent decides.
class AnyView {
 public:
  AnyView(const AnyTable& table, Seat seat) : table_(&table), seat_(seat) {}

  Seat seat() const { return seat_; }
  Time now() const { return table_->now(); }
  Value fields() const { return table_->view(seat_); }
  std::unique_ptr<AnyTable> imagine(Random& random) const { return table_->imagine(seat_, random); }

  // The game's own view. The table is one of `G`.
  template <class G>
  typename G::View of() const {
    return static_cast<const detail::TableOf<G>*>(table_)->game().view(seat_);
  }

 private:
  const AnyTable* table_;
  Seat seat_;
};

}  // namespace croupier
