#include "croupier/tournaments/run/pool.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <sched.h>

#include "croupier/tournaments/run/worker.h"

namespace croupier {

int thread_count(int wanted) {
  if (wanted > 0) return wanted;
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void run_workers(const Spec& spec, BatchSource& source, int threads, const std::function<void()>& tick,
                 const std::function<void()>& beside) {
  constexpr std::chrono::milliseconds kTickEvery(50);
  std::vector<std::function<void()>> jobs(threads, [&] { work(spec, source); });
  if (beside) jobs.push_back(beside);
  std::vector<std::future<void>> awaited;
  awaited.reserve(jobs.size());
  boost::asio::thread_pool pool(jobs.size());
  for (const auto& job : jobs) awaited.push_back(boost::asio::post(pool, std::packaged_task<void()>(job)));
  try {
    for (std::future<void>& job : awaited) {
      while (job.wait_for(kTickEvery) != std::future_status::ready) tick();
      job.get();
    }
  } catch (...) {
    source.fail(std::current_exception());
  }
  pool.join();
}

}  // namespace croupier
