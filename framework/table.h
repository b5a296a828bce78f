// One game in progress: its state, its pending events and its random streams. It holds no agents.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "croupier/framework/detail/asked.h"
#include "croupier/framework/detail/events.h"
#include "croupier/framework/outcome.h"
#include "croupier/framework/question.h"
#include "croupier/framework/random.h"
#include "croupier/framework/scheduler.h"
#include "croupier/framework/trace.h"

namespace croupier {

// A table has two kinds of caller. The game's handlers use it to schedule events, ask questions and end the
// game. Whoever plays the game calls `start`, and then `step` and `answer` in turn.
//
// A question is open from `ask` until the seat answers. The answer is then under way for the seat's reaction
// time, and finally lands as an event. A race is simply several answers under way at once.
//
// A member that is misused throws std::logic_error. A table is copyable, and can play game after game without
// allocating memory.
template <class G>
class Table {
 public:
  using Rules = typename G::Rules;

  // The rules must outlive the table.
  Table(const Rules& rules, int seats) : rules_(&rules), seats_(SeatSet::first(seats)), game_(rules, seats) {}

  // ---- For the game ----

  Time now() const { return scheduler_.now(); }
  SeatSet seats() const { return seats_; }

  // Deal and draw cards with `deck`, and use `chance` for everything else. Keeping the two apart is what
  // gives all rotations of a deal the same cards.
  Random& deck() { return deck_; }
  Random& chance() { return chance_; }

  // The game's handler gets the event after `delay`, which must not be negative.
  template <class E>
    requires(!std::derived_from<E, Answer>)
  void schedule(Duration delay, E event) {
    enqueue(delay, Event(event));
  }

  // Cancels every pending event of that type.
  template <class E>
    requires(!std::derived_from<E, Answer>)
  void cancel() {
    scheduler_.cancel_if([](const Event& event) { return event.template is<E>(); });
  }

  // Opens a question, which the seat gets after the handler has returned. A seat has at most one question of
  // each kind, so this replaces an open one. The seat must not have an answer of this kind under way.
  template <std::derived_from<Answer> Q>
  void ask(Seat seat, ActionSet legal) {
    open<Q>({seat}, legal).set_legal(seat, legal);
  }

  template <std::derived_from<Answer> Q>
  void ask_each(SeatSet seats, ActionSet legal) {
    Asked& asked = open<Q>(seats, legal);
    for (const Seat seat : seats) asked.set_legal(seat, legal);
  }

  // Takes these seats' questions back. An answer that is already under way never lands.
  template <std::derived_from<Answer> Q>
  void withdraw(SeatSet seats) {
    Asked& asked = asked_of<Q>();
    const bool scheduled = !(asked.under_way() & seats).empty();
    asked.withdraw(seats & seats_);
    if (!scheduled) return;
    scheduler_.cancel_if([seats](const Event& event) {
      return event.template is<Q>() && seats.contains(event.template as<Q>().seat);
    });
  }

  template <std::derived_from<Answer>... Qs>
  void withdraw_all() {
    (withdraw<Qs>(seats_), ...);
  }

  // The seats whose answer of that kind has started and not yet landed.
  template <std::derived_from<Answer> Q>
  SeatSet under_way() const {
    return asked_[Events::template kIndex<Q>].under_way();
  }

  // Adds an entry to the trace: `tell` one that only `audience` sees, and `announce` one that all seats see.
  // `seat` is the Seat that acts, or std::nullopt for the dealer. While tracing is off, they cost one branch,
  // because the details are copied only inside that branch.
  template <class Who, class... Ts>
  void tell(SeatSet audience, std::string_view event, Who seat, Detail<Ts>... details) {
    if (tracing_) [[unlikely]]
      add_to_trace(audience, event, std::optional<Seat>(seat), with(details.name, details.value)...);
  }
  template <class Who, class... Ts>
  void announce(std::string_view event, Who seat, Detail<Ts>... details) {
    tell(seats_, event, seat, details...);
  }
  bool tracing() const { return tracing_; }

  // Takes a sample of the metric at that position in `GameInfo::metrics`. The first form is for a metric of
  // the game. The second is for a metric of an agent, and can stand for `weight` samples that sum to `total`.
  void measure(int metric, std::int64_t steps) { measure(metric, Seat{}, steps); }
  void measure(int metric, Seat seat, std::int64_t total, std::int64_t weight = 1) {
    detail::expect(seat.index() < kMaxSeats && seats_.contains(seat),
                   "a metric was measured for a seat that is not at the table");
    // Filling it in place is faster than copying a Sample whose fields have only just been stored.
    Sample& sample = outcome_.samples.emplace_back();
    sample.metric = metric;
    sample.seat = seat;
    sample.total = total;
    sample.weight = weight;
  }

  // Ends the game. Seats that tie share the win.
  void finish(SeatSet winners) {
    if (winners.empty()) detail::misuse("the game finished without a winner; seats that tie share the win");
    detail::expect((winners - seats_).empty(), "the win went to a seat that is not at the table");
    end(Ending::kFinished, winners);
  }

