// One game in progress: its state, its scheduler and its chance, but no agent.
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

// A copyable value. One table plays game after game without allocating.
template <class G>
class Table {
 public:
  using Rules = typename G::Rules;

  // `rules` outlives the table.
  Table(const Rules& rules, int seats) : rules_(&rules), seats_(SeatSet::first(seats)), game_(rules, seats) {}

  // ---- What a game calls ----

  Time now() const { return scheduler_.now(); }
  SeatSet seats() const { return seats_; }

  // For dealing and drawing.
  // It is apart from all other chance, so that a deal's rotations get the same cards.
  Random& deck() { return deck_; }
  Random& chance() { return chance_; }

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

  // Only records the question. A seat has one of each kind at most: this replaces one that it has not
  // answered, and the seat has no answer of this kind under way.
  template <std::derived_from<Answer> Q>
  void ask(Seat seat, ActionSet legal) {
    open<Q>({seat}, legal).set_legal(seat, legal);
  }

  template <std::derived_from<Answer> Q>
  void ask_each(SeatSet seats, ActionSet legal) {
    Asked& asked = open<Q>(seats, legal);
    for (const Seat seat : seats) asked.set_legal(seat, legal);
  }

  // Takes questions back. An answer that is under way never lands.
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

  // Traces an event that `audience` sees, or that all see. `seat` is a Seat, or std::nullopt for the dealer.
  // Both are free while tracing is off:
  // the arguments are copied within the branch, so they are built only there.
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

  // Takes a sample of the game's metric, or of an agent's, at that position in `GameInfo::metrics`.
  void measure(int metric, std::int64_t steps) { measure(metric, Seat{}, steps); }
  void measure(int metric, Seat seat, std::int64_t total, std::int64_t weight = 1) {
    Sample& sample = outcome_.samples.emplace_back();  // Field by field: copying it whole would stall.
    sample.metric = metric;
    sample.seat = seat;
    sample.total = total;
    sample.weight = weight;
  }

  void finish(SeatSet winners) {
    if (winners.empty()) fail("the game finished without a winner; seats that tie share the win");
    end(Ending::kFinished, winners);
  }

  // Ends a game that has reached its cap.
  void abandon() { end(Ending::kUnfinished, still_in()); }

  // ---- What drives a game ----

  void set_tracing(bool tracing) { tracing_ = tracing; }

  void start(const DealKey& key) {
    reset(key);
    game_.start(*this);
  }

  // Starts a game that `view` could be a view of. See `Imaginable`.
  template <class View>
  void imagine(const View& view, Random& random) {
    reset(DealKey(random));
    game_.imagine(view, *this);
  }

  // The runner's. False if there is surely no new question.
  bool has_questions() const { return untold_kinds_ != 0; }

  // A question that has not been handed out yet. It stays open until it is answered or withdrawn.
  std::optional<Question> next_question() {
    std::optional<Question> next;
    if (over_) return next;
    hand_out([&]<class Q>(std::type_identity<Q>, const Question& question) {
      next = question;
      asked_of<Q>().tell(question.seat);
      return false;
    });
    return next;
  }

  // The runner's. Answers each new question at once with `respond(question, reaction_scale)`,
  // which gives an action and its delay.
  template <class Respond>
  void answer_all(Respond&& respond) {
    hand_out([&]<class Q>(std::type_identity<Q>, const Question& question) {
      const auto [action, delay] = respond(question, Q::kReactionScale);
      answer_as<Q>(question.seat, action, delay);
      return true;
    });
  }

  bool is_open(const Question& question) const {
    return asked_[question.kind->event_index].open().contains(question.seat);
  }

  // The answer lands after `delay`. The question is open, and the action is legal.
  void answer(const Question& question, Action action, Duration delay) {
    if (!is_open(question)) fail("an answer came to a question that is not open");
    Events::any_question([&]<class Q>(std::type_identity<Q>) {
      if (question.kind->event_index != Events::template kIndex<Q>) return false;
      answer_as<Q>(question.seat, action, delay);
      return true;
    });
  }

  // When the next event is due. None if the game is over or waits for an answer.
  std::optional<Time> next_time() const {
    return over_ || scheduler_.empty() ? std::nullopt : std::optional(scheduler_.next_time());
  }

