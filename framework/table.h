// One game in progress: its state, its pending events and its random streams. It holds no agents.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "croupier/framework/detail/agenda.h"
#include "croupier/framework/detail/forfeits.h"
#include "croupier/framework/game_info.h"
#include "croupier/framework/outcome.h"
#include "croupier/framework/question.h"
#include "croupier/framework/random.h"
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

  Time now() const { return agenda_.now(); }
  SeatSet seats() const { return seats_; }

  // Deal and draw cards with `deck`, and use `chance` for everything else. Keeping the two apart is what
  // gives all rotations of a deal the same cards.
  Random& deck() { return deck_; }
  Random& chance() { return chance_; }

  // The game's handler gets the event after `delay`, which must not be negative.
  template <class E>
    requires(!std::derived_from<E, Answer>)
  void schedule(Duration delay, E event) {
    agenda_.schedule(delay, event);
  }

  // Cancels every pending event of that type.
  template <class E>
    requires(!std::derived_from<E, Answer>)
  void cancel() {
    agenda_.template cancel<E>();
  }

  // Opens a question, which the seat gets after the handler has returned. A seat has at most one question of
  // each kind, so this replaces an open one. The seat must not have an answer of this kind under way.
  // `amounts` is the range for the actions that take an amount.
  template <std::derived_from<Answer> Q>
  void ask(Seat seat, ActionSet legal, Range<Amount> amounts = {}) {
    check_question<Q>({seat}, legal, amounts);
    agenda_.template ask<Q>(seat, legal, amounts);
  }

  template <std::derived_from<Answer> Q>
  void ask_each(SeatSet seats, ActionSet legal, Range<Amount> amounts = {}) {
    check_question<Q>(seats, legal, amounts);
    agenda_.template ask_each<Q>(seats, legal, amounts);
  }

  // Takes these seats' questions back. An answer that is already under way never lands.
  template <std::derived_from<Answer> Q>
  void withdraw(SeatSet seats) {
    agenda_.template withdraw<Q>(seats & seats_);
  }

  template <std::derived_from<Answer>... Qs>
  void withdraw_all() {
    (withdraw<Qs>(seats_), ...);
  }

  // The seats whose answer of that kind has started and not yet landed.
  template <std::derived_from<Answer> Q>
  SeatSet under_way() const {
    return agenda_.template under_way<Q>();
  }

  // Adds an entry to the trace: `tell` one that only `audience` sees, and `announce` one that all seats see.
  // `seat` is the Seat that acts, or std::nullopt for the dealer. While tracing is off, they cost one branch,
  // because the details are copied only inside that branch.
  template <class Who, class... Ts>
  void tell(SeatSet audience, std::string_view event, Who seat, const Detail<Ts>&... details) {
    if (tracing_) [[unlikely]]
      add_to_trace(audience, event, std::optional<Seat>(seat), with(details.name, details.value)...);
  }
  template <class Who, class... Ts>
  void announce(std::string_view event, Who seat, const Detail<Ts>&... details) {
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

  // Ends the game. Seats that tie share the win. In a cooperative game, all of them win or none.
  void finish(SeatSet winners) {
    if (winners.empty() && !is_cooperative())
      detail::misuse("the game finished without a winner; seats that tie share the win");
    detail::expect((winners - seats_).empty(), "the win went to a seat that is not at the table");
    end(Ending::kFinished, winners);
  }

  // Ends a game that has reached its cap on length. The seats that are still in share the win, unless the
  // game is cooperative.
  void abandon() { end(Ending::kUnfinished, is_cooperative() ? SeatSet() : still_in()); }

  // The seats that have forfeited, for which random play stands in. The table gives them the worst score in
  // the end, so a game needs this only for a metric that depends on the score but has no `per_score`.
  SeatSet forfeited() const { return outcome_.forfeited; }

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
    return answer_for({}, [](const Question&, double) { return Decision(kPass); });
  }

  bool is_open(const Question& question) const { return agenda_.is_open(question); }

  // The answer lands after `delay`. The question must be open, and the action and its amount must be legal.
  void answer(const Question& question, Action action, Duration delay, Amount amount = kLeastAmount) {
    if (!is_open(question)) detail::misuse("an answer came to a question that is not open");
    Events::any_question([&]<class Q>(std::type_identity<Q>) {
      if (question.kind->event_index != Events::template kIndex<Q>) return false;
      answer_as<Q>(agenda_.template question_for<Q>(question.seat), {action, amount, delay});
      return true;
    });
  }

  // When the next event is due. There is none if the game is over, or only waits for an answer.
  std::optional<Time> next_time() const { return over_ ? std::nullopt : agenda_.next_time(); }

  // Moves the clock to the next event, and calls the game's handler for it.
  void advance() { handle_next_event(false); }

  // Runs events until there is a new question, and returns it. Returns nothing once the game is over.
  std::optional<Question> step() {
    while (!over_) {
      if (auto question = next_question()) return question;
      advance();
    }
    return std::nullopt;
  }

  // Ends the game at once, as a loss for that seat's team.
  void forfeit(Seat seat) {
    note_forfeit(seat);
    abandon();
  }

  bool over() const { return over_; }
  const Outcome& outcome() const { return outcome_; }  // Valid once the game is over.
  const G& game() const { return game_; }
  std::span<const TraceEntry> trace() const { return trace_; }
  void clear_trace() { trace_.clear(); }

  // ---- For the engine only; not part of the stable API ----

  // In these two, `respond(question, reaction_scale)` answers for `agents`. It returns a Decision whose
  // `thinking` is the whole delay. Both stop at the first new question that they do not cover, and return it
  // as `next_question` does.

  // Has the new questions answered.
  template <class Respond>
  std::optional<Question> answer_for(detail::Answering agents, Respond respond) {
    std::optional<Question> other;
    agenda_.visit_new_questions([&]<class Q>(std::type_identity<Q>, const Question& question) {
      if (!agents.covers(question)) [[unlikely]] {
        agenda_.template hand_out<Q>(question.seat);
        other = question;
        return false;
      }
      answer_as<Q>(question, respond(question, Q::kReactionScale));
      return true;
    });
    return other;
  }

  // Plays to the end of the game, on the agenda's short path wherever it can. If `kTraced`, it calls
  // `prepare()` before it has questions answered. If not, tracing must be off. It calls `after_event()` after
  // each handler.
  template <bool kTraced, class Prepare, class Respond, class AfterEvent>
  std::optional<Question> play(detail::Answering agents, Prepare prepare, Respond respond,
                               AfterEvent after_event) {
    while (!over_) {
      if (agenda_.has_new_questions()) {
        if constexpr (kTraced) prepare();
        if (const std::optional<Question> other = answer_for(agents, respond)) [[unlikely]]
          return other;
        if (over_) [[unlikely]]
          break;
      }
      handle_next_event(true);
      do {
        after_event();
      } while (Events::any([&]<class E>(std::type_identity<E>) {
        return agenda_.template lone_item_is<E>() && play_lone_item<E, kTraced>(agents, prepare, respond);
      }));
      agenda_.leave_short_path();
    }
    return std::nullopt;
  }

  // The seats that owe an answer, or whose answer is under way. It leaves out those that may pass and those
  // that answer faster than usual, since either may tell of their cards or their plans.
  SeatSet to_move() const { return over_ ? SeatSet() : agenda_.to_move(); }

  // The seat's team has lost, however the game goes on.
  void note_forfeit(Seat seat) {
    agenda_.leave_short_path();  // The forfeit may have broken off `play`.
    announce("forfeits", seat);
    detail::add_forfeit(detail::describe<G>(*rules_, seats_.size()), seats_, seat, outcome_);
  }

  // Replaces the streams `deck` and `chance`. Cards that the game has drawn in advance stay as they are, and
  // so does any stream that it has seeded for itself.
  void reseed(const DealKey& key) {
    deck_ = key.stream(Stream::kDeck);
    chance_ = key.stream(Stream::kChance);
  }

 private:
  using Agenda = detail::Agenda<typename G::Event>;
  using Events = typename Agenda::Events;

  template <class Q>
  static constexpr bool kHasOnStart =
      requires(G game, Q answer, Table table) { game.on_start(answer, Duration(), table); };

  template <class Q>
  void check_question(SeatSet seats, ActionSet legal, Range<Amount> amounts) const {
    static_assert(Q::kWithAmount.empty() || detail::HasAmount<Q>, "Derive it from AnswerWithAmount.");
    detail::expect(!legal.empty(), "the game asked a question that has no legal action");
    detail::expect((seats - seats_).empty(), "a seat that is not at the table was asked");
    detail::expect((legal & Q::kWithAmount).empty() || amounts.min <= amounts.max,
                   "the game offered an empty range of amounts");
  }

  void reset(const DealKey& key) {
    if constexpr (std::is_nothrow_constructible_v<G, const Rules&, int>) {
      std::destroy_at(&game_);  // Rebuilding it in place saves copying a large object.
      std::construct_at(&game_, *rules_, seats_.size());
    } else {
      game_ = G(*rules_, seats_.size());
    }
    agenda_.clear();
    reseed(key);
    over_ = false;
    outcome_.samples.clear();
    outcome_.forfeited = {};
    trace_.clear();
  }

  void handle_next_event(bool may_take_short_path) {
    const auto event = agenda_.take_event(chance_, game_);
    Events::any([&]<class E>(std::type_identity<E>) {
      if (!event.template is<E>()) return false;
      const E due = event.template as<E>();
      if constexpr (std::derived_from<E, Answer>) agenda_.template land<E>(due.seat);
      if (may_take_short_path) agenda_.enter_short_path_if_idle();
      game_.on(due, *this);
      return true;
    });
  }

  // Returns false if the item needs the general path after all. Storing `tracing_` just before a handler lets
  // the compiler drop that handler's checks for tracing.
  template <class E, bool kTraced, class Prepare, class Respond>
  bool play_lone_item(detail::Answering agents, Prepare prepare, Respond respond) {
    if constexpr (!std::derived_from<E, Answer>) {
      if constexpr (!kTraced) tracing_ = false;
      game_.on(agenda_.template take_lone_timer<E>(), *this);
    } else if constexpr (kHasOnStart<E>) {
      return false;
    } else {
      const Question& question = agenda_.template lone_question<E>();
      const Seat seat = question.seat;
      if (!agents.covers(question) || question.may_pass()) [[unlikely]]
        return false;
      if constexpr (kTraced) prepare();
      const Decision decision = respond(question, E::kReactionScale);
      const E answer = checked_answer<E>(seat, question, decision);
      agenda_.settle_lone_question(decision.thinking);
      if constexpr (!kTraced) tracing_ = false;
      game_.on(answer, *this);
    }
    return true;
  }

  template <class Q>
  static Q checked_answer(Seat seat, const Question& question, const Decision& decision) {
    detail::expect(question.legal.contains(decision.action), "an agent chose an action that is not legal");
    Q answer;
    answer.seat = seat;
    answer.action = decision.action;
    if constexpr (detail::HasAmount<Q>) {
      if (!Q::kWithAmount.contains(decision.action)) return answer;
      answer.amount = decision.amount == kLeastAmount ? question.amounts.min : decision.amount;
      detail::expect(question.amounts.contains(answer.amount),
                     "an agent chose an amount that is out of range");
    }
    return answer;
  }

  template <class Q>
  void answer_as(const Question& question, const Decision& decision) {
    const Q answer = checked_answer<Q>(question.seat, question, decision);
    if (answer.action == kPass) return agenda_.template pass<Q>(answer.seat);
    agenda_.start_answer(answer, decision.thinking);
    if constexpr (kHasOnStart<Q>) game_.on_start(answer, decision.thinking, *this);
  }

  template <class... Ts>
  [[gnu::noinline, gnu::cold]] void add_to_trace(SeatSet audience, std::string_view event,
                                                 std::optional<Seat> seat, Detail<Ts>... details) {
    trace_.emplace_back(now(), audience, event, seat, details...);
  }

  [[gnu::noinline, gnu::cold]] bool is_cooperative() const {
    return detail::describe<G>(*rules_, seats_.size()).is_cooperative();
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
    agenda_.close_questions();
    outcome_.ending = ending;
    outcome_.winners = winners;
    outcome_.duration = now();
    for (const Seat seat : seats_) outcome_.scores[seat] = game_.score(seat);
    if (ending != Ending::kFinished) outcome_.samples.clear();
    if (!outcome_.forfeited.empty()) [[unlikely]]
      detail::settle_forfeits(game_, *rules_, seats_, outcome_);
  }

 protected:
  const Rules* rules_;
  SeatSet seats_;
  Random deck_;
  Random chance_;
  bool over_ = false;
  bool tracing_ = false;
  G game_;
  Agenda agenda_;
  Outcome outcome_;
  std::vector<TraceEntry> trace_;
};

}  // namespace croupier
