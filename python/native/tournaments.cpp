// The API's operations on tournaments and results. Each lets go of the interpreter's lock while it works.
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "croupier/api/croupier.h"
#include "croupier/engine/support/json.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/job.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

namespace fs = std::filesystem;
using Unlocked = nb::call_guard<Unlock>;

// `changes` maps each path to a value, as `--set` takes them.
Tournament load_source(nb::handle written, const nb::dict& changes, const Registry& registry) {
  Source source = nb::isinstance<nb::str>(written) ? Source::file_or_game(text_of(written))
                                                   : Source::value(to_value(written, "tournament", ": "));
  for (const auto [key, value] : changes) {
    const std::string path = text_of(nb::str(key));
    const std::string text = to_json(to_value(value, path));
    source.set(path, text, path + "=" + text);
  }
  const Unlock unlocked;
  return load(source, registry);
}

nb::object describe_tournament(const Tournament& tournament) {
  return to_python(Value::Map{{"name", tournament.name()},
                              {"game", tournament.game()},
                              {"agents", Value::list_of(tournament.agents())},
                              {"variants", Value::list_of(tournament.variants())},
                              {"matches", tournament.matches()},
                              {"games", tournament.games()},
                              {"trainings", tournament.trainings()},
                              {"cautions", Value::list_of(tournament.cautions())}});
}

std::vector<std::string> find_faults(const Tournament& tournament, const Job& job, bool bots, bool suite) {
  std::vector<std::string> faults;
  if (const auto fault = suite ? run_game_suite(tournament, job.stop()).fault : std::nullopt)
    faults.push_back(tournament.game() + " fails the game suite: " + *fault);
  if (!bots) return faults;
  for (const auto& [agent, fault, report] : try_bots(tournament, job.stop())) {
    if (fault) faults.push_back(agent + " failed: " + *fault);
  }
  return faults;
}

// With a victim, it exploits that agent.
Results run_job(const Tournament& tournament, Job& job, int threads, const std::optional<fs::path>& out,
                bool resume, bool force, bool allow_changes, const std::optional<std::string>& victim,
                std::optional<std::int64_t> decisions) {
  RunOptions options = job.options(threads, out);
  options.start = resume ? Start::kResume : force ? Start::kForce : Start::kFresh;
  options.allow_changes = allow_changes;
  const auto play = [&](const Tournament& played) { return run(played, options); };
  return (victim ? exploit(tournament, *victim, {decisions, play}) : play(tournament)).results;
}

Solution solve_job(const Tournament& tournament, Job& job, int threads, const std::optional<fs::path>& out,
                   nb::handle hand, std::optional<double> precision, bool strategy) {
  const Value cards = to_value(hand, "hand");
  const SolveOptions options{precision, strategy, job.options(threads, out)};
  const Unlock unlocked;
  return cards.is_null() ? solve(tournament, options) : solve_hand(tournament, cards);
}

nb::object replay_game(const fs::path& folder, const std::string& id, const Registry& registry, bool trust,
                       const Job& job) {
  Value::List events;
  Value::List cautions;
  {
    const Unlock unlocked;
    const StoredGame game(folder, id, registry, trust ? Trust::kAnyFolder : Trust::kOwnFolders);
    const Replay replay =
        game.replay({.on_event = [&](const TraceEntry& event) { events.push_back(game.describe(event)); },
                     .stop = job.stop()});
    events.push_back(replay.end);
    cautions = Value::list_of(game.cautions()).list();
    if (replay.differs) cautions.emplace_back(kReplayDiffers);
  }
  return to_python(Value::List{events, cautions});
}

std::vector<std::string> verdicts_of(const Results& results) {
  std::vector<std::string> verdicts;
  verdicts.reserve(results.expectations.size());
  for (const ExpectationResult& expectation : results.expectations)
    verdicts.push_back(verdict(results, expectation));
  return verdicts;
}

