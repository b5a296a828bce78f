#include "croupier/tournaments/play/sightings.h"

#include <algorithm>

#include "croupier/engine/support/fields.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/user_metrics.h"

namespace croupier {

void Sightings::begin_game() { seen_.clear(); }

void Sightings::note(const TraceEntry& entry) {
  const SeatSet positions =
      entry.seat ? SeatSet{Seat(entry.seat->index() % positions_)} : SeatSet::first(positions_);
  for (const std::string& value : values_in(entry)) {
    const auto same = std::ranges::find(seen_, value, &Seen::value);
    if (same == seen_.end()) {
      seen_.push_back({value, positions});
    } else {
      same->positions = same->positions | positions;
    }
  }
}

const std::vector<std::string>& Sightings::values_in(const TraceEntry& entry) {
  constexpr std::size_t kMostKnown = 4096;
  if (split_->by.empty()) return latest_;
  const auto [bits, type] = entry.bits_of(split_->by);
  if (type_ == nullptr) type_ = type;
  const bool is_small = type != nullptr && type == type_;
  if (const auto found = known_.find(bits); is_small && found != known_.end()) return found->second;
  latest_.clear();
  for (const Value& item : one_or_list(UserMetric::Condition{split_->by}.detail_of(entry)))
    latest_.push_back(shorten(printable(item.show()), limits::kNameWidth));
  if (is_small && known_.size() < kMostKnown) known_.emplace(bits, latest_);
  return latest_;
}

std::string Sightings::usual_value(Seat position) const {
  return split_->kind == UserMetric::Kind::kSplitBySeat ? std::to_string(position.number())
                                                        : value_without_event(*split_);
}

}  // namespace croupier