  // Ends a game that has reached its cap on length. The seats that are still in share the win.
  void abandon() { end(Ending::kUnfinished, still_in()); }

  // ---- For whoever plays the game ----

  void set_tracing(bool tracing) { tracing_ = tracing; }

  // Starts a new game. The key decides all of its chance.
  void start(const DealKey& key) {
    reset(key);
    game_.start(*this);
  }

  // Starts in the middle of a game that looks like `view`. game.h describes `Imaginable` games.
  template <class View>
  void imagine(const View& view, Random& random) {
    reset(DealKey(random));
    game_.imagine(view, *this);
  }

  // Returns a question that has not been returned before, if there is one. It stays open until it is answered
  // or withdrawn.
  std::optional<Question> next_question() {
    if (over_) return std::nullopt;
    return answer_for({}, [](const Question&, double) { return std::pair<Action, Duration>(); });
  }

  bool is_open(const Question& question) const {
    return asked_[question.kind->event_index].open().contains(question.seat);
  }

  // The answer lands after `delay`. The question must be open, and the action must be legal.
  void answer(const Question& question, Action action, Duration delay) {
    if (!is_open(question)) detail::misuse("an answer came to a question that is not open");
    Events::any_question([&]<class Q>(std::type_identity<Q>) {
      if (question.kind->event_index != Events::template kIndex<Q>) return false;
      answer_as<Q>(question.seat, action, delay);
      return true;
    });
  }

  // When the next event is due. There is none if the game is over, or only waits for an answer.
  std::optional<Time> next_time() const {
    return over_ || scheduler_.empty() ? std::nullopt : std::optional(scheduler_.next_time());
  }

  // Moves the clock to the next event, and calls the game's handler for it.
  void advance() {
    if (scheduler_.empty()) [[unlikely]]
      detail::misuse("the game is stuck: it is not over, and no event is pending");
    Event event = scheduler_.pop();
    if (!scheduler_.empty() && scheduler_.next_time() == now()) [[unlikely]]
      event = break_tie(event);
    Events::any([&]<class E>(std::type_identity<E>) {
      if (!event.template is<E>()) return false;
      const E due = event.template as<E>();
      if constexpr (std::derived_from<E, Answer>) asked_of<E>().land(due.seat);
      game_.on(due, *this);
      return true;
    });
  }

  // Runs events until there is a new question, and returns it. Returns nothing once the game is over.
  std::optional<Question> step() {
    while (!over_) {
      if (auto question = next_question()) return question;
      advance();
    }
    return std::nullopt;
  }

  // Ends the game because that seat's agent is at fault. It gets the lowest score, and the others win.
  void forfeit(Seat seat) {
    announce("forfeits", seat);
    const SeatSet others = still_in() - SeatSet{seat};
    end(Ending::kForfeit, others.empty() ? seats_ - SeatSet{seat} : others);
    outcome_.scores[seat] = G::describe(*rules_).score.range.min;
  }

  bool over() const { return over_; }
  const Outcome& outcome() const { return outcome_; }  // Valid once the game is over.
  const G& game() const { return game_; }
  std::span<const TraceEntry> trace() const { return trace_; }
  void clear_trace() { trace_.clear(); }

  // ---- For the engine only; not part of the stable API ----

  // May be true even though all new questions have since been withdrawn.
  bool has_new_questions() const { return new_kinds_ != 0; }

  // Answers the new questions of `seats` with `respond(question, reaction_scale)`, which returns an action
  // and its delay. It stops at the first new question for another seat, and returns it as `next_question`
  // does.
  template <class Respond>
  std::optional<Question> answer_for(SeatSet seats, Respond&& respond) {
    std::optional<Question> other;
    visit_new_questions([&]<class Q>(std::type_identity<Q>, const Question& question) {
      if (!seats.contains(question.seat)) [[unlikely]] {
        asked_of<Q>().hand_out(question.seat);
        other = question;
        return false;
      }
      const auto [action, delay] = respond(question, Q::kReactionScale);
      answer_as<Q>(question.seat, action, delay);
      return true;
    });
    return other;
  }

  // Replaces the chance that is still to come, and leaves the game as it stands.
  void reseed(const DealKey& key) {
    deck_ = key.stream(Stream::kDeck);
    chance_ = key.stream(Stream::kChance);
  }

 private:
  using Events = detail::Events<typename G::Event>;
  using Event = typename Events::Packed;
  static_assert(Events::kCount <= 32);

  using Asked = detail::Asked;

  template <class Q>
  Asked& asked_of() {
    return asked_[Events::template kIndex<Q>];
  }

  template <class Q>
  Asked& open(SeatSet seats, ActionSet legal) {
    Asked& asked = asked_of<Q>();
    if (legal.empty() || !(asked.under_way() & seats).empty()) [[unlikely]] {
      detail::misuse(
          "the game asked a question that has no legal action, or whose last answer is still under way");
    }
    detail::expect((seats - seats_).empty(), "a seat that is not at the table was asked");
    asked.ask(seats);
    new_kinds_ |= 1U << Events::template kIndex<Q>;
    return asked;
  }

