#include "croupier/learning/practice.h"

#include <numeric>
#include <ranges>

#include "croupier/engine/measures.h"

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

void Practice::play(int decisions, const Lesson& lesson) {
  lesson_ = lesson;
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
    auto& [steps, size, score] = trails_[seat];
    if (size < 2) continue;
    learn(std::span(steps).first(size - 1), steps[size - 1].thought.value);
    std::swap(steps.front(), steps[std::exchange(size, 1) - 1]);
  }
}

Decision Practice::decide(const AnyView& view, const Question& question, Random& random) {
  reward_gain(question.seat, score_so_far(question.seat));
  Trail& trail = trails_[question.seat];
  if (trail.size == std::ssize(trail.steps)) trail.steps.emplace_back();
  Step& step = trail.steps[trail.size++];
  perception_->perceive(view, question, step.thought.situation);
  net_->think(step.thought);
  step.chosen = step.thought.draw(random);
  ++decisions_;
  return step.thought.situation.options[step.chosen].decision;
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
  Trail& trail = trails_[seat];
  const double gain = static_cast<double>(score) - static_cast<double>(std::exchange(trail.score, score));
  if (trail.size == 0) return;
  if (gain != 0) experience_.gains.add(gain);
  trail.steps[trail.size - 1].reward = static_cast<float>(gain * lesson_.per_gain);
}

void Practice::end_game() {
  for (const Seat seat : pupils_) {
    Trail& trail = trails_[seat];
    if (trail.size == 0) continue;
    const std::int64_t won = utility(course_->measure, *course_->game, driver_->table(), seat);
    if (course_->measure == Measure::kScore) {
      reward_gain(seat, won);
    } else {
      experience_.utilities.add(static_cast<double>(won));
      trail.steps[trail.size - 1].reward =
          static_cast<float>((static_cast<double>(won) - lesson_.usual_utility) * lesson_.per_utility);
    }
    learn(std::span(trail.steps).first(std::exchange(trail.size, 0)), 0);
  }
}

void Practice::learn(std::span<Step> steps, float value_after) {
  float advantage = 0;
  for (auto& [thought, chosen, reward] : steps | std::views::reverse) {
    advantage =
        reward + std::exchange(value_after, thought.value) - thought.value + lesson_.lambda * advantage;
    experience_.advantages.add(advantage);
    const float push = advantage * lesson_.per_advantage;

    // These are the slopes of the barrier, the entropy, and the log of the chosen option's chance.
    const float mean_logit =
        std::inner_product(thought.chances.begin(), thought.chances.end(), thought.logits.begin(), 0.0F);
    const float even = 1.0F / static_cast<float>(thought.chances.size());
    for_logits_.clear();
    for (std::size_t i = 0; i < thought.chances.size(); ++i)
      for_logits_.push_back(kBarrier * (even - thought.chances[i]) -
                            thought.chances[i] * (push + kEntropyBonus * (thought.logits[i] - mean_logit)));
    for_logits_[chosen] += push;
    net_->add_gradient(thought, push, for_logits_, gradient_);
  }
}

}  // namespace croupier::learning
