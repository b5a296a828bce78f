#include "croupier/theory/response.h"

#include <algorithm>
#include <numeric>

namespace croupier::theory {

void normalize(const SeatTree& seat, PerSequence& weights) {
  for (const InfoSet& info_set : seat.info_sets) {
    double total = 0;
    for (const Sequence choice : info_set.sequences()) total += weights[choice];
    for (const Sequence choice : info_set.sequences())
      weights[choice] = total > 0 ? weights[choice] / total : 1.0 / info_set.size();
  }
}

void find_reach(const SeatTree& seat, const PerSequence& chances, PerSequence& reach) {
  constexpr double kTremble = 1e-30;
  reach.resize(chances.size());
  reach.front() = 1;
  for (const InfoSet& info_set : seat.info_sets) {
    const double before = reach[info_set.parent] + kTremble;
    for (const Sequence choice : info_set.sequences())
      reach[choice] = before * chances[choice] + kTremble * kTremble;
  }
}

Profile reach_of(const Tree& tree, const Profile& profile) {
  Profile reach(profile.size());
  for (std::size_t seat = 0; seat < profile.size(); ++seat)
    find_reach(tree.seats[seat], profile[seat], reach[seat]);
  return reach;
}

void find_payoffs(const Tree& tree, std::size_t seat, const Profile& reach, PerSequence& payoffs) {
  const SeatTree& own = tree.seats[seat];
  payoffs.assign(own.choices.size(), 0);
  const auto add_each = [&](auto reach_of_others) {
    for (std::size_t game = 0; game < own.endings.size(); ++game)
      payoffs[own.endings[game]] += own.payoffs[game] * reach_of_others(game);
  };
  if (tree.seats.size() == 2) {  // The solver spends most of its time here.
    return add_each([theirs = reach[1 - seat].data(), endings = tree.seats[1 - seat].endings.data()](
                        std::size_t game) { return theirs[endings[game]]; });
  }
  add_each([&](std::size_t game) {
    double product = 1;
    for (std::size_t other = 0; other < reach.size(); ++other)
      product *= other == seat ? 1 : reach[other][tree.seats[other].endings[game]];
    return product;
  });
}

PerSequence best_values(const SeatTree& seat, PerSequence payoffs) {
  for (const InfoSet& info_set : std::views::reverse(seat.info_sets))
    payoffs[info_set.parent] +=
        *std::max_element(payoffs.begin() + info_set.first, payoffs.begin() + info_set.end);
  return payoffs;
}

Sequence Response::best_at(const InfoSet& info_set) const {
  return std::max_element(values.begin() + info_set.first, values.begin() + info_set.end) - values.begin();
}

std::vector<Response> responses_to(const Tree& tree, const Profile& profile) {
  const Profile reach = reach_of(tree, profile);
  std::vector<Response> responses;
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    PerSequence payoffs;
    find_payoffs(tree, seat, reach, payoffs);
    const double value = std::inner_product(payoffs.begin(), payoffs.end(), reach[seat].begin(), 0.0);
    responses.push_back({value, best_values(tree.seats[seat], std::move(payoffs))});
  }
  return responses;
}

double exploitability(const std::vector<Response>& responses) {
  double sum = 0;
  for (const Response& response : responses) sum += response.gain();
  return sum / static_cast<double>(responses.size());
}

Profile profile_of(const Tree& tree, const std::vector<Response>& responses) {
  Profile profile;
  for (std::size_t seat = 0; seat < responses.size(); ++seat) {
    PerSequence& chances = profile.emplace_back(tree.seats[seat].choices.size());
    for (const InfoSet& info_set : tree.seats[seat].info_sets) chances[responses[seat].best_at(info_set)] = 1;
  }
  return profile;
}

std::vector<Mistake> mistakes_of(const Tree& tree, const Profile& profile,
                                 const std::vector<Response>& responses) {
  const Profile reach = reach_of(tree, profile);
  std::vector<Mistake> mistakes;
  for (std::size_t seat = 0; seat < responses.size(); ++seat) {
    const Response& response = responses[seat];
    const std::vector<InfoSet>& info_sets = tree.seats[seat].info_sets;
    for (std::size_t info_set = 0; info_set < info_sets.size(); ++info_set) {
      const double best = response.values[response.best_at(info_sets[info_set])];
      double cost = 0;
      for (const Sequence choice : info_sets[info_set].sequences())
        cost += reach[seat][choice] * (best - response.values[choice]);
      if (cost > 0) mistakes.push_back({seat, info_set, cost / static_cast<double>(responses.size())});
    }
  }
  std::ranges::stable_sort(mistakes, std::greater(), &Mistake::cost);
  return mistakes;
}

}  // namespace croupier::theory