nb::object describe_tuned(const Tuned& tuned) {
  const auto fields_of = [](const Estimate& estimate) {
    return Value::Map{{"mean", estimate.mean}, {"low", estimate.low}, {"high", estimate.high}};
  };
  return to_python(Value::Map{{"agent", tuned.agent},
                              {"params", tuned.params},
                              {"tournament", tuned.tournament},
                              {"start", fields_of(tuned.start)},
                              {"best", fields_of(tuned.best)},
                              {"gain", fields_of(tuned.gain)},
                              {"cautions", Value::list_of(tuned.cautions)},
                              {"summary", summary(tuned)}});
}

}  // namespace

void bind_tournaments(nb::module_& module) {
  nb::class_<Job>(module, "Job")
      .def(nb::init<nb::callable, nb::callable, nb::callable>())
      .def("carry_out", &Job::carry_out);

  nb::class_<Results>(module, "Results")
      .def("json", results_json, Unlocked())
      .def_prop_rw(
          "charts", [](const Results& results) { return to_python(results.charts); },
          [](Results& results, nb::handle charts) { results.charts = to_value(charts, "charts"); },
          nb::arg().none())
      .def("summary", nb::overload_cast<const Results&>(summary), Unlocked())
      .def("exploits",
           [](const Results& results) {
             return to_python(Value::List{exploit_fields(results), exploit_summary(results)});
           })
      .def("cautions", cautions)
      .def("verdicts", verdicts_of)
      .def("table", [](const Results& results,
                       const std::string& name) { return to_python(results_table(results, name)); })
      .def(
          "draw",
          [](const Results& results, const fs::path& folder, const Job& job) {
            return draw_report(results, folder, job.stop());
          },
          Unlocked());

  nb::class_<Tuned>(module, "Tuned")
      .def("fields", describe_tuned)
      .def(
          "draw",
          [](const Tuned& tuned, const fs::path& folder, const Job& job) {
            return draw_search(tuned, folder, job.stop());
          },
          Unlocked());

  nb::class_<Solution>(module, "Solution")
      .def("fields",
           [](const Solution& solution) {
             return to_python(
                 Value::List{solution.figures, Value::list_of(solution.cautions), summary(solution)});
           })
      .def("has_iterated", &Solution::has_iterated)
      .def(
          "draw",
          [](const Solution& solution, const fs::path& folder, const Job& job) {
            return draw_convergence(solution, folder, job.stop());
          },
          Unlocked());
  nb::class_<Tournament>(module, "Tournament")
      .def("fields", describe_tournament)
      .def("find_faults", find_faults, Unlocked())
      .def("run", run_job, Unlocked(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
           nb::arg(), nb::arg().none(), nb::arg().none())
      .def(
          "tune",
          [](const Tournament& tournament, Job& job, int threads, const std::optional<fs::path>& out) {
            return tune(tournament, job.options(threads, out));
          },
          Unlocked(), nb::arg(), nb::arg(), nb::arg().none())
      .def("solve", solve_job, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg().none(),
           nb::arg());

  module.def("load", load_source);
  module.def("compare", [](const fs::path& before, const fs::path& after) {
    const Comparison comparison = [&] {
      const Unlock unlocked;
      return compare(before, after);
    }();
    return to_python(Value::List{comparison_fields(comparison), summary(comparison)});
  });
  module.def("open_results", open_results, Unlocked());
  module.def("parse_results", parse_results, Unlocked());
  module.def("working_folder", working_folder);
  module.def("replay", replay_game);
  module.def(
      "export",
      [](const fs::path& folder, const fs::path& out, const std::string& format, const Registry& registry,
         bool trust, Job& job) {
        return export_hands(folder, out,
                            {format, trust ? Trust::kAnyFolder : Trust::kOwnFolders, job.options(0, {})},
                            registry);
      },
      Unlocked());
}

}  // namespace croupier::python
