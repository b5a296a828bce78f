#include "croupier/engine/scripted_table.h"

#include <utility>
#include <variant>

#include "croupier/framework/detail/players.h"
#include "croupier/framework/table.h"

namespace croupier {
namespace slots {

// `Table` tells kinds of question apart by their types, so each number has a type that stands for it.
template <int kNumber>
struct Slot : detail::AnswerAtRunTime {};

template <int... kNumbers>
std::variant<Slot<kNumbers>..., ScriptedTable::Timer> event_of(std::integer_sequence<int, kNumbers...>);
using Event = decltype(event_of(std::make_integer_sequence<int, QuestionKinds::kMost>()));

// Calls `use` with the slot of that number.
template <class Use>
void with_slot(int number, Use use) {
  using Events = detail::Events<Event>;
  Events::any_question([&]<class Q>(std::type_identity<Q>) {
    if (Events::kIndex<Q> == number) use(Q{});
    return Events::kIndex<Q> == number;
  });
}

}  // namespace slots

void QuestionKinds::add(std::string name, std::vector<std::string> actions, ActionSet with_amount,
                        int priority, double reaction_scale, std::string prompt) {
  detail::expect(size() < kMost, "a game has too many kinds of question");
  Entry& entry =
      entries_.emplace_back(Entry{std::move(name), std::move(actions), priority, std::move(prompt)});
  entry.kind = {entry.name,    detail::hash_text(entry.name),
                nullptr,       reaction_scale,
                size() - 1,    with_amount,
                entry.actions, entry.prompt};
}

// The game as `Table` sees it. It has no state, and passes every call on to its "rules".
struct ScriptedTable::Script {
  using Rules = std::reference_wrapper<ScriptedTable>;
  using Event = slots::Event;

  Script(const Rules& rules, int /*seats*/) noexcept : owner(&rules.get()) {}
  static GameInfo describe(const Rules& rules) { return rules.get().game_->info(); }

  void start(Table<Script>& /*table*/) const { owner->on_deal(); }
  static void imagine(const std::function<void()>& set_up, Table<Script>& /*table*/) { set_up(); }
  template <int kNumber>
  void on_start(slots::Slot<kNumber> answer, Duration delay, Table<Script>& /*table*/) const {
    owner->on_answer_start(kNumber, without_idle_amount(kNumber, answer), delay);
  }
  template <int kNumber>
  void on(slots::Slot<kNumber> answer, Table<Script>& /*table*/) const {
    owner->on_answer(kNumber, without_idle_amount(kNumber, answer));
  }
  void on(Timer timer, Table<Script>& /*table*/) const { owner->on_timer(timer); }

  int priority_of(int kind) const { return owner->kinds().priority(kind); }
  std::int64_t score(Seat seat) const { return owner->score(seat); }
  SeatSet still_in() const { return owner->still_in(); }
  std::optional<std::int64_t> place_key(Seat seat) const { return owner->place_key(seat); }

  AnswerWithAmount without_idle_amount(int kind, AnswerWithAmount answer) const {
    if (!owner->kinds()[kind].with_amount.contains(answer.action)) answer.amount = 0;
    return answer;
  }

  ScriptedTable* owner;
};

// The table, with what a script needs of it beyond what other games do.
class ScriptedTable::Engine : public Table<Script> {
 public:
  explicit Engine(const Script::Rules& owner) : Table(owner, owner.get().game().seats()) {}

  // The copy passes its events on to its own owner.
  Engine(const Script::Rules& owner, const Engine& other) : Table(other) {
    rules_ = &owner;
    game_ = Script(owner, seats().size());
  }

