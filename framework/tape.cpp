#include "croupier/framework/tape.h"

#include <stdexcept>
#include <string>

#include "croupier/framework/detail/misuse.h"

namespace croupier {

Tape::Tape(const std::vector<int>& picks) {
  for (const int taken : picks) nodes_.push_back({taken});
}

int Tape::take(int count) {
  if (position_ == nodes_.size()) nodes_.emplace_back();
  Node& node = nodes_[position_++];
  node.count = count;
  detail::expect(detail::is_below(node.taken, count), "the tape holds a pick that chance cannot make here");
  return node.taken;
}

int Tape::pick(int count) {
  probability_ /= count;
  return take(count);
}

bool Tape::flip(double probability) {
  if (probability <= 0 || probability >= 1) return probability >= 1;
  const bool happens = take(2) == 1;
  probability_ *= happens ? probability : 1 - probability;
  return happens;
}

bool Tape::next() {
  nodes_.resize(position_);
  while (!nodes_.empty() && ++nodes_.back().taken == nodes_.back().count) nodes_.pop_back();
  position_ = 0;
  probability_ = 1;
  return !nodes_.empty();
}

void Tape::refuse(const char* draw) {
  throw std::domain_error(std::string("its chance cannot be listed, because it draws ") + draw +
                          "; only picks among a number of outcomes can be, such as cards and dice");
}

}  // namespace croupier
