#include "croupier/framework/tape.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace croupier {

Tape::Tape(const std::vector<int>& picks, std::function<int(int)> beyond) : beyond_(std::move(beyond)) {
  for (const int taken : picks) nodes_.push_back({taken});
}

int Tape::choose(int count) {
  constexpr std::size_t kLongest = 100'000;
  if (count == 1) return 0;
  if (position_ == kLongest) refuse("one of its games draws or chooses again and again, so it may never end");
  if (position_ == nodes_.size()) nodes_.push_back({beyond_ ? beyond_(count) : 0});
  Node& node = nodes_[position_++];
  if (node.taken >= count || (node.count != 0 && node.count != count))
    refuse("it does not go the same way after the same draws and choices");
  node.count = count;
  return node.taken;
}

int Tape::pick(int count) {
  probability_ /= count;
  return choose(count);
}

int Tape::pick(const std::vector<double>& weights) {
  std::vector<int> possible;
  for (int i = 0; i < std::ssize(weights); ++i) {
    if (weights[i] > 0) possible.push_back(i);
  }
  const int picked = possible.at(choose(static_cast<int>(possible.size())));
  probability_ *= weights[picked] / std::accumulate(weights.begin(), weights.end(), 0.0);
  return picked;
}

bool Tape::flip(double probability) {
  return probability >= 1 || (probability > 0 && pick(std::vector{1 - probability, probability}) == 1);
}

std::vector<int> Tape::picks() const {
  std::vector<int> taken(position_);
  for (std::size_t i = 0; i < position_; ++i) taken[i] = nodes_[i].taken;
  return taken;
}

double Tape::log10_of_outcomes() const {
  double sum = 0;
  for (std::size_t i = 0; i < position_; ++i) sum += std::log10(nodes_[i].count);
  return sum;
}

bool Tape::next() {
  nodes_.resize(position_);
  while (!nodes_.empty() && ++nodes_.back().taken == nodes_.back().count) nodes_.pop_back();
  position_ = 0;
  probability_ = 1;
  return !nodes_.empty();
}

void Tape::refuse(const char* cause) {
  refusal_ = cause;
  throw std::domain_error(std::string("its chance cannot be listed: ") + cause);
}

}  // namespace croupier
