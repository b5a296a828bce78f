#include "croupier/tournaments/tune/tuner.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/run/cores.h"
#include "croupier/tournaments/run/dispatcher.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/repeats.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/stats/analysis.h"
#include "croupier/tournaments/stats/changes.h"
#include "croupier/tournaments/tune/evolution.h"

namespace croupier {
namespace {

using Point = Evolution::Point;

constexpr double kTestShare = 0.2;      // The share of the budget that goes to the closing comparison.
constexpr double kAveragedShare = 0.3;  // The centers of this last share of the generations are averaged.
constexpr std::int64_t kLeastGenerations = 4;
constexpr std::int64_t kGamesWorthRanking = 500;  // For a candidate. With fewer, there are fewer generations.

// Plays sets of parameters against the rest of the tournament.
class Trials {
 public:
  Trials(const Spec& spec, RunOptions options)
      : spec_(spec.with_fresh_bots()),
        options_(std::move(options)),
        processes_(spec_, options_),
        agent_(spec.variants.front().entrant_named(spec.tuning->agent)),
        seed_(spec.variants.front().seed) {
    Repeats repeats(spec_, options_.stop);
    repeats.compare_with(processes_);
    unrepeatable_ = repeats.agents();
    for (const Match& match : matches_to_tune_on(spec).matches) games_a_round_ += match.rotations;
  }

  std::int64_t games() const { return games_; }
  std::int64_t games_a_round() const { return games_a_round_; }  // A round is one deal of each match.
  // The warnings that `run` would give, for all the games played so far taken together.
  std::vector<std::string> cautions() const {
    const Results all{.variants = {seen_}, .unrepeatable = unrepeatable_};
    std::vector<std::string> found = warnings(all);
    std::ranges::move(variant_warnings(all), std::back_inserter(found));
    return found;
  }

  const Value& starting_params() const { return spec_.variants.front().entrants[agent_].strategy.params; }

  Value params_at(const Point& point) const {
    Value params = starting_params();
    for (std::size_t i = 0; i < point.size(); ++i) {
      const Tuning::Parameter& parameter = spec_.tuning->parameters[i];
      params.set(parameter.name, parameter_value(parameter, number_at(parameter, point[i])));
    }
    return params;
  }

  // Rounded to a thousandth of the range or finer, so that people can read the result.
  static double number_at(const Tuning::Parameter& parameter, double share) {
    const auto [min, max] = parameter.range;
    const int decimals = std::max(0, 3 - static_cast<int>(std::floor(std::log10(max - min))));
    return std::clamp(read_number(fmt::format("{:.{}f}", min + share * (max - min), decimals)), min, max);
  }

  // All the candidates get the same deals, which no earlier call has seen.
  std::vector<Comparable> play(const std::vector<Value>& candidates, std::int64_t rounds) {
    seed_ = detail::scramble(seed_ + 1);
    const Spec trial = spec_of_trial(spec_, describe_trial(seed_, rounds, candidates));
    Ledger ledger = empty_ledger(trial);
    const int threads = thread_count(options_.threads);
    Dispatcher dispatcher(trial, ledger, threads, options_.stop);
    const auto report = [&] {
      if (options_.on_progress)
        options_.on_progress({games_ + dispatcher.progress().games, spec_.tuning->budget});
    };
    run_workers(trial, dispatcher, {threads, &processes_, report});
    dispatcher.rethrow();
    throw_if_raised(options_.stop);
    report();
    games_ += dispatcher.progress().games;

    std::vector<Comparable> measures;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      VariantResult result = analyze_variant(trial, trial.variants[i], ledger[i], false);
      const Standing& own = *find_standing(result, spec_.tuning->agent);
      measures.push_back(comparable_measure(trial.variants[i], ledger[i], agent_, own));
      note_cautions(std::move(result));
    }
    return measures;
  }

 private:
  void note_cautions(VariantResult latest) {
    latest.games += seen_.games;
    latest.unfinished += seen_.unfinished;
    latest.forfeits += seen_.forfeits;
    for (Standing& standing : latest.standings) {
      if (const Standing* before = find_standing(seen_, standing.agent))
        add_causes(before->forfeit_causes, standing);
      for (ForfeitSummary& forfeit : standing.forfeit_causes) forfeit.game.clear();  // It cannot be replayed.
    }
    seen_ = std::move(latest);
  }

  static void add_causes(const std::vector<ForfeitSummary>& earlier, Standing& standing) {
    for (const ForfeitSummary& forfeit : earlier) {
      const auto same = std::ranges::find(standing.forfeit_causes, forfeit.cause, &ForfeitSummary::cause);
      if (same == standing.forfeit_causes.end()) {
        standing.forfeit_causes.push_back(forfeit);
      } else {
        same->count += forfeit.count;
      }
    }
  }

