#include "croupier/tournaments/run/repeats.h"

#include <algorithm>
#include <deque>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "croupier/engine/driver.h"
#include "croupier/engine/game_suite.h"
#include "croupier/framework/error.h"

namespace croupier {
namespace {

using Subject = Repeats::Subject;

// One deal at a table of its own. It notes all that the seats are shown, and all that they answer.
class TrialGame {
 public:
  TrialGame(const Subject& subject, int deal, const StopFlag* stop)
      : events_left_(subject.events),
        driver_(
            *subject.variant->game,
            (subject.agent ? *subject.agent : subject.variant->entrants.front()).reaction,
            subject.agent ? [&] { return subject.variant->make_agent(*subject.agent); } : TrialDriver::Make(),
            stop) {
    driver_.overhear(
        [this](const Question& question, const Decision& decision, Duration /*delay*/, bool /*by_stand_in*/) {
          story_ += fmt::format("{} {} {} {}\n", driver_.table().view(question.seat).show(),
                                question.legal.bits(), decision.action.index(), decision.amount);
        });
    driver_.start(DealKey(0, 0, deal));
  }

  // Returns false once there is no more to play.
  bool step() {
    throw_if_raised(driver_.table().stop());
    if (driver_.table().over() || events_left_-- <= 0) return false;
    driver_.step();
    return true;
  }

  std::uint64_t hash() const {
    const AnyTable& table = driver_.table();
    std::string end = std::to_string(table.now().count());
    for (const Seat seat : table.over() ? table.seats() : SeatSet{})
      end += fmt::format(" {} {}", table.outcome().winners.contains(seat), table.outcome().scores[seat]);
    return detail::hash_text(story_ + end);
  }

 private:
  int events_left_;
  std::string story_;
  TrialDriver driver_;
};

// The second time, the deals go in the opposite order, so that each inherits from another. A game's then also
// go side by side, as they do for a policy.
std::string hash_of_trials(const Subject& subject, bool second_time, const StopFlag* stop) {
  const bool side_by_side = second_time && subject.agent == nullptr;
  std::deque<TrialGame> games;
  for (int i = 0; i < subject.deals; ++i) {
    games.emplace_back(subject, second_time ? subject.deals - 1 - i : i, stop);
    while (!side_by_side && games.back().step()) {
    }
  }
  while (std::ranges::count_if(games, &TrialGame::step) > 0) {
  }
  std::uint64_t sum = 0;
  for (const TrialGame& game : games) sum += detail::scramble(game.hash());
  return std::to_string(sum);
}

// A failure gives no hash. It is left for the run to report, with a game to replay.
std::string play_trials(const Subject& subject, bool second_time, const StopFlag* stop) {
  try {
    return hash_of_trials(subject, second_time, stop);
  } catch (const std::exception&) {
    throw_if_raised(stop);
    return {};
  }
}

std::string kind_of(const Member& agent) { return agent.type->name + agent.strategy.params.show(); }

// What is not built in, from a few variants that are spread over the tournament. Agents may be slow, so they
// get about a fiftieth of the run's games.
std::vector<Subject> subjects_of(const Spec& spec) {
  constexpr std::size_t kVariantsTried = 4;
  std::vector<Subject> subjects;
  std::set<std::string> seen;
  for (std::size_t i = 0; i < kVariantsTried; ++i) {
    const Variant& variant = spec.variants[i * (spec.variants.size() - 1) / (kVariantsTried - 1)];
    if (!spec.game->built_in && seen.insert(variant.game->rules().show()).second)
      subjects.push_back({.variant = &variant, .deals = 24, .events = 200});
    for (const Member* member : variant.members()) {
      if (!member->type->built_in && seen.insert(kind_of(*member)).second)
        subjects.push_back(
            {.variant = &variant, .agent = member, .events = member->type->imagines ? 8 : 100});
    }
  }
  for (Subject& subject : subjects) {
    if (subject.agent)
      subject.deals =
          static_cast<int>(std::clamp<std::int64_t>(spec.games() / 150 / std::ssize(subjects), 4, 64));
  }
  return subjects;
}

InputError refusal_of_game(const Spec& spec, const std::string& cause) {
  return {"", fmt::format("the same deal of {} does not go the same way twice: {}", spec.game->name, cause)};
}

}  // namespace

Repeats::Repeats(const Spec& spec, const StopFlag* stop)
    : spec_(&spec), stop_(stop), subjects_(subjects_of(spec)) {
  for (Subject& subject : subjects_) {
    const AnyGame& game = *subject.variant->game;
    const Value::Map before = subject.agent ? Value::Map{} : game.surroundings();
    subject.first = play_trials(subject, false, stop);
    subject.repeats = play_trials(subject, true, stop) == subject.first;
    if (subject.repeats || subject.agent) continue;
    throw refusal_of_game(
        spec, change_around(game, before)
                  .value_or("the game takes chance from outside the table, or keeps state between games"));
  }
}

void Repeats::compare_with(Processes& processes, std::size_t index) {
  Subject& subject = subjects_[index];
  const Script* script = (subject.agent ? subject.agent->type->script : spec_->game->script).get();
  if (!subject.repeats || subject.first.empty() || script == nullptr || !processes.know(*script)) return;
  subject.repeats = std::ranges::all_of(processes.probe(index, stop_),
                                        [&](const std::string& hash) { return hash == subject.first; });
  if (subject.repeats || subject.agent) return;
  throw refusal_of_game(*spec_,
                        "it differs from one Python process to the next, as the order of a set of strings or "
                        "cards does; sort each set before you use its order, as in `sorted(cards)`");
}

void Repeats::compare_with(Processes& processes) {
  for (std::size_t i = 0; i < subjects_.size(); ++i) compare_with(processes, i);
}

void Repeats::try_agents_again(Processes& processes) {
  for (std::size_t i = 0; i < subjects_.size(); ++i) {
    Subject& subject = subjects_[i];
    if (!subject.agent || !subject.repeats) continue;
    subject.repeats = play_trials(subject, false, stop_) == subject.first;
    compare_with(processes, i);
  }
}

std::vector<std::string> Repeats::agents() const {
  std::set<std::string> kinds;
  for (const Subject& subject : subjects_) {
    if (!subject.repeats) kinds.insert(kind_of(*subject.agent));
  }
  std::vector<std::string> names;
  for (std::size_t i = 0; !kinds.empty() && i < spec_->variants.front().entrants.size(); ++i) {
    const auto is_one = [&](const Variant& variant) {
      return std::ranges::any_of(variant.entrants[i].members(),
                                 [&](const Member& member) { return kinds.contains(kind_of(member)); });
    };
    if (std::ranges::any_of(spec_->variants, is_one))
      names.push_back(spec_->variants.front().entrants[i].name);
  }
  return names;
}

std::string Repeats::probe(const Spec& spec, std::size_t subject) {
  return hash_of_trials(subjects_of(spec).at(subject), false, nullptr);
}

}  // namespace croupier
