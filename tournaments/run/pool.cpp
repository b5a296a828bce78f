#include "croupier/tournaments/run/pool.h"

#include <future>
#include <utility>

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "croupier/tournaments/run/worker.h"

namespace croupier {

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