  void cancel_timers(int kind) {
    agenda_.cancel_if<Timer>([&](Timer timer) { return timer.kind == kind; });
  }
  void add_entry(TraceEntry entry) { trace_.push_back(std::move(entry)); }
};

ScriptedTable::ScriptedTable(const AnyGame& game, const QuestionKinds& kinds)
    : game_(&game), kinds_(&kinds), engine_(std::make_unique<Engine>(self_)) {}

ScriptedTable::ScriptedTable(const ScriptedTable& other)
    : AnyTable(other),
      game_(other.game_),
      kinds_(other.kinds_),
      engine_(std::make_unique<Engine>(self_, *other.engine_)),
      events_(other.events_) {}

ScriptedTable::~ScriptedTable() = default;

Random& ScriptedTable::deck() { return engine_->deck(); }
Random& ScriptedTable::chance() { return engine_->chance(); }
bool ScriptedTable::tracing() const { return engine_->tracing(); }
void ScriptedTable::schedule(Duration delay, Timer timer) { engine_->schedule(delay, timer); }

void ScriptedTable::cancel(int timer_kind) { engine_->cancel_timers(timer_kind); }

void ScriptedTable::ask_each(int kind, SeatSet seats, ActionSet legal, Range<Amount> amounts) {
  if ((legal & kinds()[kind].with_amount).empty()) amounts = {};
  slots::with_slot(kind, [&]<class Q>(Q) { engine_->ask_each<Q>(seats, legal, amounts); });
}

void ScriptedTable::withdraw(int kind, SeatSet seats) {
  slots::with_slot(kind, [&]<class Q>(Q) { engine_->withdraw<Q>(seats); });
}

SeatSet ScriptedTable::under_way(int kind) const {
  SeatSet seats;
  slots::with_slot(kind, [&]<class Q>(Q) { seats = engine_->under_way<Q>(); });
  return seats;
}

void ScriptedTable::tell(SeatSet audience, std::string event, std::optional<Seat> seat, Value details) {
  engine_->add_entry(
      {now(), audience, seat, std::make_shared<const Field>(Field{std::move(event), std::move(details)})});
}

void ScriptedTable::measure(int metric, Seat seat, std::int64_t total, std::int64_t weight) {
  engine_->measure(metric, seat, total, weight);
}

void ScriptedTable::finish(SeatSet winners) { engine_->finish(winners); }
void ScriptedTable::abandon() { engine_->abandon(); }

void ScriptedTable::start(const DealKey& key) {
  events_ = 0;
  engine_->start(key);
}

void ScriptedTable::start_imagined(Random& random, const std::function<void()>& set_up) {
  engine_->imagine(set_up, random);
}

std::optional<Question> ScriptedTable::with_own_kind(std::optional<Question> question) const {
  if (question) question->kind = &kinds()[question->kind->event_index];
  return question;
}

std::optional<Question> ScriptedTable::next_question() { return with_own_kind(engine_->next_question()); }

// Every action of a slot takes an amount, so `Table` would check one that the real kind ignores.
void ScriptedTable::answer(const Question& question, Action action, Duration delay, Amount amount) {
  engine_->answer(question, action, delay, question.takes_amount(action) ? amount : kLeastAmount);
}

std::optional<Question> ScriptedTable::ask_agents(detail::Players& players) {
  return with_own_kind(engine_->answer_for(players.answering(), [&](const Question& asked, double) {
    const Question question = *with_own_kind(asked);
    Decision decision = players.respond(*this, question, question.kind->reaction_scale);
    if (!question.takes_amount(decision.action)) decision.amount = kLeastAmount;
    return decision;
  }));
}

void ScriptedTable::advance() {
  throw_if_raised(stop());
  if (!next_time()) fail_as_stuck();
  if (++events_ > kMostEvents) fail_as_endless();
  engine_->advance();
}

std::optional<Question> ScriptedTable::step() {
  while (!over()) {
    if (auto question = next_question()) return question;
    advance();
  }
  return std::nullopt;
}

std::optional<Question> ScriptedTable::play(detail::Players& players) {
  while (!over()) {
    if (tracing()) players.pass_on_trace(*this);
    if (auto question = ask_agents(players)) return question;
    if (over()) break;
    advance();
    players.after_event(*this);
  }
  return std::nullopt;
}

void ScriptedTable::set_tracing(bool tracing) { engine_->set_tracing(tracing); }
bool ScriptedTable::is_open(const Question& question) const { return engine_->is_open(question); }
std::optional<Time> ScriptedTable::next_time() const { return engine_->next_time(); }
void ScriptedTable::forfeit(Seat seat) { engine_->forfeit(seat); }
void ScriptedTable::note_forfeit(Seat seat) { engine_->note_forfeit(seat); }
Time ScriptedTable::now() const { return engine_->now(); }
SeatSet ScriptedTable::seats() const { return engine_->seats(); }
bool ScriptedTable::over() const { return engine_->over(); }
const Outcome& ScriptedTable::outcome() const { return engine_->outcome(); }
std::span<const TraceEntry> ScriptedTable::trace() const { return engine_->trace(); }
void ScriptedTable::clear_trace() { engine_->clear_trace(); }
SeatSet ScriptedTable::to_move() const { return engine_->to_move(); }
void ScriptedTable::reseed(const DealKey& key) { engine_->reseed(key); }

}  // namespace croupier
