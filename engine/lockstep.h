// Plays many tables side by side, so that a policy is called once for all the questions that it has open.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "croupier/engine/driver.h"
#include "croupier/engine/policy.h"

namespace croupier {

// Each game goes exactly as it would alone. Every seat must have a player.
class Lockstep {
 public:
  // One table. Set it anew whenever its driver has started a game.
  class Lane {
   public:
    Lane() = default;
    explicit Lane(Driver& driver);

    // The question at which it waits, if any.
    const std::optional<Question>& question() const { return question_; }

   private:
    friend Lockstep;
    void fetch() const;

    Driver* driver_ = nullptr;
    const AnyTable* table_ = nullptr;
    std::optional<Question> question_;
  };

  // The encoding must outlive this object.
  explicit Lockstep(const Encoding& encoding) : encoding_(&encoding) {}

  using OnLane = std::function<void(int position)>;

  // Plays at each table until its game is over, or until a learner has a choice to make. For each lane it
  // calls `before` first, which must start a game there or let the waiting learner choose, and `on_rest`
  // last.
  void play(std::span<Lane> lanes, const OnLane& before, const OnLane& on_rest = {});

  // After an exception, this is the position of the lane that it came from. If a policy threw it, that is the
  // lane of the first row.
  int last_played() const { return last_played_; }

 private:
  // The questions that wait for one policy.
  struct Queue {
    const Policy* policy;
    Observations observations;
    std::vector<int> lanes{};
  };

  void play_on(int position);
  Queue& queue_for(const Policy& policy);

  const Encoding* encoding_;
  std::span<Lane> lanes_;
  const OnLane* on_rest_ = nullptr;
  std::vector<Queue> queues_;
  int in_play_ = 0;
  int last_played_ = 0;
};

}  // namespace croupier
