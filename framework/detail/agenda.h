// All that is pending at a table: timers, open questions, and answers that are under way.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/framework/detail/asked.h"
#include "croupier/framework/detail/events.h"
#include "croupier/framework/random.h"
#include "croupier/framework/scheduler.h"

namespace croupier::detail {

// In general, timers and answers wait in a scheduler, and each kind of question has its sets of seats. That
// is what a race needs. But a turn-based game nearly always has exactly one thing pending, and then none of
// it is needed. So there is a short path, on which that lone timer or question lies in a few plain fields.
// Anything that could conflict with it first moves it into the general structures. A game cannot tell the
// two paths apart.
//
// Only `Table::play` enters the short path, and it leaves it again before it returns.
template <class EventVariant>
class Agenda {
 public:
  using Events = detail::Events<EventVariant>;
  using Event = typename Events::Packed;
  static_assert(Events::kCount <= 32);

  Time now() const { return scheduler_.now(); }

  void clear() {
    scheduler_.clear();
    close_questions();
  }
  void close_questions() {
    for (Asked& asked : asked_) asked.clear();
    new_kinds_ = 0;
    lone_ = Lone::kGeneralPath;
  }

  // ---- What a game may do, on either path. table.h describes these. ----

  template <class E>
  void schedule(Duration delay, E event) {
    check_delay(delay);
    if (lone_ != Lone::kNothing) [[unlikely]]
      return enqueue(delay, event);
    lone_ = kLone<E>;
    lone_delay_ = delay;
    lone_timers_.put(event);
  }

  template <class E>
  void cancel() {
    leave_short_path();
    if ((scheduled_kinds_ & kBit<E>) == 0) return;
    scheduled_kinds_ &= ~kBit<E>;
    scheduler_.cancel_if([](const Event& event) { return event.template is<E>(); });
  }

  template <class E, class Predicate>
  void cancel_if(Predicate cancels) {
    leave_short_path();
    scheduler_.cancel_if(
        [&](const Event& event) { return event.template is<E>() && cancels(event.template as<E>()); });
  }

  template <class Q>
  void ask(Seat seat, ActionSet legal, Range<Amount> amounts) {
    if (lone_ != Lone::kNothing) [[unlikely]]
      return ask_generally<Q>(seat, legal, amounts);
    lone_ = kLone<Q>;
    lone_question_.seat = seat;
    lone_question_.legal = legal;
    if constexpr (Events::kHasAmounts) lone_question_.amounts = amounts;
  }

  template <class Q>
  void ask_each(SeatSet seats, ActionSet legal, Range<Amount> amounts) {
    leave_short_path();
    open<Q>(seats, legal, amounts);
  }

  template <class Q>
  void withdraw(SeatSet seats) {
    if (lone_ == Lone::kNothing) return;
    leave_short_path();
    Asked& asked = asked_of<Q>();
    const bool scheduled = !(asked.under_way() & seats).empty();
    asked.withdraw(seats);
    if (!scheduled) return;
    scheduler_.cancel_if([seats](const Event& event) {
      return event.template is<Q>() && seats.contains(event.template as<Q>().seat);
    });
  }

  template <class Q>
  SeatSet under_way() const {
    return asked_[Events::template kIndex<Q>].under_way();
  }

  // ---- The general path ----

  SeatSet to_move() const {
    SeatSet seats;
    Events::any_question([&]<class Q>(std::type_identity<Q>) {
      const Asked& asked = asked_[Events::template kIndex<Q>];
      const double scale = Q::kReactionScale;
      const bool is_rushed = scale > 0 && scale < 1;
      for (const Seat seat : asked.open() | asked.under_way())
        seats.insert_if(!is_rushed && !asked.legal(seat).contains(kPass), seat);
      return false;
    });
    return seats;
  }

  bool is_open(const Question& question) const {
    return asked_[question.kind->event_index].open().contains(question.seat);
  }
  std::optional<Time> next_time() const {
    return scheduler_.empty() ? std::nullopt : std::optional(scheduler_.next_time());
  }

  // May be true even though all new questions have since been withdrawn.
  bool has_new_questions() const { return new_kinds_ != 0; }

  // Calls `take(kind, question)` for each new question, by kind and then by seat, until it returns false.
  // `take` must call `hand_out`, `pass` or `start_answer` for that seat, or the loop never ends.
  template <class Take>
  void visit_new_questions(Take&& take) {
    while (new_kinds_ != 0) {
      const bool enough = Events::any_question([&]<class Q>(std::type_identity<Q> kind) {
        if ((new_kinds_ & kBit<Q>) == 0) return false;
        const Asked& asked = asked_of<Q>();
        while (!asked.fresh().empty()) {
          if (!take(kind, question_for<Q>(asked.fresh().front()))) return true;
        }
        new_kinds_ &= ~kBit<Q>;
        return new_kinds_ == 0;
      });
      if (enough) return;
    }
  }

  template <class Q>
  Question question_for(Seat seat) const {
    const Asked& asked = asked_[Events::template kIndex<Q>];
    return {&Events::template kKind<Q>, seat, asked.legal(seat),
            HasAmount<Q> ? asked.amounts(seat) : Range<Amount>{}};
  }

  template <class Q>
  void hand_out(Seat seat) {
    asked_of<Q>().hand_out(seat);
  }
  template <class Q>
  void pass(Seat seat) {
    asked_of<Q>().pass(seat);
  }
  template <class Q>
  void start_answer(const Q& answer, Duration delay) {
    check_delay(delay);
    asked_of<Q>().answer(answer.seat);
    scheduler_.schedule(delay, Event(answer));
  }

