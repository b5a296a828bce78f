// One table at which the net plays, and the gradient that its games give.
//
// The actor follows the policy gradient with generalized advantage estimation (Schulman and others, 2016),
// and the critic learns the same λ-returns. Games are cheaper than a backward pass, so each is used only
// once.
#pragma once

#include <algorithm>
#include <utility>

#include "croupier/learning/course.h"
#include "croupier/learning/perception.h"

namespace croupier::learning {

struct Moments {
  void add(double number) { merge({1, number, number * number}); }
  void merge(const Moments& more, double keeping = 1) {
    *this = {count * keeping + more.count, sum * keeping + more.sum, squares * keeping + more.squares};
  }

  double mean() const { return count > 0 ? sum / count : 0; }
  double mean_square() const { return count > 0 ? squares / count : 0; }
  double variance() const { return std::max(mean_square() - mean() * mean(), 0.0); }

  double count = 0;
  double sum = 0;
  double squares = 0;
};

// The sizes of what the net has met. They put the rewards and the advantages of any game on one scale.
struct Experience {
  Moments utilities;  // These are the rewards, unless agents are ranked by score.
  Moments gains;  // If they are, the rewards are the changes of a seat's score. This leaves out those of 0.
  Moments advantages;
};

// What holds for one step of the training.
struct Scaling {
  double usual_utility = 0;
  double per_utility = 0;  // These two turn a game's own figures into rewards.
  double per_gain = 0;
  float per_advantage = 0;
  float lambda = 0;
};

class Practice {
 public:
  // The course and the net must outlive it. `number` tells it apart from the course's other tables.
  Practice(const Course& course, const Net& net, int number);
  Practice(const Practice&) = delete;
  Practice& operator=(const Practice&) = delete;

  // Plays on for that many decisions, of which a game without any counts as one.
  void play(int decisions, const Scaling& scaling);

  Gradient& gradient() { return gradient_; }
  Experience take_experience() { return std::exchange(experience_, {}); }
  std::int64_t decisions() const { return decisions_; }
  std::int64_t games() const { return games_; }

 private:
  class Pupil;

  struct Step {
    Activations activations;
    int chosen = 0;
    float reward = 0;  // It came between this decision and the seat's next one.
  };

  // One seat's decisions that have yet to be learned from.
  struct Trajectory {
    std::vector<Step> steps;  // Those from `size` on are kept only for their memory.
    int size = 0;
    std::int64_t score = 0;
  };

  Decision decide(const AnyView& view, const Question& question, Random& random);
  std::int64_t score_so_far(Seat seat);
  void reward_gain(Seat seat, std::int64_t score);
  void end_game();
  void learn(std::span<Step> steps, float value_after);

  const Course* course_;
  const Net* net_;
  int number_;
  std::unique_ptr<Perception> perception_;
  Gradient gradient_;
  Experience experience_;
  Scaling scaling_;
  StartGame start_;
  Driver* driver_ = nullptr;
  std::optional<Question> question_;  // The game in play waits here.
  SeatSet pupils_;
  PerSeat<Trajectory> trajectories_;
  std::vector<float> for_logits_;
  std::int64_t decisions_ = 0;
  std::int64_t games_ = 0;
  bool scores_as_it_goes_ = true;
};

}  // namespace croupier::learning
