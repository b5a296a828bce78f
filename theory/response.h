// Strategies in sequence form, their values, and exact best responses to them.
#pragma once

#include <vector>

#include "croupier/theory/tree.h"

namespace croupier::theory {

using PerSequence = std::vector<double>;

// For each seat, the chance of each sequence's last choice at its information set.
using Profile = std::vector<PerSequence>;

// Turns each information set's weights into chances. Where all of them are 0, the chances are even.
void normalize(const SeatTree& seat, PerSequence& weights);

// The chance that the seat makes all the choices of each sequence, if the game lets it. Each gets a tiny
// amount added, too small to show in any value. Sets that a strategy never reaches then still get sensible
// play.
void find_reach(const SeatTree& seat, const PerSequence& chances, PerSequence& reach);
Profile reach_of(const Tree& tree, const Profile& profile);

// What the games that end on each of the seat's sequences pay it, weighted by the other seats' reach.
void find_payoffs(const Tree& tree, std::size_t seat, const Profile& reach, PerSequence& payoffs);

// Adds to each sequence's payoff what the best choices after it bring. The first is then the seat's best
// value.
PerSequence best_values(const SeatTree& seat, PerSequence payoffs);

// What one seat can do against the other seats of a profile.
struct Response {
  double value = 0;    // What it gets by playing as the profile says.
  PerSequence values;  // See `best_values`.

  double gain() const { return std::max(0.0, values.front() - value); }
  Sequence best_at(const InfoSet& info_set) const;
};

std::vector<Response> responses_to(const Tree& tree, const Profile& profile);

// The mean gain over the seats. That is NashConv divided by their number.
double exploitability(const std::vector<Response>& responses);

// The profile in which each seat plays its own best response.
Profile profile_of(const Tree& tree, const std::vector<Response>& responses);

// An information set at which the profile's choice is worse than the best response.
struct Mistake {
  std::size_t seat = 0;
  std::size_t info_set = 0;
  double cost = 0;  // Those of all the mistakes add up to the exploitability.
};

// The costliest first.
std::vector<Mistake> mistakes_of(const Tree& tree, const Profile& profile,
                                 const std::vector<Response>& responses);

}  // namespace croupier::theory
