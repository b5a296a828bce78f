#include "croupier/web/live_game.h"

#include <algorithm>

#include "croupier/web/frame.h"

namespace croupier::web {
namespace {

// The most events that one message may run unseen, so that the server stays responsive.
constexpr int kMostUnseenEvents = 2000;

// A negative time counts as zero.
Duration scaled(Duration time, double factor) {
  return round_to_ticks(static_cast<double>(std::max(time, Duration{}).count()) * factor);
}

}  // namespace

LiveGame::LiveGame(const AnyGame& game, std::vector<std::optional<Player>> players, Player adviser,
                   const DealKey& key, std::int64_t first_prompt)
    : players_(std::move(players)),
      driver_(game),
      person_(static_cast<int>(std::ranges::find(players_, false, &std::optional<Player>::has_value) -
                               players_.begin())),
      adviser_(std::move(adviser), person_),
      next_prompt_(first_prompt) {
  for (const Seat seat : table().seats()) {
    if (std::optional<Player>& player = players_[seat.index()]) driver_.sit(seat, *player);
  }
  driver_.listen([this](const TraceEntry& event) { note(event); });
  driver_.start(key);
  settle();
}

std::vector<std::string> LiveGame::names() const {
  std::vector<std::string> names;
  names.reserve(players_.size());
  for (const std::optional<Player>& player : players_) names.push_back(player ? player->name : "You");
  return number_copies(names, person_);  // An agent then keeps its number as the seats move round.
}

std::optional<std::string> LiveGame::fault() const {
  return driver_.last_fault() ? std::optional(driver_.last_fault()->detail) : std::nullopt;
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
    last_gap_ = scaled(last_due_ - std::exchange(last_change_, table().now()), 1 / rate);
    return true;
  }
  if (!owed || limit < deadline) return false;
  answer(owed->question, owed->question.legal.front(), scaled(deadline - last_change_, 1 / rate));
  return true;
}

void LiveGame::answer(Question question, Decision decision, Duration elapsed) {
  adviser_.follow(decision);
  last_gap_ = elapsed;
  last_change_ = std::max(time_after(elapsed), table().now());
  const bool instant = question.kind->reaction_scale == 0;
  driver_.answer(question, decision.action, instant ? Duration{} : last_change_ - table().now(),
                 decision.amount);
  // Hand out what the start of the answer revealed, so that `run_until` does not stop for that before the
  // answer lands.
  settle();
  run_until(last_change_);
}

bool LiveGame::run_until(Time limit) {
  for (int events = 0; events < kMostUnseenEvents && !table().over(); ++events) {
    const std::optional<Time> due = next_due();
    if (due ? *due > limit : !prompts_.empty()) break;
    driver_.advance();  // With no event and no prompt, it reports the game as stuck.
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

// The time of the next event. To see whether an answer of the person's would delay it, this starts one on a
// copy of the table.
std::optional<Time> LiveGame::next_due() const {
  std::optional<Time> due = table().next_time();
  for (const Prompt& prompt : prompts_) {
    const ActionSet actions = prompt.question.legal - ActionSet{kPass};
    const Time patience = prompt.asked + kPatience;
    if (!due || *due >= patience || actions.empty()) continue;
    const std::unique_ptr<AnyTable> answering = table().clone();
    answering->answer(prompt.question, actions.front(), patience - table().now());
    due = std::max(*due, answering->next_time().value_or(*due));
  }
  return due;
}

// Hands out the new questions and events. Returns whether the person has anything new to see.
bool LiveGame::settle() {
  const auto before = std::tuple(events_seen_, next_prompt_, prompts_.size());
  while (const std::optional<Question> question = driver_.ask_agents()) {
    std::erase_if(prompts_, [&](const Prompt& old) { return old.question.kind == question->kind; });
    prompts_.push_back(
        {next_prompt_++, *question, table().now(), adviser_.advise({table(), person_}, *question)});
  }
  driver_.pass_on_trace();
  std::erase_if(prompts_, [&](const Prompt& prompt) { return !table().is_open(prompt.question); });
  const Value old_view = std::exchange(view_, table().view(person_));
  return table().over() || view_ != old_view ||
         before != std::tuple(events_seen_, next_prompt_, prompts_.size());
}

void LiveGame::note(const TraceEntry& event) {
  if (!event.audience.contains(person_)) return;
  adviser_.observe(event);
  latest_events_.emplace_back(event);
  if (latest_events_.size() > kEventsInFrame) latest_events_.pop_front();
  ++events_seen_;
}

}  // namespace croupier::web
