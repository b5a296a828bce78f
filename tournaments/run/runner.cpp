#include "croupier/tournaments/run/runner.h"

#include "croupier/tournaments/run/bots.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/replay.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/stats/analysis.h"

namespace croupier {
namespace {

class Runner {
 public:
  Runner(Spec spec, const RunOptions& options)
      : spec_(std::move(spec)),
        options_(&options),
        own_threads_(thread_count(options.threads)),
        signature_(behavior_signature(spec_)),
        state_{.signature = signature_, .ledger = empty_ledger(spec_)} {
    run_.threads = own_threads_ + (options.helpers ? options.helpers->threads() : 0);
    if (options.folder)
      store_.emplace(
          *options.folder, options.start, spec_, state_,
          options.on_notice ? options.on_notice : [](const std::string&) {});
    for (const auto& [entrant, cause] : state_.disqualified) disqualify(entrant, spec_, state_.ledger);
  }

  Run run() {
    while (!play_on()) {
    }
    Results& results = run_.results = analyze(spec_, state_.ledger);
    results.signature = state_.signature;
    for (const auto& [entrant, cause] : state_.disqualified) {
      const std::string& name = spec_.variants.front().entrants[entrant].name;
      results.disqualified.push_back({name, cause});
      std::erase(results.agents, name);
    }
    if (results.complete && results.signature != kMixedSignature) add_timelines(spec_, results);
    run_.wall_time = std::chrono::steady_clock::now() - began_;
    if (store_) store_->finish(results, {spec_.folder, run_.threads, run_.games, run_.wall_time});
    return std::move(run_);
  }

 private:
  // False if it had to break off to disqualify an agent.
  bool play_on() {
    try {
      play();
      return true;
    } catch (const EntrantFailure& failure) {
      if (spec_.on_bot_failure == OnBotFailure::kStop) throw;
      state_.disqualified[failure.entrant()] = failure.cause();
      disqualify(failure.entrant(), spec_, state_.ledger);
      if (spec_.record == Record::kNone || !store_) return false;
      state_.ledger = empty_ledger(spec_);  // The records cannot lose some games and keep the others.
      store_->restart_records();
      return false;
    }
  }

  void play() {
    Dispatcher dispatcher(spec_, state_.ledger, run_.threads, [&](const BatchTally& tally) {
      if (store_) store_->record(tally);
    });
    const std::int64_t before = dispatcher.progress().played;
    const auto tick = [&] {
      if (options_->on_tick) options_->on_tick(dispatcher);
      if (store_) store_->save_if_due(dispatcher);
    };
    std::function<void()> serve;
    if (options_->helpers) serve = [&] { options_->helpers->serve(spec_, signature_, dispatcher); };
    run_workers(spec_, dispatcher, own_threads_, tick, serve);
    run_.games += dispatcher.progress().played - before;
    dispatcher.rethrow();
  }

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Spec spec_;
  const RunOptions* options_;
  int own_threads_;
  std::string signature_;  // This program's, which a resumed run's may differ from.
  Checkpoint state_;
  std::optional<RunStore> store_;
  Run run_;
};

}  // namespace

Run run_spec(Spec spec, const RunOptions& options) { return Runner(std::move(spec), options).run(); }

}  // namespace croupier
