#include "croupier/learning/training.h"

#include <cmath>
#include <deque>

#include "croupier/framework/measure.h"
#include "croupier/learning/net_agent.h"
#include "croupier/learning/optimizer.h"
#include "croupier/learning/practice.h"
#include "croupier/learning/thread_pool.h"

namespace croupier::learning {
namespace {

constexpr double kRate = 0.003;  // It falls to 0 in the course of the training.

// Card games have so much luck that the critic's next guess says more of a move than the result does. A new
// critic knows nothing, though, so λ starts high.
constexpr Range<double> kLambda{0.4, 0.8};

constexpr int kStages = 8;  // The curve has a point before the first and after each.
constexpr double kShareOfTests = 0.06;

double inverse_root(double square) { return square > 1e-12 ? 1 / std::sqrt(square) : 0; }

// `left` is the share of the training that is still to come.
Scaling scaling_from(const Experience& lately, double left) {
  return {.usual_utility = lately.utilities.mean(),
          .per_utility = inverse_root(lately.utilities.variance()),
          .per_gain = inverse_root(lately.gains.mean_square()),
          .per_advantage = static_cast<float>(inverse_root(lately.advantages.mean_square())),
          .lambda = static_cast<float>(kLambda.min + (kLambda.max - kLambda.min) * left * left)};
}

// Tells a test which seat the net under test has taken.
class Candidate final : public AnyAgent {
 public:
  Candidate(NetAgent agent, Seat& seat) : agent_(std::move(agent)), seat_(&seat) {}

  void begin_game(Seat seat, Random& /*random*/) override { *seat_ = seat; }
  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    return agent_.decide(view, question, random);
  }

 private:
  NetAgent agent_;
  Seat* seat_;
};

class Trainer {
 public:
  Trainer(const Course& course, int threads, const std::function<void(double)>& on_progress)
      : course_(&course), on_progress_(&on_progress), threads_(std::min(threads, course.tables)) {
    Random random(course.seed);
    net_.randomize(random, shape_.rare_inputs);
    for (int number = 0; number < course.tables; ++number)
      gradients_.push_back(&tables_.emplace_back(course, net_, number).gradient());
  }

  Trained train() {
    // A short training takes smaller steps, so that it still has some thousands of them.
    const std::int64_t batch = std::clamp<std::int64_t>(course_->decisions / 8000, 256, 4096);
    const std::int64_t steps_a_stage = std::max<std::int64_t>(course_->decisions / batch / kStages, 1);
    const auto steps = static_cast<double>(steps_a_stage * kStages);
    std::vector<std::pair<std::int64_t, std::shared_ptr<const Net>>> stages{{0, std::make_shared<Net>(net_)}};
    for (std::int64_t done = 0; stages.size() <= kStages;) {
      step(static_cast<int>(batch) / course_->tables, 1 - static_cast<double>(done++) / steps);
      (*on_progress_)((1 - kShareOfTests) * static_cast<double>(done) / steps);
      if (sum_of(&Practice::decisions) == 0) return {net_};
      if (done % steps_a_stage == 0)
        stages.emplace_back(sum_of(&Practice::decisions), std::make_shared<Net>(net_));
    }
    Trained trained{net_};
    next_game_ = sum_of(&Practice::games) * course_->tables;
    for (const auto& [decisions, net] : stages) {
      const Moments measure = test(net, stages.back().second);
      trained.curve.push_back(
          {decisions, measure.mean(), std::sqrt(measure.variance() / (measure.count - 1))});
      (*on_progress_)(1 - kShareOfTests * static_cast<double>(stages.size() - trained.curve.size()) /
                              (kStages + 1));
    }
    return trained;
  }

 private:
  std::int64_t sum_of(std::int64_t (Practice::*count)() const) const {
    std::int64_t sum = 0;
    for (const Practice& table : tables_) sum += (table.*count)();
    return sum;
  }

  void step(int decisions_a_table, double left) {
    constexpr double kKept = 0.98;
    const int tables = course_->tables;
    const Scaling scaling = scaling_from(lately_, left);
    threads_.run(tables, [&](int number) { tables_[number].play(decisions_a_table, scaling); });
    threads_.run(tables, [&](int slice) {
      optimizer_.step(net_, gradients_, static_cast<float>(kRate * left), slice, tables);
    });
    for (Practice& table : tables_) {
      const Experience more = table.take_experience();
      for (const auto part : {&Experience::utilities, &Experience::gains, &Experience::advantages})
        (lately_.*part).merge(more.*part, &table == &tables_.front() ? kKept : 1);
    }
  }

  // Plays games that the training has not seen. Without a backward pass, each takes about half as long.
  Moments test(const std::shared_ptr<const Net>& net, const std::shared_ptr<const Net>& last) {
    const AnyGame& game = *course_->game;
    const int tables = course_->tables;
    const double wanted = 2 * kShareOfTests / (kStages + 1) * static_cast<double>(sum_of(&Practice::games));
    const std::int64_t games = std::max<std::int64_t>(static_cast<std::int64_t>(wanted), 64) / tables;
    const Scale scale = scale_of(course_->measure, game);
    std::vector<Moments> measures(tables);
    threads_.run(tables, [&](int number) {
      Seat seat;
      const StartGame start =
          course_->open_table([&] { return std::make_unique<Candidate>(NetAgent(net, game), seat); },
                              [&] { return std::make_unique<NetAgent>(last, game); });
      for (std::int64_t i = 0; i < games; ++i) {
        Driver& driver = start(next_game_ + i * tables + number);
        throw_if_raised(driver.table().stop());
        driver.run();
        measures[number].add(scale.in_units(steps_in(course_->measure, game, driver.table(), seat)));
      }
    });
    next_game_ += games * tables;
    Moments all;
    for (const Moments& part : measures) all.merge(part);
    return all;
  }

  const Course* course_;
  const std::function<void(double)>* on_progress_;
  Shape shape_ = perception_of(*course_->game)->shape();
  Net net_{shape_};
  Optimizer optimizer_{shape_};
  std::deque<Practice> tables_;
  std::vector<Gradient*> gradients_;
  Experience lately_;
  std::int64_t next_game_ = 0;  // For the tests.
  ThreadPool threads_;
};

}  // namespace

Trained train(const Course& course, int threads, const std::function<void(double)>& on_progress) {
  return Trainer(course, threads, on_progress).train();
}

}  // namespace croupier::learning
