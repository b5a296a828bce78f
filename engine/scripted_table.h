// A table for a game whose kinds of event are known only at run time, such as a game in Python.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "croupier/framework/any_game.h"
#include "croupier/framework/any_table.h"

namespace croupier {

// A game's kinds of question, numbered from 0 in the order in which they were added.
class QuestionKinds {
 public:
  static constexpr int kMost = 16;

  QuestionKinds() = default;
  QuestionKinds(const QuestionKinds&) = delete;  // Each kind points into its own texts.
  QuestionKinds& operator=(const QuestionKinds&) = delete;

  // For `with_amount`, `priority` and `reaction_scale`, see `Answer` in question.h.
  void add(std::string name, std::vector<std::string> actions, ActionSet with_amount, int priority,
           double reaction_scale, std::string prompt = {});

  int size() const { return static_cast<int>(entries_.size()); }
  const QuestionKind& operator[](int number) const { return entries_.at(number).kind; }
  int priority(int number) const { return entries_.at(number).priority; }

 private:
  struct Entry {
    std::string name;
    std::vector<std::string> actions;
    int priority = 0;
    std::string prompt;
    QuestionKind kind{};
  };

  std::deque<Entry> entries_;
};

// It wraps an ordinary `Table`, so time, order and chance are the same as in any other game. A derived class
// holds the state of play, and supplies the handlers and the views.
class ScriptedTable : public AnyTable {
 public:
  // The game gives both numbers their meaning.
  struct Timer {
    int kind = 0;
    int id = 0;
  };

  // A script is slow, so a game without a cap would otherwise seem to hang.
  static constexpr int kMostEvents = 1'000'000;

  // The game and the kinds must outlive the table.
  ScriptedTable(const AnyGame& game, const QuestionKinds& kinds);
  ScriptedTable(const ScriptedTable& other);
  ScriptedTable& operator=(const ScriptedTable&) = delete;
  ~ScriptedTable() override;

  // ---- For the game. These do the same as the members of `Table` with the same names. ----

  Random& deck();
  Random& chance();
  bool tracing() const;
  void schedule(Duration delay, Timer timer);
  void cancel(int timer_kind);
  void ask_each(int kind, SeatSet seats, ActionSet legal, Range<Amount> amounts);
  void withdraw(int kind, SeatSet seats);
  SeatSet under_way(int kind) const;
  void tell(SeatSet audience, std::string event, std::optional<Seat> seat, Value details);
  void measure(int metric, Seat seat, std::int64_t total, std::int64_t weight);
  void finish(SeatSet winners);
  void abandon();

  // ---- For whoever plays the game ----

  void set_tracing(bool tracing) final;
  void start(const DealKey& key) final;
  std::optional<Question> next_question() final;
  bool is_open(const Question& question) const final;
  void answer(const Question& question, Action action, Duration delay, Amount amount) final;
  std::optional<Time> next_time() const final;
  void advance() final;
  std::optional<Question> step() final;
  void forfeit(Seat seat) final;
  Time now() const final;
  SeatSet seats() const final;
  bool over() const final;
  const Outcome& outcome() const final;
  std::span<const TraceEntry> trace() const final;
  void clear_trace() final;
  std::optional<Question> play(detail::Players& players) final;
  std::optional<Question> ask_agents(detail::Players& players) final;
  SeatSet to_move() const final;
  void reseed(const DealKey& key) final;
  void note_forfeit(Seat seat) final;

 protected:
  const AnyGame& game() const { return *game_; }
  const QuestionKinds& kinds() const { return *kinds_; }

  // Starts an imagined game, with `set_up` in the place of `on_deal`.
  void start_imagined(Random& random, const std::function<void()>& set_up);

 private:
  struct Script;
  class Engine;

  virtual void on_deal() = 0;
  virtual void on_answer_start(int kind, const AnswerWithAmount& answer, Duration delay) = 0;
  virtual void on_answer(int kind, const AnswerWithAmount& answer) = 0;
  virtual void on_timer(Timer timer) = 0;
  virtual SeatSet still_in() const = 0;

  // These two throw an error in the script's own terms.
  virtual void fail_as_stuck() const = 0;
  virtual void fail_as_endless() const = 0;

  std::optional<Question> with_own_kind(std::optional<Question> question) const;

  const AnyGame* game_;
  const QuestionKinds* kinds_;
  std::reference_wrapper<ScriptedTable> self_ = *this;  // It stands for the rules of the inner table.
  std::unique_ptr<Engine> engine_;
  int events_ = 0;
};

}  // namespace croupier
