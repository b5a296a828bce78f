#include "croupier/api/run.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/api/exploit.h"
#include "croupier/api/summary.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/ranks/mpi_wire.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/engine/support/display.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier::cli {
namespace {

Run run_with_bar(const Tournament& tournament, RunOptions options, bool quiet, remote::Hub* hub) {
  ProgressBar bar(!quiet);
  options = bar.watching(options);
  try {
    return hub ? hub->run(tournament, options) : croupier::run(tournament, options);
  } catch (const GameFailure& failure) {
    throw std::runtime_error(fmt::format("{}\nTo see it again: croupier replay {} {}", failure.what(),
                                         shell_word(working_folder(*options.out)), failure.game()));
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

std::optional<std::filesystem::path> try_to_draw_report(const std::filesystem::path& folder,
                                                        const StopFlag* stop) {
  return try_to_draw(
      "the report", stop, [&] { return draw_report(folder, stop); },
      "\nThe results are saved. To draw it later: croupier report " + shell_word(folder));
}

void print_pace(const Run& run) {
  const double seconds = run.wall_time.count();
  say(fmt::format("Played {} in {:.2f} s on {} ({} a second).", count_of(run.games, "game"), seconds,
                  count_of(run.threads, "thread"),
                  show_count(std::llround(static_cast<double>(run.games) / seconds))));
}

Exit print_expectations(const Results& results, bool quiet) {
  for (const ExpectationResult& expectation : results.expectations) {
    if (!expectation.met) warn(verdict(results, expectation));
    if (expectation.met && !quiet) say(verdict(results, expectation));
  }
  return std::ranges::all_of(results.expectations, &ExpectationResult::met) ? Exit::kDone : Exit::kNotProven;
}

using RunOne = std::function<Run(const Tournament&)>;
using Work = std::function<Run(const Tournament&, const RunOne&)>;
using Teller = std::function<void(const Results&)>;

// `work` is called only on rank 0, with the user's tournament and a way to run one. `tell` prints the
// findings.
Exit run_and_tell(const RunArguments& arguments, const Registry& registry, const Work& work,
                  const Teller& tell) {
  const std::unique_ptr<remote::Wire> wire = connect_ranks();
  if (wire && wire->rank() > 0) {
    remote::help(*wire, arguments.threads, catch_interruptions(), registry);
    return Exit::kDone;
  }
  const std::unique_ptr<remote::Hub> hub = wire ? std::make_unique<remote::Hub>(*wire) : nullptr;

  const Tournament loaded = load(arguments.source.read(), registry);
  std::filesystem::path folder;
  const Start start = arguments.resume ? Start::kResume : arguments.force ? Start::kForce : Start::kFresh;
  const StopFlag* stop = catch_interruptions();
  const Run run = work(loaded, [&](const Tournament& tournament) {
    folder = arguments.out.value_or(tournament.default_folder());
    return run_with_bar(tournament,
                        {.threads = arguments.threads,
                         .out = folder,
                         .start = start,
                         .stop = stop,
                         .allow_changes = arguments.allow_changes},
                        arguments.quiet, hub.get());
  });
  tell(run.results);
  warn_of(cautions(run.results));
  if (!run.results.complete) {
    warn(fmt::format("The results so far are in {}. To go on: {}", working_folder(folder).string(),
                     command_to_resume(arguments)));
    return Exit::kInterrupted;
  }
  if (std::ranges::all_of(run.results.variants,
                          [](const VariantResult& variant) { return variant.games == 0; })) {
    throw std::runtime_error("no match is left to play");
  }
  const auto report = arguments.no_report ? std::nullopt : try_to_draw_report(folder, stop);
  if (!arguments.quiet) {
    print_costs(run.bots);
    print_pace(run);
    say(report ? "Report: " + report->string() : "Results: " + folder.string());
  }
  return print_expectations(run.results, arguments.quiet);
}

}  // namespace

Exit run(const RunArguments& arguments, const Registry& registry) {
  const Teller tell = [&](const Results& results) {
    if (!arguments.quiet) say(summary(results));
  };
  const Work work = [](const Tournament& tournament, const RunOne& run_one) { return run_one(tournament); };
  return run_and_tell(arguments, registry, work, tell);
}

Exit exploit(const ExploitArguments& arguments, const Registry& registry) {
  const Work work = [&](const Tournament& tournament, const RunOne& run_one) {
    const auto decisions = arguments.decisions
                               ? std::optional(read_integer(at_place(*arguments.decisions, "--decisions")))
                               : std::nullopt;
    const auto on_training = [&](const std::string& cause) {
      if (!arguments.run.quiet && !arguments.json) warn(cause + " An exploiter is trained instead.");
    };
    return croupier::exploit(tournament, arguments.agent, {decisions, run_one, on_training});
  };
  const Teller tell = [&](const Results& results) {
    if (!results.complete) return;
    if (arguments.json) say(to_json(exploit_fields(results), true));
    if (!arguments.json && !arguments.run.quiet) say(exploit_summary(results));
  };
  RunArguments playing = arguments.run;
  playing.quiet = playing.quiet || arguments.json;
  return run_and_tell(playing, registry, work, tell);
}

}  // namespace croupier::cli
