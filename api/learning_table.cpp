#include "croupier/api/detail/learning_table.h"

#include <fmt/format.h>

#include "croupier/tournaments/run/match_table.h"

namespace croupier::detail {
namespace {

std::vector<Player> team_of(const Entrant& entrant, const Variant& variant) {
  const int size = variant.game->team_size();
  std::vector<Player> team;
  team.reserve(size);
  for (int member = 0; member < size; ++member) team.push_back(player_for(entrant, member, variant));
  return team;
}

}  // namespace

LearningTable::LearningTable(const Variant& variant, bool learners_in_all_seats)
    : game_(variant.game.get()), driver_(*game_) {
  const Entrant& own = variant.entrants.front();
  for (int i = 0; i < (learners_in_all_seats ? game_->seats() : 1); ++i) {
    auto agent = std::make_unique<PolicyAgent>();
    PolicyAgent* learner = agent.get();
    learners_.push_back({own.name, std::move(agent), own.reaction, learner});
  }
  if (learners_in_all_seats) return;
  if (game_->team_size() > 1) partners_ = team_of(own, variant);
  do {
    for (const Entrant& entrant : std::span(variant.entrants).subspan(1)) {
      for (int copy = 0; copy < entrant.copies; ++copy) opponents_.push_back(team_of(entrant, variant));
    }
  } while (std::ssize(opponents_) < game_->positions() - 1);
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
  stepped_ = false;
  driver_.start(key);
  return Lockstep::Lane(driver_);
}

// The opponents keep their order, but the one after the learner is drawn.
void LearningTable::draw_seats(Random random) {
  const int positions = game_->positions();
  seat_ = Seat(random.below(game_->seats()));
  const int first = random.below(static_cast<int>(opponents_.size()));
  for (int i = 0; i < positions - 1; ++i)
    sit((seat_.index() + 1 + i) % positions, opponents_[(first + i) % opponents_.size()]);
  sit(seat_.index() % positions, partners_);
  driver_.sit(seat_, learners_.front());
}

void LearningTable::sit(int position, std::vector<Player>& team) {
  for (Player& player : team) {
    driver_.sit(Seat(position), player);
    position += game_->positions();
  }
}

void LearningTable::rest_at(const std::optional<Question>& question) {
  question_ = question;
  if (question) seat_ = question->seat;
}

void LearningTable::choose(std::int64_t action) {
  stepped_ = true;
  choice_.actions.front() = action;
  driver_.player_at(seat_).policy_agent->choose(choice_, 0);
}

void LearningTable::observe(Seat seat, Observations& into, int row) {
  const Question* question = question_ && seat == seat_ ? &*question_ : nullptr;
  driver_.player_at(seat).policy_agent->encode(AnyView(driver_.table(), seat), question, into, row);
}

bool LearningTable::was_illegal() const {
  return is_over() && driver_.fault() && driver_.fault()->seat == seat_;
}

std::optional<std::string> LearningTable::caution() const {
  if (!driver_.fault() || was_illegal()) return std::nullopt;
  const auto& [seat, cause, detail] = *driver_.fault();
  return fmt::format("{} forfeited a game ({}): {}", driver_.player_at(seat).name, cause, detail);
}

double LearningTable::reward(Seat seat) const {
  if (!is_over()) return 0;
  const Outcome& outcome = driver_.table().outcome();
  const GameInfo& info = game_->info();
  if (!info.ranked_by_score) return game_->share_of_win(outcome, seat);
  return info.score.in_units(info.lower_is_better ? -outcome.scores[seat] : outcome.scores[seat]);
}

}  // namespace croupier::detail
