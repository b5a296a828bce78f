#include "croupier/tournaments/run/pool.h"

#include <future>
#include <utility>

#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "croupier/framework/process_pool.h"
#include "croupier/tournaments/run/packing.h"
#include "croupier/tournaments/run/worker.h"

namespace croupier {
namespace {

// A trip to a process and back costs a few milliseconds. The dispatcher sizes batches by the time that they
// report, so reporting less makes them this many times longer.
constexpr int kBatchStretch = 8;

// Returns null if the match is to be played on threads. One with a bot always is, since a bot's processes and
// its count of faults belong to the run.
StartProcesses processes_for(const Spec& spec, const Variant& variant, const Match& match) {
  StartProcesses start = spec.game->start_processes;
  for (const Match::Side& side : match.sides) {
    for (const Member& member : variant.entrants[side.entrant].members()) {
      if (member.type->external) return nullptr;
      if (start == nullptr) start = member.type->start_processes;
    }
  }
  return start;
}

// Each thread takes a batch, plays it or has a process play it, and gives back its tally.
class Workers {
 public:
  // The processes are forked here, before any of the run's threads could hold a lock.
  Workers(const Spec& spec, int threads) : spec_(&spec) {
    for (const Variant& variant : spec.variants) {
      for (const Match& match : variant.matches) {
        const StartProcesses start = processes_for(spec, variant, match);
        if (start == nullptr || threads == 1 || processes_) continue;
        processes_ = start(threads, [own = std::make_shared<const Spec>(spec)](const std::string& batch) {
          return pack(play_batch(*own, unpack<Batch>(batch), StopFlag()));
        });
      }
    }
  }

  void work(BatchSource& source) const noexcept {
    try {
      while (const std::optional<Batch> batch = source.take()) source.give(play(*batch, source.halted()));
    } catch (...) {
      source.fail(std::current_exception());
    }
  }

 private:
  // A batch that fails in a process is played again here, which raises its error with all that belongs to it.
  BatchTally play(const Batch& batch, const StopFlag& halted) const {
    const Variant& variant = spec_->variants[batch.variant];
    if (!processes_ || processes_for(*spec_, variant, variant.matches[batch.match]) == nullptr)
      return play_batch(*spec_, batch, halted);
    if (const std::optional<std::string> reply = processes_->call(pack(batch), halted)) {
      auto tally = unpack<BatchTally>(*reply);
      tally.work /= kBatchStretch;
      return tally;
    }
    BatchTally tally = play_batch(*spec_, batch, halted);
    processes_->give_up();
    return tally;
  }

  const Spec* spec_;
  std::unique_ptr<ProcessPool> processes_;
};

}  // namespace

void run_workers(const Spec& spec, BatchSource& source, int threads, const std::function<void()>& tick,
                 const std::function<void()>& beside) {
  constexpr std::chrono::milliseconds kTickEvery(50);
  const Workers workers(spec, threads);
  std::vector<std::function<void()>> jobs(threads, [&] { workers.work(source); });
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
