// Tables at which learners play game after game, one choice at a time. Python's environments are built on it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/engine/lockstep.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

namespace detail {
class LearningTable;
}  // namespace detail

enum class Learners : std::uint8_t {
  kOne,       // It plays against agents.
  kAll,       // Every seat is a learner.
  kSelfPlay,  // The same, but the step that ends a game also starts the next, and refuses an illegal action.
};

// The values are written as in a tournament file, and all but `game` may be null.
struct EnvironmentSetup {
  Value game;
  Value plugins{};
  Value rules{};
  Value seats{};  // By default there is one for each opponent and one more, as far as the game allows.
  Value
      opponents{};   // A list of agents, which is repeated to fill the seats. By default they play at random.
  Value partner{};   // The agent on the learner's team. By default it is like the first opponent.
  Value reaction{};  // That of the learner and its partner.
  Value reward{};    // The measure. By default it is the game's own.
  Learners learners = Learners::kOne;
  bool keeps_stories = false;
  int tables = 1;
  int threads = 1;                     // 0 means all cores.
  RunOptions training{};               // For an opponent that is `learned`.
  std::vector<std::string> weights{};  // Those of another environment like it, in place of that training.
};

// All that it takes to play a table's game again up to where it stands.
struct TablePosition {
  std::uint64_t seed = 0;
  std::uint64_t game = 0;  // Counted from that seed.
  std::vector<std::int64_t> actions{};
  std::uint64_t digest = 0;  // Of the clock and the learner's view.
};

// A learner is asked only when it has a choice. If a game ends before any learner has had one, the learner
// gets one step in which it can only pass, so that every game counts.
class Environment {
 public:
  // Each list but the last has an item for each table.
  struct Step {
    Observations seen;  // By the learner that is to choose, or that chose last if the game is over.
    std::vector<double> rewards{};      // In self-play, each table has one for each seat.
    std::vector<std::int64_t> seats{};  // The number of that learner's seat.
    std::vector<std::uint8_t> terminated{};
    // The game has reached its cap on length. That is one of its rules, so it is terminated and paid.
    std::vector<std::uint8_t> unfinished{};
    std::vector<std::uint8_t> illegal{};  // The learner has forfeited by an illegal action.
    std::vector<std::string> cautions{};  // A sentence for each game that another agent has forfeited.
  };

  // Throws InputError.
  Environment(const EnvironmentSetup& setup, Registry registry);
  // A twin, which shares the opponents' code and weights. It throws as `positions` and `restore` do.
  Environment(const Environment& other);
  Environment& operator=(const Environment&) = delete;
  ~Environment();

  const Encoding& encoding() const { return encoding_; }
  int seats() const;

  // Starts a new game at each table. A table's games follow from its last seed alone.
  Step reset(std::span<const std::optional<std::uint64_t>> seeds);

  // Takes an action for each table. A table whose game is over ignores it, and starts its next game. Throws
  // std::invalid_argument, and changes nothing, if an action is out of range. After any other exception, the
  // tables must be reset.
  Step step(std::span<const std::int64_t> actions);

  bool is_ready() const { return ready_; }  // Whether games are in play.
  // There are none unless games are in play. Throws std::invalid_argument if a bot plays, since its process
  // cannot be copied.
  std::vector<TablePosition> positions() const;
  // Plays those games again. Throws std::runtime_error if an opponent now chooses otherwise.
  void restore(std::span<const TablePosition> positions);
  std::vector<std::string> weights() const;
  std::vector<std::string> names_in_use() const;  // Those of the game and of the opponents' types.

  // Each table's game so far, as its learner saw it. This needs `keeps_stories`.
  std::vector<std::string> stories() const;

  // These two are about the first table, with learners in all of its seats.
  Observations observe(Seat seat);
  double reward(Seat seat) const;

 private:
  template <class Prepare>
  Step play(Prepare prepare);
  void play_alone(int table, const std::function<void()>& prepare);
  void set_tables(int count);
  void check_ready() const;

  Tournament tournament_;
  Learners learners_;
  bool keeps_stories_;
  Encoding encoding_;
  int threads_ = 1;
  std::vector<detail::LearningTable> tables_;
  std::vector<Lockstep::Lane> lanes_;
  bool ready_ = false;
};

}  // namespace croupier
