#include "croupier/theory/survey.h"

#include <algorithm>
#include <cmath>

#include "croupier/engine/action_names.h"
#include "croupier/theory/walk.h"

namespace croupier::theory {
namespace {

constexpr int kMostListed =
    10'000;  // The ways in which an agent's draws can fall, up to one information set.
constexpr double kAsGoodAsExact = 1e15;  // Listed chances count as this many samples.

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
      : seat_(seat), walk_(*tree.game, stop), agent_(respondent.make(seat)) {
    const std::int64_t budget = agent_->remembers() ? 100'000 : 400'000;
    samples_ = respondent.is_slow
                   ? 30
                   : std::clamp<std::int64_t>(budget / (1 + tree.information_sets()), 100, 20'000);
  }

  // Sets how often the agent takes each choice.
  void count(const Situation& situation, std::span<double> counts) {
    situation_ = &situation;
    if (!agent_->remembers()) lead_there([](const Question& /*question*/, int /*choice*/) { return true; });
    sampled_ = sampled_ || !list(counts);
    if (!sampled_) return;
    std::ranges::fill(counts, 0);
    for (std::int64_t sample = 0; sample < samples_; ++sample) {
      Random random(seeds_());
      if (const std::optional<int> choice = ask(random)) ++counts[*choice];
    }
  }

  bool sampled() const { return sampled_; }

 private:
  // Returns false if the agent's chance cannot be listed.
  bool list(std::span<double> counts) {
    int listed = 0;
    try {
      do {
        Random random = DealKey(own_tape_).stream(Stream::kStrategy);
        if (const std::optional<int> choice = ask(random))
          counts[*choice] += kAsGoodAsExact * own_tape_.probability();
      } while (++listed <= kMostListed && own_tape_.next());
    } catch (const std::exception&) {
      if (own_tape_.refusal() == nullptr) throw;
    }
    return listed <= kMostListed && own_tape_.refusal() == nullptr;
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
  bool sampled_ = false;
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
      PerSequence up;
      PerSequence down;
      find_payoffs(tree, seat, other_reach, up);
      find_payoffs(tree, seat, reach, down);
      own_change -= responses[seat].value;
      for (std::size_t i = 0; i < up.size(); ++i) {
        own_change += up[i] * other_reach[seat][i];
        down[i] = -(up[i] -= down[i]);
      }
      bound +=
          std::max(best_values(tree.seats[seat], up).front(), best_values(tree.seats[seat], down).front());
    }
    margin = std::max(margin, (bound + std::abs(own_change)) / static_cast<double>(other.size()));
  }
  return margin;
}

}  // namespace

Survey survey(const Tree& tree, const Respondent& respondent, const StopFlag* stop,
              const OnProgress& on_progress) {
  Survey found;
  Profile counts;
  std::int64_t done = 0;
  const std::int64_t total = tree.information_sets();
  for (const Seat seat : SeatSet::first(tree.game->seats())) {
    const SeatTree& own = tree.seats[seat.index()];
    Interview interview(tree, respondent, seat, stop);
    PerSequence& taken = counts.emplace_back(own.choices.size());
    taken.front() = 1;
    for (std::size_t i = 0; i < own.forks.size(); ++i) {
      const Fork& fork = own.forks[i];
      if (fork.size() == 1) {
        taken[fork.first] = taken[fork.parent];
        continue;
      }
      if (on_progress) on_progress(done++, total);
      if (taken[fork.parent] > 0)
        interview.count(own.situations[i], std::span(taken).subspan(fork.first, fork.size()));
    }
    normalize(own, found.profile.emplace_back(taken));
    found.sampled |= interview.sampled();
  }
  if (found.sampled) found.margin = sampling_margin(tree, counts, found.profile);
  return found;
}

}  // namespace croupier::theory
