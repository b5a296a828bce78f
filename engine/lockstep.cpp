#include "croupier/engine/lockstep.h"

#include <algorithm>

namespace croupier {

Lockstep::Lane::Lane(Driver& driver) : driver_(&driver), table_(&driver.table()) {
  SeatSet seats;
  for (const Seat seat : driver.table().seats())
    seats.insert_if(driver.player_at(seat).policy_agent != nullptr, seat);
  driver.pause_at(seats);
}

// A thousand tables do not fit the processor's cache, so the busiest part of each is fetched while the one
// before it plays.
void Lockstep::Lane::fetch() const {
  if (driver_ == nullptr) return;  // Its first game has yet to start.
  const auto fetch_start = [](const void* object, std::size_t bytes) {
    constexpr std::size_t kLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += kLine)
      __builtin_prefetch(static_cast<const char*>(object) + offset);
    asm volatile("");  // GCC would drop a function that only prefetches.
  };
  fetch_start(table_, 1024);
  fetch_start(driver_, 256);
}

void Lockstep::play(std::span<Lane> lanes, const OnLane& before, const OnLane& on_rest) {
  lanes_ = lanes;
  on_rest_ = &on_rest;
  queues_.clear();
  in_play_ = static_cast<int>(lanes.size());
  for (int position = 0; position < std::ssize(lanes); ++position) {
    if (position + 1 < std::ssize(lanes)) lanes[position + 1].fetch();
    before(last_played_ = position);
    play_on(position);
  }
  while (!queues_.empty()) {
    Queue queue = std::move(queues_.front());
    queues_.erase(queues_.begin());
    last_played_ = queue.lanes.front();
    queue.observations.rows = static_cast<int>(queue.lanes.size());
    const Choices choices = queue.policy->choose(std::move(queue.observations));
    for (int row = 0; row < std::ssize(queue.lanes); ++row) {
      if (row + 1 < std::ssize(queue.lanes)) lanes[queue.lanes[row + 1]].fetch();
      const Lane& lane = lanes[queue.lanes[row]];
      lane.driver_->player_at(lane.question_->seat).policy_agent->choose(choices, row);
      play_on(queue.lanes[row]);
    }
  }
}

void Lockstep::play_on(int position) {
  last_played_ = position;
  Driver& driver = *lanes_[position].driver_;
  std::optional<Question>& question = lanes_[position].question_;
  throw_if_raised(driver.table().stop());
  question = question ? driver.resume(*question) : driver.run();

  PolicyAgent* agent = question ? driver.player_at(question->seat).policy_agent : nullptr;
  if (agent == nullptr || agent->policy() == nullptr) {
    --in_play_;
    if (*on_rest_) (*on_rest_)(position);
    return;
  }
  Queue& queue = queue_for(*agent->policy());
  agent->encode(AnyView(driver.table(), question->seat), &*question, queue.observations,
                static_cast<int>(queue.lanes.size()));
  queue.lanes.push_back(position);
}

Lockstep::Queue& Lockstep::queue_for(const Policy& policy) {
  if (const auto found = std::ranges::find(queues_, &policy, &Queue::policy); found != queues_.end())
    return *found;
  return queues_.emplace_back(Queue{&policy, Observations(*encoding_, in_play_)});
}

}  // namespace croupier
