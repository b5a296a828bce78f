// One game between a person and agents, paced by the person's clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "croupier/tournaments/run/match_table.h"

namespace croupier::cli::web {

// The page times everything from the moment that it showed the last change, and the table runs no further
// than the page says. A race therefore ends the same however long the messages take, and nobody learns early
// what is under way.
class LiveGame {
 public:
  // An agent starts its answer as it is asked, but a person's is known only when it lands. So whatever that
  // answer would hold up, such as the next flip, waits this long for it. An answer that the person has
  // committed to beforehand is then given for them.
  static constexpr Duration kPatience = std::chrono::milliseconds(750);

  // A question to the person.
  struct Prompt {
    std::int64_t id = 0;
    Question question;
    Time asked{};
  };

  // `lineup` has an entrant for each seat, and null for the person's. They outlive it, as does the game.
  // Prompts are numbered from `first_prompt`.
  LiveGame(const AnyGame& game, const std::vector<const Entrant*>& lineup, const DealKey& key,
           std::int64_t first_prompt);

  // Runs events up to the first that the person notices, and says whether there was one. `elapsed` is the
  // time since the last such change; none stands for as long as it takes.
  bool wait(std::optional<Duration> elapsed);

  // The person answers, that long after the last change. The prompt is open, and the action is legal.
  void answer(Prompt prompt, Action action, Duration elapsed);

  // How long after the change before it the last one was due, by the person's clock.
  Duration last_gap() const { return last_gap_; }

  Seat person() const { return person_; }
  const AnyTable& table() const { return *table_; }
  const std::vector<Prompt>& prompts() const { return prompts_; }
  std::int64_t next_prompt() const { return next_prompt_; }
  const std::optional<Fault>& fault() const { return fault_; }

  Time last_change() const { return last_change_; }
  const std::deque<Value>& latest_events() const { return latest_events_; }  // That the person saw.
  std::int64_t events_seen() const { return events_seen_; }

 private:
  bool run_until(Time limit);
  double clock_rate() const;
  Time time_after(Duration elapsed) const;
  std::optional<Time> next_due() const;
  bool settle();
  void ask_around();
  void pass_on_trace();
  template <class Call>
  void guard(Call call);

  std::vector<const Entrant*> lineup_;
  std::unique_ptr<AnyTable> table_;
  std::vector<std::unique_ptr<AnyAgent>> agents_;
  detail::Players players_;
  std::optional<Fault> fault_;

  Seat person_;
  std::vector<Prompt> prompts_;
  std::int64_t next_prompt_;
  Time last_change_{};
  Time last_due_{};  // Of the last event, with any wait for the person.
  Duration last_gap_{};
  Value view_;
  std::deque<Value> latest_events_;
  std::int64_t events_seen_ = 0;
};

}  // namespace croupier::cli::web
