// One game between a person and agents, paced by the person's clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "croupier/engine/driver.h"
#include "croupier/web/adviser.h"

namespace croupier::web {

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
    Value advice{};
  };

  // `players` are listed by seat, and the person's seat has none. Prompts are numbered from `first_prompt`.
  // `game` must outlive this object.
  LiveGame(const AnyGame& game, std::vector<std::optional<Player>> players, Player adviser,
           const DealKey& key, std::int64_t first_prompt);
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;

  // Runs events up to the first that the person notices, and says whether there was one. `elapsed` is the
  // time since the last such change. Without it, the wait lasts as long as it takes.
  bool wait(std::optional<Duration> elapsed);

  // The person answers, that long after the last change. The question must be open, and the action legal.
  void answer(Question question, Decision decision, Duration elapsed);

  // The time between the last two changes, by the person's clock.
  Duration last_gap() const { return last_gap_; }

  Seat person() const { return person_; }
  const AnyTable& table() const { return driver_.table(); }
  const std::vector<Prompt>& prompts() const { return prompts_; }
  std::int64_t next_prompt() const { return next_prompt_; }
  std::vector<std::string> names() const;    // By seat.
  std::optional<std::string> fault() const;  // Why the game was forfeited, if it was.

  Time last_change() const { return last_change_; }
  // The latest events that the person saw.
  const std::deque<Value>& latest_events() const { return latest_events_; }
  std::int64_t events_seen() const { return events_seen_; }

 private:
  bool run_until(Time limit);
  double clock_rate() const;
  Time time_after(Duration elapsed) const;
  std::optional<Time> next_due() const;
  bool settle();
  void note(const TraceEntry& event);

  std::vector<std::optional<Player>> players_;
  Driver driver_;

  Seat person_;
  Adviser adviser_;
  std::vector<Prompt> prompts_;
  std::int64_t next_prompt_;
  Time last_change_{};
  Time last_due_{};  // When the last event was due, including any wait for the person.
  Duration last_gap_{};
  Value view_;
  std::deque<Value> latest_events_;
  std::int64_t events_seen_ = 0;
};

}  // namespace croupier::web
