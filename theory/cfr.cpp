#include "croupier/theory/cfr.h"

#include <algorithm>
#include <cmath>

namespace croupier::theory {
namespace {

// One seat's state in predictive discounted CFR+, with α = 1.5 and γ = 4. The discounts are from Brown and
// Sandholm (2019), and the prediction from Farina, Kroer and Sandholm (2021). Here it is half of the latest
// regret.
class Regrets {
 public:
  explicit Regrets(const SeatTree& seat)
      : seat_(&seat), regrets_(seat.choices.size()), chances_(regrets_), average_(regrets_) {
    normalize(seat, chances_);
  }

  // `values` comes from `find_payoffs`, and is used up. `reach` gets that of the seat's next strategy.
  void update(PerSequence& values, PerSequence& reach) {
    const double power = iterations_ * std::sqrt(iterations_);
    const double discount = power / (power + 1);
    for (const InfoSet& info_set : std::views::reverse(seat_->info_sets)) {
      double value = 0;
      for (const Sequence choice : info_set.sequences()) value += chances_[choice] * values[choice];
      values[info_set.parent] += value;
      for (const Sequence choice : info_set.sequences()) {
        const double latest = values[choice] - value;
        regrets_[choice] = std::max(0.0, regrets_[choice] * discount + latest);
        chances_[choice] = std::max(0.0, regrets_[choice] + latest / 2);
      }
    }
    normalize(*seat_, chances_);
    find_reach(*seat_, chances_, reach);
    ++iterations_;
    const double weight = iterations_ * iterations_ * iterations_ * iterations_;
    for (std::size_t i = 0; i < reach.size(); ++i) average_[i] += weight * reach[i];
  }

  PerSequence average() const {
    PerSequence chances = average_;
    normalize(*seat_, chances);
    return chances;
  }

 private:
  const SeatTree* seat_;
  PerSequence regrets_;
  PerSequence chances_;
  PerSequence average_;
  double iterations_ = 0;
};

// These take a minute or two in a large tree. A game in which they need not converge gets fewer.
std::int64_t most_iterations(const Tree& tree) {
  std::int64_t size = tree.games() * std::ssize(tree.seats) * std::ssize(tree.seats);
  for (const SeatTree& seat : tree.seats) size += 8 * std::ssize(seat.choices);
  return std::clamp<std::int64_t>(100'000'000'000 / size, 1000, 200'000) / (tree.has_one_value() ? 1 : 10);
}

}  // namespace

Equilibrium find_equilibrium(const Tree& tree, std::optional<double> precision,
                             const OnProgress& on_progress) {
  std::vector<Regrets> seats(tree.seats.begin(), tree.seats.end());
  const auto average = [&] {
    Profile profile;
    for (const Regrets& seat : seats) profile.push_back(seat.average());
    return profile;
  };
  const std::vector<Response> to_even_play = responses_to(tree, average());
  if (seats.size() == 1) return {profile_of(tree, to_even_play)};

  const double wanted = precision.value_or(tree.spread / 1e6 + 1e-15);
  const std::int64_t most = most_iterations(tree);
  Equilibrium best{average(), exploitability(to_even_play)};
  Profile reach = reach_of(tree, average());
  PerSequence values;
  for (std::int64_t done = 0; done < most && best.exploitability > wanted;) {
    // The exploitability falls about as fast as the iterations grow.
    const double needed =
        std::min(static_cast<double>(most), static_cast<double>(done + 1) * best.exploitability / wanted);
    for (const std::int64_t next_look = std::min(most, done + 1 + done / 16); done < next_look; ++done) {
      if (on_progress) on_progress(done, std::max<std::int64_t>(next_look, std::llround(needed)));
      for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        find_payoffs(tree, seat, reach, values);
        seats[seat].update(values, reach[seat]);
      }
    }
    Profile profile = average();
    const double reached = exploitability(responses_to(tree, profile));
    best.convergence.emplace_back(done, reached);
    if (reached < best.exploitability)
      std::tie(best.profile, best.exploitability) = std::pair(std::move(profile), reached);
  }
  best.is_precise = best.exploitability <= wanted;
  return best;
}

}  // namespace croupier::theory
