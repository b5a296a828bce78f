#include <cmath>

#include <fmt/core.h>

#include "croupier/agents/external/external.h"
#include "croupier/cli/commands/source.h"
#include "croupier/cli/ranks/helper.h"
#include "croupier/cli/ranks/hub.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/cli/terminal/summary.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/match_table.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/runner.h"
#include "croupier/tournaments/run/worker.h"
#include "croupier/tournaments/support/counts.h"
#include "croupier/tournaments/support/text.h"

namespace croupier::cli {
namespace {

Run play(const Spec& spec, const RunArguments& arguments, const std::filesystem::path& folder,
         Helpers* helpers) {
  ProgressBar bar(!arguments.quiet);
  const auto on_tick = [&](Dispatcher& dispatcher) {
    const auto [played, total] = dispatcher.progress();
    bar.show(played, total);
    if (!interrupted()) return;
    dispatcher.halt();
    external::abandon_bots();
  };
  const auto on_notice = [&](const std::string& notice) {
    bar.clear();
    warn(notice);
  };
  const Start start = arguments.resume ? Start::kResume : arguments.force ? Start::kForce : Start::kFresh;
  catch_interruptions();
  try {
    return run_spec(spec, {arguments.threads, folder, start, helpers, on_tick, on_notice});
  } catch (const GameFailure& failure) {
    throw std::runtime_error(fmt::format("{}\nTo see it again: croupier replay {} {}", failure.what(),
                                         shell_word(folder), failure.game().text()));
  } catch (const EntrantFailure& failure) {
    throw std::runtime_error(fmt::format(
        "{}\nNothing was scored. To go on without it, set `on_bot_failure: disqualify`.", failure.what()));
  }
}

std::string command_to_resume(const RunArguments& arguments) {
  std::string command;
  for (const std::string& word : arguments.words) {
    if (word != "--force" && word != "--resume") command += shell_word(word) + " ";
  }
  return command + "--resume";
}

// The results are safe by now, so a report that cannot be drawn does not fail the run.
bool draw_report(const std::filesystem::path& folder) {
  try {
    write_report(read_results(folder), folder);
    return true;
  } catch (const std::exception& error) {
    warn(fmt::format(
        "warning: the report was not drawn: {}\nThe results are saved. To draw it later: croupier report {}",
        error.what(), shell_word(folder)));
    return false;
  }
}

}  // namespace

Exit run(const RunArguments& arguments, Registry& registry) {
  const std::unique_ptr<Wire> wire = Wire::connect();
  if (wire && wire->rank() > 0) {
    catch_interruptions();  // Rank 0 gets the signal too, and ends the job in good order.
    help_rank_zero(*wire, thread_count(arguments.threads), registry);
    return Exit::kDone;
  }
  const std::unique_ptr<Hub> hub = wire ? std::make_unique<Hub>(*wire) : nullptr;

  const TournamentFile file = open_tournament(arguments.source.file, registry);
  const Spec spec = read_spec(file, overrides_of(arguments.source), registry);
  const std::filesystem::path folder = results_folder(arguments, file);

  const Run run = play(spec, arguments, folder, hub.get());
  if (!arguments.quiet) print_summary(run.results);
  print_warnings(run.results);
  if (!run.results.complete) {
    warn(fmt::format("The results so far are in {}. To go on: {}", folder.string(),
                     command_to_resume(arguments)));
    return Exit::kInterrupted;
  }
  if (std::ranges::all_of(run.results.variants,
                          [](const VariantResult& variant) { return variant.games == 0; })) {
    throw std::runtime_error("no match is left to play");
  }
  const bool drawn = !arguments.no_report && draw_report(folder);
  if (!arguments.quiet) {
    const double seconds = run.wall_time.count();
    say(fmt::format("Played {} in {:.2f} s on {} ({} a second).", count_of(run.games, "game"), seconds,
                    count_of(run.threads, "thread"),
                    show_count(std::llround(static_cast<double>(run.games) / seconds))));
    say(drawn ? "Report: " + (folder / files::kReport).string() : "Results: " + folder.string());
  }
  return print_expectations(run.results, arguments.quiet) ? Exit::kDone : Exit::kNotProven;
}

}  // namespace croupier::cli
