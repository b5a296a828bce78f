#include "croupier/tournaments/run/pool.h"

#include <future>
#include <mutex>

#include <boost/asio/io_context.hpp>
#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "croupier/tournaments/run/processes.h"

namespace croupier {
namespace {

namespace asio = boost::asio;

class Pool {
 public:
  Pool(const Spec& spec, BatchSource& source, const Crew& crew)
      : spec_(&spec), source_(&source), crew_(&crew) {}

  void run() {
    constexpr std::chrono::milliseconds kTickEvery(50);
    std::vector<std::function<void()>> jobs(crew_->threads, [this] { work(); });
    if (crew_->beside) jobs.push_back(crew_->beside);
    asio::thread_pool threads(jobs.size());
    for (const auto& job : jobs)
      asio::post(threads, [this, job, busy = asio::make_work_guard(callers_thread_)] { catching(job); });
    while (!callers_thread_.stopped()) {
      callers_thread_.run_for(kTickEvery);
      if (crew_->tick && !source_->halted().raised()) catching(crew_->tick);
    }
    threads.join();
  }

 private:
  void catching(const std::function<void()>& job) const {
    try {
      job();
    } catch (...) {
      source_->fail(std::current_exception());
    }
  }

  void work() {
    while (true) {
      // The lock makes batches reach the caller's thread in order, whatever the number of threads.
      std::unique_lock in_order(taking_);
      const std::optional<Batch> batch = source_->take();
      if (!batch) return;
      const Venue venue = crew_->processes ? crew_->processes->venue_of(*spec_, *batch) : Venue::kAnyThread;
      std::future<BatchTally> tally;
      if (venue == Venue::kCallersThread) tally = on_callers_thread([&] { return play(*batch); });
      in_order.unlock();
      source_->give(tally.valid() ? tally.get() : venue == Venue::kAnyThread ? play(*batch) : send(*batch));
    }
  }

  BatchTally play(const Batch& batch) const {
    throw_if_raised(&source_->halted());
    return play_batch(*spec_, batch, source_->halted());
  }

  // If a worker fails, play its batch again in this process, so that the user gets the full traceback.
  BatchTally send(const Batch& batch) {
    try {
      return crew_->processes->play(*spec_, batch, source_->halted());
    } catch (const std::runtime_error& error) {
      const auto play_here = [&] {
        BatchTally tally = play(batch);
        crew_->processes->give_up(error.what());
        return tally;
      };
      return on_callers_thread(play_here).get();
    }
  }

  std::future<BatchTally> on_callers_thread(const std::function<BatchTally()>& job) {
    return asio::post(callers_thread_, std::packaged_task<BatchTally()>(job));
  }

  const Spec* spec_;
  BatchSource* source_;
  const Crew* crew_;
  asio::io_context callers_thread_;
  std::mutex taking_;
};

}  // namespace

void run_workers(const Spec& spec, BatchSource& source, const Crew& crew) { Pool(spec, source, crew).run(); }

}  // namespace croupier
