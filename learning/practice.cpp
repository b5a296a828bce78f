#include "croupier/learning/practice.h"

#include <numeric>
#include <ranges>

#include "croupier/framework/measure.h"

namespace croupier::learning {

namespace {

// These two keep the net exploring to the end. Without them, self-play in a game of bluffs goes round in
// circles. The barrier is the mean log of the chances. Unlike the entropy, it still pulls on an option whose
// chance is almost 0, so that one which was bad early on gets tried again.
constexpr float kEntropyBonus = 0.02F;
constexpr float kBarrier = 0.01F;

}  // namespace

class Practice::Pupil final : public AnyAgent {
 public:
  explicit Pupil(Practice& practice) : practice_(&practice) {}

  void begin_game(Seat seat, Random& /*random*/) override { practice_->pupils_.insert(seat); }
  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    return question.is_forced() ? question.legal.front() : practice_->decide(view, question, random);
  }

 private:
  Practice* practice_;
};

Practice::Practice(const Course& course, const Net& net, int number)
    : course_(&course),
      net_(&net),
      number_(number),
      perception_(perception_of(*course.game)),
      gradient_(perception_->shape()) {
  const MakeAgent pupil = [this] { return std::make_unique<Pupil>(*this); };
  start_ = course.open_table(pupil, pupil);
}

void Practice::play(int decisions, const Scaling& scaling) {
  scaling_ = scaling;
  for (int left = decisions; left > 0;) {
    const bool starts = !question_;
    if (starts) {
      pupils_ = {};
      driver_ = &start_(games_++ * course_->tables + number_);
      driver_->pause_at(pupils_);
    }
    throw_if_raised(driver_->table().stop());
    question_ = starts ? driver_->run() : driver_->resume(*question_);
    left -= starts && question_ ? 0 : 1;
    if (!question_) end_game();
  }
  // A long game is learned from as it goes. Each seat's last decision waits to see what follows it.
  for (const Seat seat : pupils_) {
    auto& [steps, size, score] = trajectories_[seat];
    if (size < 2) continue;
    learn(std::span(steps).first(size - 1), steps[size - 1].activations.value);
    std::swap(steps.front(), steps[std::exchange(size, 1) - 1]);
  }
}

Decision Practice::decide(const AnyView& view, const Question& question, Random& random) {
  reward_gain(question.seat, score_so_far(question.seat));
  Trajectory& trajectory = trajectories_[question.seat];
  if (trajectory.size == std::ssize(trajectory.steps)) trajectory.steps.emplace_back();
  Step& step = trajectory.steps[trajectory.size++];
  perception_->perceive(view, question, step.activations.situation);
  net_->forward(step.activations);
  step.chosen = step.activations.draw(random);
  ++decisions_;
  return step.activations.situation.options[step.chosen].decision;
}

// It is negated where lower is better, and it stays at 0 if the score is not what counts.
std::int64_t Practice::score_so_far(Seat seat) {
  if (course_->measure != Measure::kScore || !scores_as_it_goes_) return 0;
  try {
    return driver_->table().score(seat) * (course_->game->info().lower_is_better ? -1 : 1);
  } catch (const std::exception&) {
    throw_if_raised(driver_->table().stop());
    scores_as_it_goes_ = false;  // A game need not have a score until it is over.
    return 0;
  }
}

// A change of the score is paid when it happens, so that each hand of a long game gets its own credit.
void Practice::reward_gain(Seat seat, std::int64_t score) {
  Trajectory& trajectory = trajectories_[seat];
  const double gain =
      static_cast<double>(score) - static_cast<double>(std::exchange(trajectory.score, score));
  if (trajectory.size == 0) return;
  if (gain != 0) experience_.gains.add(gain);
  trajectory.steps[trajectory.size - 1].reward = static_cast<float>(gain * scaling_.per_gain);
}

void Practice::end_game() {
  for (const Seat seat : pupils_) {
    Trajectory& trajectory = trajectories_[seat];
    if (trajectory.size == 0) continue;
    const std::int64_t won = utility(course_->measure, *course_->game, driver_->table(), seat);
    if (course_->measure == Measure::kScore) {
      reward_gain(seat, won);
    } else {
      experience_.utilities.add(static_cast<double>(won));
      trajectory.steps[trajectory.size - 1].reward =
          static_cast<float>((static_cast<double>(won) - scaling_.usual_utility) * scaling_.per_utility);
    }
    learn(std::span(trajectory.steps).first(std::exchange(trajectory.size, 0)), 0);
  }
}

void Practice::learn(std::span<Step> steps, float value_after) {
  float advantage = 0;
  for (auto& [activations, chosen, reward] : steps | std::views::reverse) {
    advantage = reward + std::exchange(value_after, activations.value) - activations.value +
                scaling_.lambda * advantage;
    experience_.advantages.add(advantage);
    const float push = advantage * scaling_.per_advantage;

    // These are the slopes of the barrier, the entropy, and the log of the chosen option's chance.
    const float mean_logit = std::inner_product(activations.chances.begin(), activations.chances.end(),
                                                activations.logits.begin(), 0.0F);
    const float even = 1.0F / static_cast<float>(activations.chances.size());
    for_logits_.clear();
    for (std::size_t i = 0; i < activations.chances.size(); ++i)
      for_logits_.push_back(kBarrier * (even - activations.chances[i]) -
                            activations.chances[i] *
                                (push + kEntropyBonus * (activations.logits[i] - mean_logit)));
    for_logits_[chosen] += push;
    net_->add_gradient(activations, push, for_logits_, gradient_);
  }
}

}  // namespace croupier::learning