  Spec spec_;
  RunOptions options_;
  Processes processes_;
  std::vector<std::string> unrepeatable_;
  int agent_;
  std::uint64_t seed_;
  std::int64_t games_a_round_ = 0;
  std::int64_t games_ = 0;
  VariantResult seen_;  // The latest trial, with the unfinished games and forfeits of all trials.
};

// Keeps `tuned.params` at the best parameters so far, in case it is stopped.
void search(const Spec& spec, Trials& trials, Tuned& tuned) {
  const std::vector<Tuning::Parameter>& parameters = spec.tuning->parameters;
  const auto dimensions = std::ssize(parameters);
  const int population = 16 + 2 * static_cast<int>(dimensions / 2);
  const auto each = static_cast<std::int64_t>(static_cast<double>(spec.tuning->budget) * (1 - kTestShare)) /
                    (population + 1);
  const std::int64_t generations =
      std::clamp<std::int64_t>(each / kGamesWorthRanking, kLeastGenerations, 30 + 4 * dimensions);
  const std::int64_t rounds = std::max<std::int64_t>(1, each / generations / trials.games_a_round());

  Point start;
  for (const auto& parameter : parameters) {
    start.push_back(std::clamp(
        (parameter.start - parameter.range.min) / (parameter.range.max - parameter.range.min), 0.0, 1.0));
  }
  Evolution evolution(start, Random(spec.variants.front().seed));
  const auto averaged =
      static_cast<std::int64_t>(std::ceil(static_cast<double>(generations) * kAveragedShare));
  Point best(dimensions);
  for (std::int64_t generation = 0; generation < generations; ++generation) {
    std::vector<Value> candidates;
    for (const Point& point : evolution.propose(population)) candidates.push_back(trials.params_at(point));
    candidates.push_back(trials.params_at(evolution.center()));
    const std::vector<Comparable> measures = trials.play(candidates, rounds);

    Tuned::Step& step = tuned.steps.emplace_back(Tuned::Step{trials.games(), measures.back().estimate});
    for (int i = 0; i < dimensions; ++i)
      step.parameters.push_back(Trials::number_at(parameters[i], evolution.center()[i]));
    std::vector<double> values(population);
    for (int k = 0; k < population; ++k)
      values[k] = (tuned.lower_is_better ? -1 : 1) * measures[k].estimate.mean;
    evolution.learn(values);
    tuned.params = trials.params_at(evolution.center());
    for (int i = 0; i < dimensions && generation >= generations - averaged; ++i) {
      best[i] += evolution.center()[i] / static_cast<double>(averaged);
    }
  }
  tuned.params = trials.params_at(best);
}

void test_on_fresh_deals(const Spec& spec, Trials& trials, Tuned& tuned) {
  const std::int64_t rounds =
      std::max<std::int64_t>(1, (spec.tuning->budget - trials.games()) / 2 / trials.games_a_round());
  const std::vector<Comparable> test = trials.play({trials.starting_params(), tuned.params}, rounds);
  tuned.start = test[0].estimate;
  tuned.best = test[1].estimate;
  tuned.gain = change(test[1], test[0], 1 - spec.confidence);
  tuned.test_games = rounds * trials.games_a_round();
}

// The file may have one variant, or a sweep of single values. Those must not override what was found.
void write_in_parameters(Tuned& tuned, int entrant) {
  Value& params = *tuned.tournament.find("agents")->list()[entrant].find("params");
  for (const auto& parameter : tuned.parameters) {
    const std::string path = "agents." + tuned.agent + ".params." + parameter.name;
    const Value& best = *tuned.params.find(parameter.name);
    params.set(parameter.name, best);
    for (Field& variant : tuned.tournament.find("variants")->map()) {
      if (Value* setting = variant.value.find(path)) *setting = best;
    }
    if (Value* axis = tuned.tournament.find("sweep")->find(path)) *axis = Value::List{best};
  }
}

}  // namespace

void check_tunable(const Spec& spec, const std::string& place) {
  if (!spec.tuning) {
    throw InputError(place,
                     "there is no `tune` key; add one such as `tune: {agent: NAME, params: {attack: {from: "
                     "-50, to: 50}}}`");
  }
  if (spec.variants.size() > 1)
    throw InputError(place, "`tune` searches one setup; take out `variants` and `sweep`");
  if (matches_to_tune_on(spec).matches.empty())
    throw InputError(place, "there is nobody to tune against; add another agent");
}

Tuned tune_spec(const Spec& spec, const RunOptions& options) {
  Trials trials(spec, options);
  const GameInfo& info = spec.variants.front().game->info();
  Tuned tuned{.agent = spec.tuning->agent,
              .measure = spec.measure,
              .score_unit = info.score.unit,
              .starting_params = trials.starting_params(),
              .tournament = spec.relocated(),
              .lower_is_better = spec.variants.front().lower_is_better()};
  for (const auto& [name, type, range, start] : spec.tuning->parameters)
    tuned.parameters.push_back({name, type == OptionInfo::Type::kDuration, range.min, range.max});
  try {
    search(spec, trials, tuned);
    test_on_fresh_deals(spec, trials, tuned);
  } catch (const Stopped&) {
    if (tuned.steps.empty()) throw;
    tuned.complete = false;
  }
  write_in_parameters(tuned, spec.variants.front().entrant_named(tuned.agent));
  tuned.cautions = trials.cautions();
  return tuned;
}

}  // namespace croupier
