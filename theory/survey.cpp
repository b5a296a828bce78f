#include "croupier/theory/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "croupier/engine/action_names.h"
#include "croupier/theory/walk.h"

namespace croupier::theory {
namespace {

int nearest_choice(std::span<const Decision> choices, const Decision& decision, const Question& question) {
  const std::int64_t amount = amount_of(decision, question).value_or(0);
  detail::expect(question.legal.contains(decision.action), "an agent chose an action that is not legal");
  detail::expect(
      !question.takes_amount(decision.action) || question.amounts.contains(static_cast<Amount>(amount)),
      "an agent chose an amount that is out of range");
  const auto distance = [&](const Decision& choice) {
    return std::pair(choice.action != decision.action,
                     std::abs(amount_of(choice, question).value_or(0) - amount));
  };
  return static_cast<int>(std::ranges::min_element(choices, {}, distance) - choices.begin());
}

// Asks the agent of one seat.
class Interview {
 public:
  Interview(const Tree& tree, const Respondent& respondent, Seat seat, const StopFlag* stop)
      : seat_(seat), walk_(tree, stop), agent_(respondent.make(seat)) {
    const std::int64_t share = (agent_->remembers() ? 100'000 : 400'000) / (1 + tree.information_sets());
    samples_ = respondent.is_slow ? 20 : std::clamp<std::int64_t>(share, 20, 20'000);
  }

  // Sets the chance of each choice. Returns false if the agent's draws cannot be listed, or do not decide its
  // answers.
  bool list(const Situation& situation, std::span<double> chances) {
    go_to(situation);
    const auto ask_by_tape = [&] {
      Random random = DealKey(own_tape_).stream(Stream::kStrategy);
      return ask(random);
    };
    try {
      std::optional<int> choice;
      std::vector<int> picks;
      std::int64_t room = 25 * samples_;
      do {
        choice = ask_by_tape();
        if (choice) chances[*choice] += own_tape_.probability();
        picks = own_tape_.picks();
        if (--room < 0) return false;
      } while (own_tape_.next());
      // An agent with a source of chance of its own answers otherwise on the same tape.
      for (std::int64_t repeat = 0; repeat < samples_ / 20 && own_tape_.refusal() == nullptr; ++repeat) {
        own_tape_ = Tape(picks);
        if (ask_by_tape() != choice) return false;
      }
      return std::exchange(own_tape_, Tape()).refusal() == nullptr;
    } catch (const std::exception&) {
      if (own_tape_.refusal() == nullptr) throw;
      return false;
    }
  }

  // Sets how often the agent takes each choice.
  void sample(const Situation& situation, std::span<double> counts) {
    go_to(situation);
    for (std::int64_t sample = 0; sample < samples_; ++sample) {
      Random random(seeds_());
      if (const std::optional<int> choice = ask(random)) ++counts[*choice];
    }
  }

 private:
  void go_to(const Situation& situation) {
    situation_ = &situation;
    if (!agent_->remembers()) lead_there([](const Question& /*question*/, int /*choice*/) { return true; });
  }

  // An agent that remembers plays the game from its start. Returns nothing if its choices lead elsewhere.
  std::optional<int> ask(Random& random) {
    throw_if_raised(walk_.table().stop());
    agent_->begin_game(seat_, random);
    if (!agent_->remembers()) return decide(situation_->question, random);
    std::optional<int> answer;
    if (lead_there([&](const Question& question, int choice) { return decide(question, random) == choice; }))
      answer = decide(situation_->question, random);
    // A bot must hear the game end before it can start another.
    game_tape_ = Tape();
    for (std::optional<Question> open = question_; open; open = walk_.next_question())
      walk_.answer(*open, walk_.choices(*open).front());
    agent_->end_game(walk_.table().outcome());
    return answer;
  }

  // `agrees` gets each earlier question of the seat, with the choice that leads on. Returns whether it always
  // did.
  template <class Agrees>
  bool lead_there(Agrees agrees) {
    game_tape_ = Tape(situation_->picks);
    walk_.start(DealKey(game_tape_));
    for (int asked = 0;; ++asked) {
      question_ = walk_.next_question().value();
      choices_ = walk_.choices(question_);
      if (asked == situation_->earlier_questions) return true;
      const int choice = game_tape_.choose(static_cast<int>(choices_.size()));
      if (question_.seat == seat_ && !agrees(question_, choice)) return false;
      walk_.answer(question_, choices_[choice]);
    }
  }

  int decide(const Question& question, Random& random) {
    for (const TraceEntry& entry : walk_.trace_for(seat_)) {
      if (agent_->observes() && entry.audience.contains(seat_)) agent_->observe(entry);
    }
    return nearest_choice(choices_, agent_->decide(walk_.view(seat_), question, random), question);
  }

  Seat seat_;
  Tape game_tape_;
  Tape own_tape_;
  Walk walk_;
  std::unique_ptr<AnyAgent> agent_;
  Random seeds_{1, static_cast<std::uint64_t>(seat_.index())};
  std::int64_t samples_ = 0;
  const Situation* situation_ = nullptr;
  Question question_;  // The one that is open, and its choices.
  std::vector<Decision> choices_;
};

// Draws other profiles that could have given these counts, from Jeffreys' posterior. For each, it bounds how
// far any strategy's value differs between the two. The largest of 19 such bounds holds with 95% confidence.
double sampling_margin(const Tree& tree, const Profile& counts, const Profile& profile) {
  const Profile reach = reach_of(tree, profile);
  const std::vector<Response> responses = responses_to(tree, profile);
  Random random;
  double margin = 0;
  for (int draw = 0; draw < 19; ++draw) {
    Profile other = counts;
    for (std::size_t seat = 0; seat < other.size(); ++seat) {
      for (double& count : other[seat]) count = random.gamma(count + 0.5);
      normalize(tree.seats[seat], other[seat]);
    }
    const Profile other_reach = reach_of(tree, other);
    double bound = 0;
    double own_change = 0;
    for (std::size_t seat = 0; seat < other.size(); ++seat) {
      PerSequence before;
      PerSequence rise;
      find_payoffs(tree, seat, reach, before);
      find_payoffs(tree, seat, other_reach, rise);
      own_change +=
          std::inner_product(rise.begin(), rise.end(), other_reach[seat].begin(), -responses[seat].value);
      std::ranges::transform(rise, before, rise.begin(), std::minus());
      PerSequence fall(rise.size());
      std::ranges::transform(rise, fall.begin(), std::negate());
      bound +=
          std::max(best_values(tree.seats[seat], rise).front(), best_values(tree.seats[seat], fall).front());
    }
    margin = std::max(margin, (bound + std::abs(own_change)) / static_cast<double>(other.size()));
  }
  return margin;
}

// For each seat, how much weight the agent gives each choice. Returns nothing if a listing fails.
std::optional<Profile> interview_each_seat(const Tree& tree, const Respondent& respondent, bool by_samples,
                                           const StopFlag* stop, const OnProgress& on_progress) {
  Profile weights;
  std::int64_t done = 0;
  const std::int64_t total = tree.information_sets();
  for (const Seat seat : SeatSet::first(tree.game->seats())) {
    const SeatTree& own = tree.seats[seat.index()];
    Interview interview(tree, respondent, seat, stop);
    PerSequence& taken = weights.emplace_back(own.choices.size());
    taken.front() = 1;
    for (std::size_t i = 0; i < own.info_sets.size(); ++i) {
      const InfoSet& info_set = own.info_sets[i];
      const std::span<double> choices = std::span(taken).subspan(info_set.first, info_set.size());
      if (info_set.size() > 1 && on_progress) on_progress(done++, total);
      if (info_set.size() == 1 || taken[info_set.parent] == 0) {
        choices.front() = taken[info_set.parent];
      } else if (by_samples) {
        interview.sample(own.situations[i], choices);
      } else if (!interview.list(own.situations[i], choices)) {
        return std::nullopt;
      }
    }
  }
  return weights;
}

}  // namespace

Survey survey(const Tree& tree, const Respondent& respondent, const StopFlag* stop,
              const OnProgress& on_progress) {
  const std::optional<Profile> listed = interview_each_seat(tree, respondent, false, stop, on_progress);
  const Profile weights =
      listed ? *listed : interview_each_seat(tree, respondent, true, stop, on_progress).value();
  Survey found{weights, listed && tree.has_all_responses()};
  for (std::size_t seat = 0; seat < weights.size(); ++seat) normalize(tree.seats[seat], found.profile[seat]);
  if (!listed) found.margin = sampling_margin(tree, weights, found.profile);
  return found;
}

}  // namespace croupier::theory
