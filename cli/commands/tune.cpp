#include <algorithm>

#include <fmt/core.h>

#include "croupier/cli/commands/source.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/progress_bar.h"
#include "croupier/cli/terminal/text_table.h"
#include "croupier/framework/error.h"
#include "croupier/plots/search.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/support/counts.h"
#include "croupier/tournaments/support/files.h"
#include "croupier/tournaments/support/text.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier::cli {
namespace {

constexpr std::string_view kTunedMark = "# Written by croupier tune.\n";

Value& tuned_agent(Value& tournament, const Spec& spec) {
  return *std::ranges::find(tournament.find("agents")->list(), spec.tuning->agent,
                            [](const Value& agent) { return agent.find("name")->text(); });
}

SearchSubject subject_of(const Spec& spec) {
  const GameInfo& info = spec.variants.front().game->info();
  SearchSubject subject{spec.tuning->agent, {}, ranking_measure(info), info.score.unit};
  for (const Tuning::Parameter& parameter : spec.tuning->parameters) {
    subject.parameters.push_back(parameter.name +
                                 (parameter.type == OptionInfo::Type::kDuration ? " (s)" : ""));
  }
  return subject;
}

void print_tuned(const Spec& spec, const Tuned& tuned, const Value& starting_params) {
  const SearchSubject subject = subject_of(spec);
  const Style style = style_of(subject.measure);
  const bool by_score = subject.measure == Measure::kScore;
  const char* verdict = tuned.gain.low > 0    ? "improved"
                        : tuned.gain.high < 0 ? "harmed"
                                              : "made no proven difference to";
  say(fmt::format("Tuning {} {}: {} {}, over {} for each.\n", verdict, subject.agent,
                  show_change(tuned.gain, difference_style(style)),
                  unit_of_gap(subject.measure, subject.score_unit),
                  count_of(tuned.test_games, "fresh game")));
  TextTable table({"", "start", "tuned"}, "l");
  for (const Tuning::Parameter& parameter : spec.tuning->parameters) {
    table.add({parameter.name, starting_params.find(parameter.name)->show(),
               tuned.params.find(parameter.name)->show()});
  }
  table.add(
      {by_score ? "score" : "win rate", show_estimate(tuned.start, style), show_estimate(tuned.best, style)});
  table.print();
  for (std::size_t i = 0; i < spec.tuning->parameters.size(); ++i) {
    const auto [min, max] = spec.tuning->parameters[i].range;
    const double last = tuned.steps.back().parameters[i];
    if (std::min(last - min, max - last) > (max - min) / 25) continue;
    say(fmt::format("  {} ended at the edge of its range; a wider one may do better.",
                    spec.tuning->parameters[i].name));
  }
  say();
}

void draw_search(const Spec& spec, const Tuned& tuned, const std::filesystem::path& stem, bool quiet) {
  std::vector<SearchStep> steps;
  steps.reserve(tuned.steps.size());
  for (const Tuned::Step& step : tuned.steps) steps.push_back({step.games, step.measure, step.parameters});
  try {
    write_search(steps, subject_of(spec), stem);
    if (!quiet) say("The search: " + stem.string() + ".png");
  } catch (const std::exception& error) {
    warn(std::string("warning: the search was not drawn: ") + error.what());
  }
}

}  // namespace

Exit tune(const RunArguments& arguments, Registry& registry) {
  const TournamentFile file = open_tournament(arguments.source.file, registry);
  const Spec spec = read_spec(file, overrides_of(arguments.source), registry);
  if (!spec.tuning) {
    throw InputError(arguments.source.file,
                     "there is no `tune` key; add one such as `tune: {agent: NAME, params: {attack: {from: "
                     "-50, to: 50}}}`");
  }
  check_tunable(spec, arguments.source.file);
  const std::filesystem::path folder = results_folder(arguments, file);
  const ResultsFolder hold(folder);
  const std::filesystem::path path = folder / "tuned.yaml";
  if (std::filesystem::exists(path) && !read_file(path, limits::kFileBytes).starts_with(kTunedMark)) {
    throw InputError(
        path.string(),
        "tuning would replace this file, which croupier did not write; move it, or choose another --out");
  }

  ProgressBar bar(!arguments.quiet);
  const Tuned tuned = croupier::tune(spec, thread_count(arguments.threads),
                                     [&](std::int64_t games) { bar.show(games, spec.tuning->budget); });
  bar.clear();

  Value tournament = spec.relocated();
  const Value starting_params = std::exchange(*tuned_agent(tournament, spec).find("params"), tuned.params);
  write_file(path, std::string(kTunedMark) + to_yaml(tournament));
  if (!arguments.quiet) print_tuned(spec, tuned, starting_params);
  if (!arguments.no_report) draw_search(spec, tuned, folder / "search", arguments.quiet);
  if (!arguments.quiet) say("To play it: croupier run " + shell_word(path));
  return Exit::kDone;
}

}  // namespace croupier::cli