  // Moves the clock to the next event, and takes it out. If it is an answer, `land` must follow.
  // `game` is needed only for the priorities of its answers.
  template <class G>
  Event take_event(Random& chance, const G& game) {
    expect(!scheduler_.empty(), "the game is stuck: it is not over, and no event is pending");
    const Event event = scheduler_.pop();
    if (!scheduler_.empty() && scheduler_.next_time() == now()) [[unlikely]]
      return break_tie(event, chance, game);
    return event;
  }
  template <class Q>
  void land(Seat seat) {
    asked_of<Q>().land(seat);
  }

  // ---- The short path ----

  void enter_short_path_if_idle() {
    if (!scheduler_.empty()) return;
    if (!Events::any_question([&]<class Q>(std::type_identity<Q>) { return !asked_of<Q>().idle(); }))
      lone_ = Lone::kNothing;
  }

  void leave_short_path() {
    if (lone_ >= Lone::kFirstEvent) [[unlikely]]
      move_lone_item();
    lone_ = Lone::kGeneralPath;
  }

  template <class E>
  bool lone_item_is() const {
    return lone_ == kLone<E>;
  }

  // Moves the clock to the lone timer, and takes it out.
  template <class E>
  E take_lone_timer() {
    lone_ = Lone::kNothing;
    scheduler_.wait(lone_delay_);
    return lone_timers_.template get<E>();
  }

  template <class Q>
  const Question& lone_question() {
    lone_question_.kind = &Events::template kKind<Q>;
    return lone_question_;
  }

  // Closes the lone question, and moves the clock to where its answer lands.
  void settle_lone_question(Duration delay) {
    check_delay(delay);
    lone_ = Lone::kNothing;
    scheduler_.wait(delay);
  }

 private:
  enum class Lone : std::uint8_t { kGeneralPath, kNothing, kFirstEvent };
  template <class E>
  static constexpr auto kLone =
      static_cast<Lone>(static_cast<int>(Lone::kFirstEvent) + Events::template kIndex<E>);

  template <class E>
  static constexpr unsigned kBit = 1U << Events::template kIndex<E>;

  template <class Q>
  Asked& asked_of() {
    return asked_[Events::template kIndex<Q>];
  }

  void check_delay(Duration delay) const {
    // Added without a sign, both a negative delay and an overflow set the top bit.
    const auto ticks = static_cast<std::uint64_t>(delay.count());
    if (static_cast<std::int64_t>(ticks | (ticks + now().count())) < 0) [[unlikely]] {
      misuse(delay < Duration::zero() ? "an event was scheduled in the past"
                                      : "an event was scheduled later than the clock can count");
    }
  }

  template <class E>
  void enqueue(Duration delay, E event) {
    leave_short_path();
    scheduled_kinds_ |= kBit<E>;
    scheduler_.schedule(delay, Event(event));
  }

  template <class Q>
  [[gnu::noinline]] void ask_generally(Seat seat, ActionSet legal, Range<Amount> amounts) {
    ask_each<Q>({seat}, legal, amounts);
  }

  template <class Q>
  void open(SeatSet seats, ActionSet legal, Range<Amount> amounts) {
    Asked& asked = asked_of<Q>();
    expect((asked.under_way() & seats).empty(), "a seat was asked while its last answer is still under way");
    asked.ask(seats);
    new_kinds_ |= kBit<Q>;
    asked.set_legal(seats, legal);
    if constexpr (HasAmount<Q>) {
      for (const Seat seat : seats) asked.set_amounts(seat, amounts);
    }
  }

  [[gnu::noinline]] void move_lone_item() {
    Events::any([&]<class E>(std::type_identity<E>) {
      if (!lone_item_is<E>()) return false;
      if constexpr (std::derived_from<E, Answer>) {
        open<E>({lone_question_.seat}, lone_question_.legal, lone_question_.amounts);
      } else {
        scheduled_kinds_ |= kBit<E>;
        scheduler_.schedule(lone_delay_, Event(lone_timers_.template get<E>()));
      }
      return true;
    });
  }

  // Chooses which of the events that are due on this tick goes first, and leaves the others pending.
  template <class G>
  [[gnu::noinline]] Event break_tie(Event first, Random& chance, const G& game) {
    tied_.assign(1, first);
    while (!scheduler_.empty() && scheduler_.next_time() == now()) tied_.push_back(scheduler_.pop());
    std::size_t chosen = 0;
    int rivals = 1;
    for (std::size_t i = 1; i < tied_.size(); ++i) {
      const int priority = Events::priority(tied_[i], game);
      const int best = Events::priority(tied_[chosen], game);
      if (priority > best) {
        chosen = i;
        rivals = 1;
      } else if (priority == best && best != Events::kNoPriority && chance.below(++rivals) == 0) {
        chosen = i;
      }
    }
    for (std::size_t i = 0; i < tied_.size(); ++i) {
      if (i != chosen) scheduler_.schedule({}, tied_[i]);
    }
    return tied_[chosen];
  }

  Lone lone_ = Lone::kGeneralPath;
  Question lone_question_;
  Duration lone_delay_{};
  typename Events::Slots lone_timers_;

  Scheduler<Event> scheduler_;
  unsigned new_kinds_ = 0;        // It has a bit for each kind of question that may have new ones.
  unsigned scheduled_kinds_ = 0;  // It has a bit for each kind of timer that may be in the scheduler.
  std::array<Asked, Events::kCount> asked_;
  std::vector<Event> tied_;  // Scratch space for `break_tie`.
};

}  // namespace croupier::detail