  void reset(const DealKey& key) {
    if constexpr (std::is_nothrow_constructible_v<G, const Rules&, int>) {
      std::destroy_at(&game_);  // Rebuilding it in place saves copying a large object.
      std::construct_at(&game_, *rules_, seats_.size());
    } else {
      game_ = G(*rules_, seats_.size());
    }
    scheduler_.clear();
    reseed(key);
    for (Asked& asked : asked_) asked.clear();
    new_kinds_ = 0;
    over_ = false;
    outcome_.samples.clear();
    trace_.clear();
  }

  void enqueue(Duration delay, Event event) {
    // As an unsigned number, a negative delay is too large as well.
    if (static_cast<std::uint64_t>(delay.count()) > static_cast<std::uint64_t>((Time::max() - now()).count()))
        [[unlikely]] {
      detail::misuse(delay < Duration::zero() ? "an event was scheduled in the past"
                                              : "an event was scheduled later than the clock can count");
    }
    scheduler_.schedule(delay, event);
  }

  // Calls `take(kind, question)` for each new question, by kind and then by seat, until it returns false.
  // `take` must either answer the question or hand it out.
  template <class Take>
  void visit_new_questions(Take&& take) {
    while (new_kinds_ != 0) {
      const bool enough = Events::any_question([&]<class Q>(std::type_identity<Q> kind) {
        constexpr unsigned kBit = 1U << Events::template kIndex<Q>;
        if ((new_kinds_ & kBit) == 0) return false;
        Asked& asked = asked_of<Q>();
        while (!asked.fresh().empty()) {
          const Seat seat = asked.fresh().front();
          if (!take(kind, Question{&Events::template kKind<Q>, seat, asked.legal(seat)})) return true;
        }
        new_kinds_ &= ~kBit;
        return new_kinds_ == 0;
      });
      if (enough) return;
    }
  }

  template <class Q>
  void answer_as(Seat seat, Action action, Duration delay) {
    Asked& asked = asked_of<Q>();
    if (!asked.legal(seat).contains(action)) [[unlikely]] {
      detail::misuse("an agent chose an action that is not legal");
    }
    if (action == kPass) return asked.pass(seat);
    asked.answer(seat);
    Q answer;
    answer.seat = seat;
    answer.action = action;
    enqueue(delay, Event(answer));
    if constexpr (requires { game_.on_start(answer, delay, *this); }) game_.on_start(answer, delay, *this);
  }

  // Chooses which of the events that are due on this tick goes first, and leaves the others pending.
  [[gnu::noinline]] Event break_tie(Event first) {
    tied_.assign(1, first);
    while (!scheduler_.empty() && scheduler_.next_time() == now()) tied_.push_back(scheduler_.pop());
    std::size_t chosen = 0;
    int rivals = 1;
    for (std::size_t i = 1; i < tied_.size(); ++i) {
      const int priority = Events::priority(tied_[i]);
      const int best = Events::priority(tied_[chosen]);
      if (priority > best) {
        chosen = i;
        rivals = 1;
      } else if (priority == best && best != Events::kNoPriority && chance_.below(++rivals) == 0) {
        chosen = i;
      }
    }
    for (std::size_t i = 0; i < tied_.size(); ++i) {
      if (i != chosen) scheduler_.schedule({}, tied_[i]);
    }
    return tied_[chosen];
  }

  template <class... Ts>
  [[gnu::noinline, gnu::cold]] void add_to_trace(SeatSet audience, std::string_view event,
                                                 std::optional<Seat> seat, Detail<Ts>... details) {
    trace_.emplace_back(now(), audience, event, seat, details...);
  }

  SeatSet still_in() const {
    if constexpr (requires { game_.still_in(); }) {
      return game_.still_in();
    } else {
      return seats_;
    }
  }

  [[gnu::noinline]] void end(Ending ending, SeatSet winners) {
    over_ = true;
    for (Asked& asked : asked_) asked.clear();
    outcome_.ending = ending;
    outcome_.winners = winners;
    outcome_.duration = now();
    for (const Seat seat : seats_) outcome_.scores[seat] = game_.score(seat);
    if (ending != Ending::kFinished) outcome_.samples.clear();
  }

  const Rules* rules_;
  SeatSet seats_;
  Scheduler<Event> scheduler_;
  Random deck_;
  Random chance_;
  unsigned new_kinds_ = 0;  // A bit for each kind of question that may have new ones.
  bool over_ = false;
  bool tracing_ = false;
  G game_;
  std::array<Asked, Events::kCount> asked_;
  Outcome outcome_;
  std::vector<TraceEntry> trace_;
  std::vector<Event> tied_;  // Scratch space for `break_tie`.
};

}  // namespace croupier
