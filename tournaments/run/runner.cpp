#include "croupier/tournaments/run/runner.h"

#include <algorithm>

#include "croupier/framework/error.h"
#include "croupier/tournaments/bots/bots.h"
#include "croupier/tournaments/play/idle_metrics.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/run/cores.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/repeats.h"
#include "croupier/tournaments/stats/analysis.h"
#include "croupier/tournaments/store/run_store.h"

namespace croupier {
namespace {

class Runner {
 public:
  Runner(const Spec& spec, const RunOptions& options, RemoteWorkers* remote)
      : spec_(spec.with_fresh_bots()),
        options_(&options),
        remote_(remote),
        own_threads_(thread_count(options.threads)),
        code_(options.out ? std::optional<Code>(spec_) : std::nullopt),
        processes_(spec_, options),
        repeats_(spec, options.stop),
        state_{.ledger = empty_ledger(spec_)} {
    run_.threads = own_threads_ + (remote ? remote->threads() : 0);
  }

  Run run(const std::vector<Prepared>& prepared) {
    prepare();
    try {
      while (!play_on()) {
      }
    } catch (const EntrantFailure&) {
      if (store_) store_->save_bots(retire_bots(spec_, store_->earlier_bots()));
      throw;
    }
    run_.bots = retire_bots(spec_, store_ ? store_->earlier_bots() : std::vector<BotReport>{});
    conclude();
    run_.results.prepared = prepared;
    run_.wall_time = std::chrono::steady_clock::now() - began_;
    if (store_) store_->finish(run_);
    return std::move(run_);
  }

 private:
  void prepare() {
    state_.signature = signature_ = behavior_signature(spec_, options_->stop);
    repeats_.compare_with(processes_);
    throw_if_raised(options_->stop);
    if (code_) store_.emplace(*options_, spec_, std::move(*code_), repeats_.agents(), state_);
    for (const auto& [entrant, cause] : state_.disqualified) drop_matches(entrant, spec_);
  }

  // Returns false if it had to break off to disqualify an agent.
  bool play_on() {
    try {
      play();
      return true;
    } catch (const EntrantFailure& failure) {
      if (spec_.on_bot_failure == OnBotFailure::kStop) throw;
      state_.disqualified.push_back({failure.entrant(), failure.cause()});
      std::ranges::sort(state_.disqualified, {}, &Checkpoint::Disqualified::entrant);
      discard_games(failure.entrant(), spec_, state_.ledger);
      drop_matches(failure.entrant(), spec_);
      if (spec_.record == Record::kNone || !store_) return false;
      state_.ledger = empty_ledger(spec_);  // The records cannot lose some games and keep the others.
      store_->restart_records();
      return false;
    }
  }

  void play() {
    Dispatcher dispatcher(spec_, state_.ledger, run_.threads, options_->stop, [&](const BatchTally& tally) {
      if (store_) store_->record(tally);
    });
    // A trip to a worker process and back costs a few milliseconds, which takes a longer batch to hide.
    if (processes_.are_playing()) dispatcher.set_batch_time(std::chrono::milliseconds(200));
    const std::int64_t before = dispatcher.progress().games;
    const auto report = [&] {
      if (options_->on_progress) options_->on_progress(dispatcher.progress());
    };
    const auto tick = [&] {
      report();
      if (store_)
        store_->save_if_due(dispatcher.progress().games,
                            std::bind_front(&Dispatcher::with_ledger_still, &dispatcher));
    };
    std::function<void()> serve;
    if (remote_) serve = [&] { remote_->serve(spec_, signature_, dispatcher); };
    report();
    run_workers(spec_, dispatcher, {own_threads_, &processes_, tick, serve});
    run_.games += dispatcher.progress().games - before;
    dispatcher.rethrow();
    report();
  }

  void conclude() {
    Results& results = run_.results = analyze(spec_, state_.ledger);
    results.signature = state_.signature;
    results.charts = spec_.charts;
    for (const auto& [entrant, cause] : state_.disqualified) {
      const std::string& name = spec_.variants.front().entrants[entrant].name;
      results.disqualified.push_back({name, cause});
      std::erase(results.agents, name);
    }
    if (results.complete) note_idle_metrics(spec_, state_.ledger, results);
    unless_stopped([&] { repeats_.try_agents_again(processes_); });
    results.unrepeatable = repeats_.agents();
    if (store_) store_->describe_code(results);
    // A timeline must show the game that the run played.
    if (results.signature == signature_ && results.mixed.empty() && results.unrepeatable.empty())
      unless_stopped([&] { add_timelines(spec_, results, options_->stop); });
  }

  void unless_stopped(const std::function<void()>& last_step) {
    try {
      if (run_.results.complete) last_step();
    } catch (const Stopped&) {
      run_.results.complete = false;  // Resuming does what is missing.
    }
  }

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Spec spec_;
  const RunOptions* options_;
  RemoteWorkers* remote_;
  int own_threads_;
  std::string signature_;     // This program's own. That of a resumed run may differ.
  std::optional<Code> code_;  // It is read before any game is played, and then goes to the store.
  Processes processes_;
  Repeats repeats_;
  Checkpoint state_;
  std::optional<RunStore> store_;
  Run run_;
};

}  // namespace

Run run_spec(const Spec& spec, const RunOptions& options, RemoteWorkers* remote,
             const std::vector<Prepared>& prepared) {
  if (options.threads < 0) throw InputError("threads", "this cannot be negative; 0 means all cores");
  if (options.start == Start::kResume && !options.out)
    throw InputError("out", "resuming needs a results folder");
  return Runner(spec, options, remote).run(prepared);
}

}  // namespace croupier
