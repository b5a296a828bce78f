#include "croupier/engine/driver.h"

#include "croupier/engine/action_names.h"

namespace croupier {

Driver::Driver(const AnyGame& game, const StopFlag* stop) : table_(game.make_table()) {
  table_->set_stop(stop);
}

// After a forfeit, the question is still open, so `play` is called again for the stand-in to answer it.
template <class Play>
void Driver::catch_faults(Play play) {
  try {
    play();
  } catch (const Forfeit& forfeit) {
    if (table_->over()) return;
    static RandomChooser chooser;
    players_.stand_in(forfeit, chooser);
    if (forfeit.ends_game()) return table_->forfeit(players_.last_called());
    table_->note_forfeit(players_.last_called());
    catch_faults(play);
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
  if (!players_.faults().empty()) history_->faults = players_.faults();
  if (players_.need_trace()) catch_faults([&] { players_.pass_on_trace(*table_); });
  players_.end_game(table_->outcome());
}

void Driver::keep_moves() {
  overhear([&moves = history_->moves](const Question& question, const Decision& decision, Duration delay,
                                      bool by_stand_in) {
    moves.push_back({question.kind, question.seat, decision.action, question.is_forced(), by_stand_in,
                     amount_of(decision, question).value_or(0), decision.thinking, delay});
  });
}

void Driver::start(const DealKey& key) {
  history_->key = key;
  history_->moves.clear();
  history_->faults.clear();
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
  });
  drive([&] {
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
  drive([&] {
    players_.tell_of(question, {action, amount, delay}, delay);
    table_->answer(question, action, delay, amount);
  });
}

void Driver::pass_on_trace() {
  drive([&] { players_.pass_on_trace(*table_); });
}

TrialDriver::TrialDriver(const AnyGame& game, const Reaction& reaction, const Make& make,
                         const StopFlag* stop)
    : Driver(game, stop) {
  for (const Seat seat : table().seats())
    sit(seat, agents_.emplace_back(Player{"", make ? make() : std::make_unique<RandomChooser>(), reaction}));
}

}  // namespace croupier
