#include "croupier/framework/encoder.h"

#include <fmt/format.h>

namespace croupier {

void Encoder::begin(Seat seat, SeatSet seats, int most_seats) {
  seat_ = seat;
  seats_ = seats;
  most_seats_ = most_seats;
  actions_ = 1;
  if (named_ != nullptr) {
    named_->actions.emplace_back("pass");
    return;
  }
  offers_->clear();
  if (question_ == nullptr || question_->may_pass()) offers_->emplace_back(0, kPass);
}

void Encoder::name_asked(const QuestionKind& kind) {
  add(fmt::format("asked_{}", kind.name), 0, fmt::format("1 if the question is `{}`", kind.name), kZeroToOne);
}

void Encoder::end() const {
  if (named_ != nullptr) return;
  detail::expect(free_.empty() && actions_ == std::ssize(encoding_->actions), kChanged);
  if (offers_->empty()) {
    throw std::logic_error(
        fmt::format("`encode` offers no legal action for the question `{}`", question_->kind->name));
  }
}

void Encoder::name_feature(std::string_view name, int size, std::string_view help, FeatureRange bounds) {
  detail::expect(size > 0, "a feature needs at least one number");
  detail::expect(bounds.min < bounds.max, "a feature's lower bound must be below its upper bound");
  named_->features.push_back({std::string(name), size, std::string(help), bounds});
  named_->size += size;
  scratch_.assign(size, 0);
  free_ = scratch_;
}

}  // namespace croupier
