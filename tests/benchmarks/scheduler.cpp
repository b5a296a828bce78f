// The hold model: each event schedules one more, after an exponential delay, so the number pending stays put.
#include "croupier/framework/scheduler.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <ns3/object-factory.h>
#include <ns3/simulator.h>

#include "croupier/framework/random.h"
#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

constexpr int kHoldEvents = 1'000'000;

// Drawn beforehand, so that only the schedulers are timed.
class Delays {
 public:
  Delays() {
    Random random(1);
    for (Duration& delay : delays_) delay = random.poisson_gap(0.01);
  }
  Duration next() { return delays_[taken_++ % kCount]; }

 private:
  static constexpr std::size_t kCount = 65'521;
  std::vector<Duration> delays_ = std::vector<Duration>(kCount);
  std::size_t taken_ = 0;
};

template <class Run>
double events_a_second(Run run) {
  const auto began = std::chrono::steady_clock::now();
  run();
  return kHoldEvents / std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

struct Ns3Hold {
  Delays delays;
  int left = kHoldEvents;

  void schedule() { ns3::Simulator::Schedule(ns3::TimeStep(delays.next().count()), &Ns3Hold::fire, this); }
  void fire() { --left > 0 ? schedule() : ns3::Simulator::Stop(); }
};

double hold_ns3(const std::string& type, int pending) {
  ns3::Simulator::SetScheduler(ns3::ObjectFactory("ns3::" + type));
  Ns3Hold hold;
  for (int i = 0; i < pending; ++i) hold.schedule();
  const double rate = events_a_second(ns3::Simulator::Run);
  ns3::Simulator::Destroy();
  return rate;
}

}  // namespace

double hold_rate(int pending) {
  Delays delays;
  Scheduler<int> scheduler;
  for (int i = 0; i < pending; ++i) scheduler.schedule(delays.next(), i);
  return events_a_second([&] {
    for (int i = 0; i < kHoldEvents; ++i) scheduler.schedule(delays.next(), scheduler.pop());
  });
}

void bench_scheduler(Workbench& /*bench*/) {
  fmt::print("Events a second in the hold model, beside the fastest scheduler of ns-3\n");
  ns3::Simulator::Run();  // Until its first run, ns-3 keeps a record of every time value.
  for (const int pending : {4, 64, 1000, 1'000'000}) {
    std::vector<std::string> peers{"PriorityQueueScheduler", "HeapScheduler", "MapScheduler"};
    if (pending <= 1000) peers.emplace_back("CalendarScheduler");  // These two are for small queues.
    if (pending <= 64) peers.emplace_back("ListScheduler");
    std::vector<std::function<double()>> measurements{[=] { return hold_rate(pending); }};
    for (const std::string& peer : peers) measurements.emplace_back([=] { return hold_ns3(peer, pending); });
    const std::vector<double> rates = interleave(measurements, pending > 1000 ? 1 : 3);
    const auto fastest = std::max_element(rates.begin() + 1, rates.end());
    print_rate(fmt::format("{} pending", pending), rates[0], peers[fastest - rates.begin() - 1], *fastest);
  }
}

}  // namespace croupier::bench
