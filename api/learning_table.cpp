#include "croupier/api/detail/learning_table.h"

#include <fmt/format.h>

#include "croupier/engine/story.h"

namespace croupier::detail {

LearningTable::LearningTable(const Variant& variant, bool learners_in_all_seats, bool keeps_story)
    : game_(variant.game.get()), measure_(variant.measure), lineup_(variant), driver_(*game_) {
  if (keeps_story)
    driver_.listen([story = story_.get()](const TraceEntry& entry) { story->push_back(entry); });
  const Entrant& own = variant.entrants.front();
  for (int i = 0; i < (learners_in_all_seats ? game_->seats() : 1); ++i) {
    auto agent = std::make_unique<PolicyAgent>();
    PolicyAgent* learner = agent.get();
    learners_.push_back({"the learner", std::move(agent), own.reaction, learner});
  }
  if (learners_in_all_seats) return;
  lineup_.add(own);
  do {
    for (const Entrant& entrant : std::span(variant.entrants).subspan(1)) {
      for (int copy = 0; copy < entrant.copies; ++copy) lineup_.add(entrant);
    }
  } while (lineup_.size() < game_->positions());
}

void LearningTable::seed(std::uint64_t seed) {
  seed_ = seed;
  games_ = 0;
}

Lockstep::Lane LearningTable::start() {
  const DealKey key(seed_, 0, games_++);
  if (std::ssize(learners_) == game_->seats()) {
    for (const Seat seat : driver_.table().seats()) driver_.sit(seat, learners_[seat.index()]);
    seat_ = Seat(0);
  } else {
    draw_seats(key.stream(Stream::kSeating));
  }
  actions_.clear();
  story_->clear();
  driver_.start(key);
  return Lockstep::Lane(driver_);
}

// The opponents keep their order, but the one after the learner is drawn.
void LearningTable::draw_seats(Random random) {
  const int positions = game_->positions();
  seat_ = Seat(random.below(game_->seats()));
  const int opponents = lineup_.size() - 1;
  const int first = random.below(opponents);
  std::array<int, kMaxSeats> circle{};
  for (int i = 1; i < positions; ++i) circle[i] = 1 + (first + i - 1) % opponents;
  lineup_.arrange(std::span(circle).first(positions), (game_->seats() - seat_.index()) % positions);
  for (const Seat seat : driver_.table().seats())
    driver_.sit(seat, seat == seat_ ? learners_.front() : lineup_.player_at(seat));
}

void LearningTable::rest_at(const std::optional<Question>& question) {
  question_ = question;
  if (question) seat_ = question->seat;
}

bool LearningTable::allows(std::int64_t action) const {
  return !question_ || driver_.player_at(seat_).policy_agent->offers(action);
}

void LearningTable::choose(std::int64_t action) {
  actions_.push_back(action);
  choice_.actions.front() = action;
  driver_.player_at(seat_).policy_agent->choose(choice_, 0);
}

TablePosition LearningTable::position() const {
  const AnyTable& table = driver_.table();
  return {seed_, games_ - 1, actions_, hash_text(Value(Value::List{table.now(), table.view(seat_)}).show())};
}

Lockstep::Lane LearningTable::restart(const TablePosition& position) {
  seed_ = position.seed;
  games_ = position.game;
  return start();
}

std::string LearningTable::story() const {
  std::vector<std::string> names;
  for (const Seat seat : driver_.table().seats())
    names.push_back(learners_.size() > 1 ? fmt::format("seat_{}", seat.number())
                                         : driver_.player_at(seat).name);
  std::string story;
  for (const TraceEntry& entry : *story_)
    story += entry.audience.contains(seat_) ? story_line(entry, names) + '\n' : "";
  return story;
}

void LearningTable::observe(Seat seat, Observations& into, int row) {
  const Question* question = question_ && seat == seat_ ? &*question_ : nullptr;
  driver_.player_at(seat).policy_agent->encode(AnyView(driver_.table(), seat), question, into, row);
}

bool LearningTable::was_illegal() const {
  return is_over() && driver_.last_fault() && driver_.last_fault()->seat == seat_;
}

std::optional<std::string> LearningTable::caution() const {
  if (!driver_.last_fault() || was_illegal()) return std::nullopt;
  const auto& [seat, cause, detail] = *driver_.last_fault();
  return fmt::format("{} forfeited a game ({}): {}", driver_.player_at(seat).name, cause, detail);
}

double LearningTable::reward(Seat seat) const {
  if (!is_over()) return 0;
  return scale_of(measure_, *game_).in_units(utility(measure_, *game_, driver_.table(), seat));
}

}  // namespace croupier::detail
