#include "croupier/framework/tape.h"

#include <cmath>
#include <stdexcept>

namespace croupier {

Tape::Tape(const std::vector<int>& picks, std::function<int(int)> beyond) : beyond_(std::move(beyond)) {
  for (const int taken : picks) nodes_.push_back({taken});
}

int Tape::choose(int count) {
  constexpr std::size_t kLongest = 100'000;
  if (count == 1) return 0;
  if (position_ == kLongest)
    refuse("it makes over 100,000 draws and choices in one game, so it may never end");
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

bool Tape::flip(double probability) {
  if (probability <= 0 || probability >= 1) return probability >= 1;
  const bool happens = choose(2) == 1;
  probability_ *= happens ? probability : 1 - probability;
  return happens;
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
