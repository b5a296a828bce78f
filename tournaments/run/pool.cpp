#include "croupier/tournaments/run/pool.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <sched.h>

#include "croupier/tournaments/run/worker.h"

namespace croupier {

int available_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void run_workers(const Spec& spec, BatchSource& source, int threads, const std::function<void()>& tick) {
  constexpr std::chrono::milliseconds kTickEvery(50);
  std::vector<std::promise<void>> finished(threads);
  std::vector<std::future<void>> awaited;
  boost::asio::thread_pool pool(threads);
  for (std::promise<void>& promise : finished) {
    awaited.push_back(promise.get_future());
    boost::asio::post(pool, [&] {
      work(spec, source);
      promise.set_value();
    });
  }
  try {
    for (const std::future<void>& worker : awaited) {
      while (worker.wait_for(kTickEvery) != std::future_status::ready) tick();
    }
  } catch (...) {
    source.fail(std::current_exception());
  }
  pool.join();
}

}  // namespace croupier
