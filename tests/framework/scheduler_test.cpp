#include "croupier/framework/scheduler.h"

#include <map>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace croupier {
namespace {

using namespace std::chrono_literals;

TEST(Scheduler, OrdersByTimeAndThenByScheduling) {
  Scheduler<char> scheduler;
  scheduler.schedule(2s, 'c');
  scheduler.schedule(1s, 'a');
  scheduler.schedule(2s, 'd');
  scheduler.schedule(1s, 'b');
  std::string order;
  while (!scheduler.empty()) order += scheduler.pop();
  EXPECT_EQ(order, "abcd");
  EXPECT_EQ(scheduler.now(), 2s);
}

TEST(Scheduler, ACancelledEventNeverComesAndCannotBeCancelledTwice) {
  Scheduler<int> scheduler;
  const EventId first = scheduler.schedule(1s, 1);
  const EventId second = scheduler.schedule(2s, 2);
  EXPECT_TRUE(scheduler.cancel(first));
  EXPECT_FALSE(scheduler.cancel(first));
  EXPECT_EQ(scheduler.pop(), 2);
  EXPECT_FALSE(scheduler.cancel(second));
}

TEST(Scheduler, ACopyGoesItsOwnWay) {
  Scheduler<int> scheduler;
  scheduler.schedule(1s, 1);
  Scheduler<int> copy = scheduler;
  scheduler.clear();
  EXPECT_EQ(copy.pop(), 1);
  EXPECT_TRUE(scheduler.empty());
}

RC_GTEST_PROP(Scheduler, AgreesWithASortedMap, (const std::vector<std::uint16_t>& steps)) {
  Scheduler<int> scheduler;
  std::map<std::pair<Time, int>, EventId> model;
  int serial = 0;
  const auto pop = [&] {
    RC_ASSERT(scheduler.next_time().count() == model.begin()->first.first.count());
    RC_ASSERT(scheduler.pop() == model.begin()->first.second);
    model.erase(model.begin());
  };
  for (const int step : steps) {
    if (model.empty() || step % 8 < 5) {
      const Duration delay{step / 8 % 16};
      model[{scheduler.now() + delay, serial}] = scheduler.schedule(delay, serial);
      ++serial;
    } else if (step % 8 == 5) {
      const auto victim = std::next(model.begin(), step / 8 % std::ssize(model));
      RC_ASSERT(scheduler.cancel(victim->second));
      model.erase(victim);
    } else {
      pop();
    }
    RC_ASSERT(scheduler.size() == model.size());
  }
  while (!model.empty()) pop();
}

}  // namespace
}  // namespace croupier
