#include "croupier/tournaments/run/runner.h"

#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/bots.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/record_files.h"
#include "croupier/tournaments/run/replay.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/stats/analysis.h"

namespace croupier {

Run run_spec(Spec spec, const RunOptions& options) {
  const auto began = std::chrono::steady_clock::now();
  Run run{.threads = options.threads > 0 ? options.threads : available_cores()};

  std::optional<ResultsFolder> folder;
  std::optional<RecordFiles> records;
  if (options.folder) {
    folder.emplace(*options.folder);
    const std::string notice = folder->begin(to_yaml(spec.relocated()), spec.folder);
    if (!notice.empty() && options.on_notice) options.on_notice(notice);
    records.emplace(spec, *options.folder);
  }

  Ledger ledger = empty_ledger(spec);
  std::map<int, std::string> disqualified;
  while (true) {
    Dispatcher dispatcher(spec, ledger, run.threads, [&](const BatchTally& tally) {
      if (records) records->append(tally);
    });
    run_workers(spec, dispatcher, run.threads, [&] {
      if (options.on_progress) options.on_progress(dispatcher.progress());
    });
    try {
      dispatcher.rethrow();
      run.games = dispatcher.progress().played;
      break;
    } catch (const EntrantFailure& failure) {
      if (spec.on_bot_failure == OnBotFailure::kStop) throw;
      disqualified[failure.entrant()] = failure.cause();
      disqualify(failure.entrant(), spec, ledger);
      if (spec.record == Record::kNone) continue;
      ledger = empty_ledger(spec);
      if (records) records.emplace(spec, *options.folder);
    }
  }

  run.results = analyze(spec, ledger);
  for (const auto& [entrant, cause] : disqualified) {
    const std::string& name = spec.variants.front().entrants[entrant].name;
    run.results.disqualified.push_back({name, cause});
    std::erase(run.results.agents, name);
  }
  run.results.signature = behavior_signature(spec);
  add_timelines(spec, run.results);
  run.wall_time = std::chrono::steady_clock::now() - began;
  if (folder) folder->finish(run.results, {spec.folder, run.threads, run.games, run.wall_time});
  return run;
}

}  // namespace croupier
