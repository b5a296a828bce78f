#include "croupier/cli/web/live_game.h"

#include <algorithm>

#include "croupier/cli/web/frame.h"

namespace croupier::cli::web {
namespace {

// For one message, so that the server stays responsive while agents play on unseen.
constexpr int kMostUnseenEvents = 2000;

// No time is less than none.
Duration scaled(Duration time, double factor) {
  return round_to_ticks(static_cast<double>(std::max(time, Duration{}).count()) * factor);
}

}  // namespace

template <class Call>
void LiveGame::guard(Call call) {
  try {
    allow_forfeit(*table_, players_, fault_, call);
  } catch (const AgentFailure& failure) {
    throw std::runtime_error(lineup_[players_.deciding().index()]->name + " cannot play: " + failure.what());
  }
}

LiveGame::LiveGame(const AnyGame& game, const std::vector<const Entrant*>& lineup, const DealKey& key,
                   std::int64_t first_prompt)
    : lineup_(lineup), table_(game.make_table()), next_prompt_(first_prompt) {
  for (const Seat seat : table_->seats()) {
    if (const Entrant* entrant = lineup[seat.index()]) {
      players_.sit(seat, *agents_.emplace_back(entrant->strategy.make(game)), entrant->reaction);
    } else {
      person_ = seat;
    }
  }
  table_->set_tracing(true);
  table_->start(key);
  guard([&] { players_.begin_game(key); });
  settle();
}

bool LiveGame::wait(std::optional<Duration> elapsed) {
  const Time limit = elapsed ? time_after(*elapsed) : Time::max();
  const double rate = clock_rate();
  const auto committed = std::ranges::find_if(prompts_, [](const Prompt& prompt) {
    return prompt.question.legal.single() && prompt.question.kind->reaction_scale < 1;
  });
  const std::optional<Prompt> owed = committed == prompts_.end() ? std::nullopt : std::optional(*committed);
  const Time deadline = owed ? owed->asked + scaled(kPatience, rate) : Time::max();
  if (run_until(std::min(limit, deadline))) {
    last_gap_ = scaled(last_due_ - std::exchange(last_change_, table_->now()), 1 / rate);
    return true;
  }
  if (!owed || limit < deadline) return false;
  answer(*owed, owed->question.legal.front(), scaled(deadline - last_change_, 1 / rate));
  return true;
}

void LiveGame::answer(Prompt prompt, Action action, Duration elapsed) {
  last_gap_ = elapsed;
  last_change_ = std::max(time_after(elapsed), table_->now());
  const bool instant = prompt.question.kind->reaction_scale == 0;
  table_->answer(prompt.question, action, instant ? Duration{} : last_change_ - table_->now());
  // What the person sees as the answer starts must not stop it short of landing.
  settle();
  run_until(last_change_);
}

bool LiveGame::run_until(Time limit) {
  for (int events = 0; events < kMostUnseenEvents && !table_->over(); ++events) {
    const std::optional<Time> due = next_due();
    if (due ? *due > limit : !prompts_.empty()) break;
    table_->advance();  // With no event and no prompt, it reports the game as stuck.
    last_due_ = *due;
    if (settle()) return true;
  }
  return false;
}

// The table's clock runs slower while the person has a question that takes only a share of a reaction.
double LiveGame::clock_rate() const {
  double rate = 1;
  for (const Prompt& prompt : prompts_) {
    if (const double scale = prompt.question.kind->reaction_scale; scale > 0) rate = std::min(rate, scale);
  }
  return rate;
}

Time LiveGame::time_after(Duration elapsed) const { return last_change_ + scaled(elapsed, clock_rate()); }

// A copy of the table in which the person has begun to answer shows what would wait for that answer.
std::optional<Time> LiveGame::next_due() const {
  std::optional<Time> due = table_->next_time();
  for (const Prompt& prompt : prompts_) {
    const ActionSet actions = prompt.question.legal - ActionSet{kPass};
    const Time patience = prompt.asked + kPatience;
    if (!due || *due >= patience || actions.empty()) continue;
    const std::unique_ptr<AnyTable> answering = table_->clone();
    answering->answer(prompt.question, actions.front(), patience - table_->now());
    due = std::max(*due, answering->next_time().value_or(*due));
  }
  return due;
}

// Hands out the questions and the trace. True if the person has anything new to see.
bool LiveGame::settle() {
  const auto before = std::tuple(events_seen_, next_prompt_, prompts_.size());
  guard([&] { ask_around(); });
  guard([&] { pass_on_trace(); });
  std::erase_if(prompts_, [&](const Prompt& prompt) { return !table_->is_open(prompt.question); });
  if (table_->over()) players_.end_game(table_->outcome());
  const Value old_view = std::exchange(view_, table_->view(person_));
  return table_->over() || view_ != old_view ||
         before != std::tuple(events_seen_, next_prompt_, prompts_.size());
}

void LiveGame::ask_around() {
  pass_on_trace();
  while (const std::optional<Question> question = table_->next_question()) {
    if (question->seat == person_) {
      std::erase_if(prompts_, [&](const Prompt& old) { return old.question.kind == question->kind; });
      prompts_.push_back({next_prompt_++, *question, table_->now()});
    } else {
      const auto [action, delay] = players_.respond(*table_, *question, question->kind->reaction_scale);
      table_->answer(*question, action, delay);
    }
  }
}

void LiveGame::pass_on_trace() {
  const std::vector<TraceEntry> entries(table_->trace().begin(), table_->trace().end());
  table_->clear_trace();
  for (const TraceEntry& entry : entries) {
    if (!entry.audience.contains(person_)) continue;
    latest_events_.emplace_back(entry);
    if (latest_events_.size() > kEventsInFrame) latest_events_.pop_front();
    ++events_seen_;
  }
  players_.hear(entries);
}

}  // namespace croupier::cli::web
