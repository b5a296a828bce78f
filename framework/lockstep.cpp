#include "croupier/framework/lockstep.h"

#include <algorithm>

namespace croupier {

Lockstep::Lane::Lane(Driver& driver) : driver_(&driver) {
  SeatSet seats;
  for (const Seat seat : driver.table().seats())
    seats.insert_if(driver.player_at(seat).policy_agent != nullptr, seat);
  driver.pause_at(seats);
}

void Lockstep::play(std::span<Lane> lanes, const std::function<void(int)>& on_rest) {
  lanes_ = lanes;
  on_rest_ = &on_rest;
  queues_.clear();
  in_play_ = static_cast<int>(lanes.size());
  for (int position = 0; position < std::ssize(lanes); ++position) play_on(position);
  while (!queues_.empty()) {
    Queue queue = std::move(queues_.front());
    queues_.erase(queues_.begin());
    last_played_ = queue.lanes.front();
    const Choices choices = queue.policy->choose(std::move(queue.observations));
    for (int row = 0; row < std::ssize(queue.lanes); ++row) {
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
  do {
    question = question ? driver.resume(*question) : driver.run();
  } while (question && is_forced(*question));

  PolicyAgent* agent = question ? driver.player_at(question->seat).policy_agent : nullptr;
  if (agent == nullptr || agent->policy() == nullptr) {
    --in_play_;
    if (*on_rest_) (*on_rest_)(position);
    return;
  }
  Queue& queue = queue_for(*agent->policy());
  queue.lanes.push_back(position);
  agent->encode(AnyView(driver.table(), question->seat), &*question, queue.observations,
                queue.observations.add_row());
}

Lockstep::Queue& Lockstep::queue_for(const Policy& policy) {
  if (const auto found = std::ranges::find(queues_, &policy, &Queue::policy); found != queues_.end())
    return *found;
  Queue& queue = queues_.emplace_back(Queue{&policy, Observations(*encoding_)});
  queue.observations.reserve(in_play_);
  return queue;
}

}  // namespace croupier
