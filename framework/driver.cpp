#include "croupier/framework/driver.h"

namespace croupier {

Driver::Driver(const AnyGame& game, const StopFlag* stop) : table_(game.make_table()) {
  table_->set_stop(stop);
}

template <class Play>
void Driver::catch_faults(Play play) {
  try {
    play();
  } catch (const Forfeit& forfeit) {
    if (table_->over()) return;
    players_.add_fault(players_.last_called(), forfeit);
    table_->forfeit(players_.last_called());
  } catch (const AgentFailure& failure) {
    throw PlayerFailure(players_.last_called(), player_at(players_.last_called()).name, failure);
  }
}

// Every call that can end the game goes through here.
template <class Play>
void Driver::drive(Play play) {
  if (!in_play_) return;
  catch_faults(play);
  if (!table_->over()) return;
  in_play_ = false;
  if (!faults().empty()) fault_ = faults().back();
  if (players_.need_trace()) catch_faults([&] { players_.pass_on_trace(*table_); });
  players_.end_game(table_->outcome());
}

void Driver::start(const DealKey& key) {
  fault_.reset();
  table_->set_tracing(players_.need_trace());
  table_->start(key);
  in_play_ = true;
  drive([&] {
    players_.begin_game(key);
    players_.after_event(*table_);
  });
}

std::optional<Question> Driver::run() {
  std::optional<Question> question;
  drive([&] { question = table_->play(players_); });
  return question;
}

std::optional<Question> Driver::resume(const Question& question) {
  std::optional<Question> next;
  drive([&] {
    const Decision decision = players_.respond(*table_, question, question.kind->reaction_scale);
    table_->answer(question, decision.action, decision.thinking, decision.amount);
    // Agents that were asked along with this one must not yet see what its answer has added to the trace.
    if (players_.need_trace()) next = table_->ask_agents(players_);
    if (!next) next = table_->play(players_);
  });
  return next;
}

std::optional<Question> Driver::step() {
  const std::optional<Question> question = ask_agents();
  if (!question) advance();
  return question;
}

std::optional<Question> Driver::ask_agents() {
  std::optional<Question> question;
  drive([&] {
    if (players_.need_trace()) players_.pass_on_trace(*table_);
    question = table_->ask_agents(players_);
  });
  return question;
}

void Driver::advance() {
  drive([&] {
    table_->advance();
    players_.after_event(*table_);
  });
}

void Driver::answer(const Question& question, Action action, Duration delay, Amount amount) {
  if (!in_play_) throw std::logic_error("an answer came while no game was in play");
  drive([&] { table_->answer(question, action, delay, amount); });
}

void Driver::pass_on_trace() {
  drive([&] { players_.pass_on_trace(*table_); });
}

}  // namespace croupier
