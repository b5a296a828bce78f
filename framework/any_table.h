// A table of any game, and one seat's view of it. Code that uses only these also works for plugins' games.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "croupier/framework/outcome.h"
#include "croupier/framework/question.h"
#include "croupier/framework/random.h"
#include "croupier/framework/stop.h"
#include "croupier/framework/trace.h"

namespace croupier {

class Encoder;

namespace detail {
class Players;
template <class G>
class TableOf;
}  // namespace detail

// Later versions may add members, so do not derive from this class.
class AnyTable {
 public:
  virtual ~AnyTable() = default;

  // These do the same as the members of `Table` with the same names, which table.h describes.
  virtual void set_tracing(bool tracing) = 0;
  virtual void start(const DealKey& key) = 0;
  virtual std::optional<Question> next_question() = 0;
  virtual bool is_open(const Question& question) const = 0;
  virtual void answer(const Question& question, Action action, Duration delay,
                      Amount amount = kLeastAmount) = 0;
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

  // A copy that plays on independently, with the same cards and the same chance to come.
  virtual std::unique_ptr<AnyTable> clone() const = 0;

  // What the seat may know, as named fields.
  virtual Value view(Seat seat) const = 0;

  // A new table that the game builds from that seat's view. It is null if the game is not `Imaginable`.
  virtual std::unique_ptr<AnyTable> imagine(Seat seat, Random& random) const = 0;

  // These call the game's optional members of the same names (see game.h). If the game lacks one, the result
  // is empty or null.
  virtual std::optional<int> cards_held(Seat seat) const = 0;
  virtual std::optional<std::int64_t> place_key(Seat seat) const = 0;
  virtual Value cards() const = 0;
  virtual Value hidden() const = 0;

  // ---- For the engine only; not part of the stable API ----

  // `play` runs the game to its end, and `ask_agents` only has the new questions answered, without passing on
  // the trace. Both stop early at a question that no agent is to answer now, and return it.
  virtual std::optional<Question> play(detail::Players& players) = 0;
  virtual std::optional<Question> ask_agents(detail::Players& players) = 0;

  // This does nothing if the game has no `encode`.
  virtual void encode(Seat seat, Encoder& encoder) const = 0;

  // Those of the seats whose `standing` is highest. In a game without that member, that is all of them.
  virtual SeatSet leaders(SeatSet among) const = 0;

  // The game's own `score`, at this moment.
  virtual std::int64_t score(Seat seat) const = 0;
  virtual SeatSet to_move() const = 0;
  virtual void reseed(const DealKey& key) = 0;
  virtual void note_forfeit(Seat seat) = 0;

  void set_stop(const StopFlag* stop) { stop_ = stop; }
  const StopFlag* stop() const { return stop_; }

 private:
  const StopFlag* stop_ = nullptr;
};

// What one seat may know of a table of any game. It is valid only while the agent decides.
class AnyView {
 public:
  AnyView(const AnyTable& table, Seat seat) : table_(&table), seat_(seat) {}

  Seat seat() const { return seat_; }
  Time now() const { return table_->now(); }
  Value fields() const { return table_->view(seat_); }
  std::unique_ptr<AnyTable> imagine(Random& random) const { return table_->imagine(seat_, random); }

  // Throws `Stopped` if the run has been asked to stop. An agent that thinks for long should call this now
  // and then, so that Ctrl-C does not have to wait for it.
  void throw_if_stopped() const { throw_if_raised(table_->stop()); }

  // The game's own view. `G` must be the game that is being played.
  template <class G>
  typename G::View of() const {
    return static_cast<const detail::TableOf<G>*>(table_)->game().view(seat_);
  }

  // For the engine only; not part of the stable API.
  void encode(Encoder& encoder) const { table_->encode(seat_, encoder); }
  const AnyTable& table() const { return *table_; }
  const StopFlag* stop() const { return table_->stop(); }
  SeatSet forfeited() const { return table_->outcome().forfeited; }

 private:
  const AnyTable* table_;
  Seat seat_;
};

}  // namespace croupier