  // Runs the next event.
  void advance() {
    if (scheduler_.empty()) [[unlikely]]
      fail("the game is stuck: it is not over, and no event is pending");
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

  // Runs events up to the next question. None once the game is over.
  std::optional<Question> step() {
    while (!over_) {
      if (auto question = next_question()) return question;
      advance();
    }
    return std::nullopt;
  }

  // Ends the game for a fault of that seat's agent.
  void forfeit(Seat seat) {
    announce("forfeits", seat);
    const SeatSet others = still_in() - SeatSet{seat};
    end(Ending::kForfeit, others.empty() ? seats_ - SeatSet{seat} : others);
    outcome_.scores[seat] = G::describe(*rules_).score.range.min;
  }

  bool over() const { return over_; }
  const Outcome& outcome() const { return outcome_; }  // Once it is over.
  const G& game() const { return game_; }
  std::span<const TraceEntry> trace() const { return trace_; }
  void clear_trace() { trace_.clear(); }

 private:
  using Events = detail::Events<typename G::Event>;
  using Event = typename Events::Packed;
  static_assert(Events::kCount <= 32);

  using Asked = detail::Asked;

  template <class Q>
  Asked& asked_of() {
    return asked_[Events::template kIndex<Q>];
  }

  [[noreturn, gnu::noinline, gnu::cold]] static void fail(const char* cause) {
    throw std::logic_error(cause);
  }

  template <class Q>
  Asked& open(SeatSet seats, ActionSet legal) {
    Asked& asked = asked_of<Q>();
    if (legal.empty() || !(asked.under_way() & seats).empty()) [[unlikely]] {
      fail("the game asked a question that has no legal action, or whose last answer is still under way");
    }
    asked.ask(seats);
    untold_kinds_ |= 1U << Events::template kIndex<Q>;
    return asked;
  }

  void reset(const DealKey& key) {
    if constexpr (std::is_nothrow_constructible_v<G, const Rules&, int>) {
      std::destroy_at(&game_);  // In place: a game is too large to build twice.
      std::construct_at(&game_, *rules_, seats_.size());
    } else {
      game_ = G(*rules_, seats_.size());
    }
    scheduler_.clear();
    deck_ = key.stream(Stream::kDeck);
    chance_ = key.stream(Stream::kChance);
    for (Asked& asked : asked_) asked.clear();
    untold_kinds_ = 0;
    over_ = false;
    outcome_.samples.clear();
    trace_.clear();
  }

  void enqueue(Duration delay, Event event) {
    if (delay < Duration::zero()) [[unlikely]]
      fail("an event was scheduled in the past");
    scheduler_.schedule(delay, event);
  }

  // Calls `take(kind, question)` for each new question, for as long as it returns true.
  // It tells or answers it.
  template <class Take>
  void hand_out(Take&& take) {
    while (untold_kinds_ != 0) {
      const bool enough = Events::any_question([&]<class Q>(std::type_identity<Q> kind) {
        constexpr unsigned kBit = 1U << Events::template kIndex<Q>;
        if ((untold_kinds_ & kBit) == 0) return false;
        Asked& asked = asked_of<Q>();
        while (!asked.untold().empty()) {
          const Seat seat = asked.untold().front();
          if (!take(kind, Question{&Events::template kKind<Q>, seat, asked.legal(seat)})) return true;
        }
        untold_kinds_ &= ~kBit;
        return untold_kinds_ == 0;
      });
      if (enough) return;
    }
  }

  template <class Q>
  void answer_as(Seat seat, Action action, Duration delay) {
    Asked& asked = asked_of<Q>();
    if (action > kPass || !asked.legal(seat).contains(action)) [[unlikely]] {
      fail("an agent chose an action that is not legal");
    }
    if (action == kPass) return asked.pass(seat);
    asked.answer(seat);
    Q answer;
    answer.seat = seat;
    answer.action = action;
    enqueue(delay, Event(answer));
    if constexpr (requires { game_.on_start(answer, delay, *this); }) game_.on_start(answer, delay, *this);
  }

  // Of the events due on this tick, returns the one that goes first, and leaves the others pending.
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
  unsigned untold_kinds_ = 0;  // A bit for each kind that may have untold questions.
  bool over_ = false;
  bool tracing_ = false;
  G game_;
  std::array<Asked, Events::kCount> asked_;
  Outcome outcome_;
  std::vector<TraceEntry> trace_;
  std::vector<Event> tied_;  // Scratch space for `break_tie`.
};

}  // namespace croupier
