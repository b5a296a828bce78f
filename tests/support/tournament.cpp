#include "croupier/tests/support/tournament.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "croupier/api/croupier.h"
#include "croupier/tests/support/coin.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/runner.h"
#include "croupier/tournaments/spec/yaml.h"
#include "croupier/tournaments/stats/analysis.h"

namespace croupier::test {

Registry& registry() {
  static Registry registry = [] {
    Registry all = built_ins();
    add_coin(all);
    return all;
  }();
  return registry;
}

Spec spec_of(const std::string& yaml, const std::vector<Override>& overrides, Purpose purpose) {
  return read_spec({parse_yaml("t.yaml", yaml), "t", "."}, overrides, registry(), purpose);
}

std::string refusal_of(const std::string& yaml, const std::vector<Override>& overrides) {
  try {
    spec_of(yaml, overrides);
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

Results results_of(const std::string& yaml, int threads) {
  return run_spec(spec_of(yaml), {.threads = threads}).results;
}

VariantResult play(const std::string& yaml) { return results_of(yaml).variants.at(0); }

namespace {

Ledger quick_ledger_of(const Spec& spec) {
  Ledger ledger = empty_ledger(spec);
  Dispatcher dispatcher(spec, ledger, 1);
  run_workers(spec, dispatcher, {});
  dispatcher.rethrow();
  return ledger;
}

}  // namespace

Results quick_results_of(const Spec& spec) { return analyze(spec, quick_ledger_of(spec)); }

StoredRun quick_stored_run_of(const Spec& spec) {
  const Ledger ledger = quick_ledger_of(spec);
  const Results results = analyze(spec, ledger);
  return {results, folds_from_json("folds.json", folds_to_json(spec, ledger, results))};
}

const Standing& standing_of(const VariantResult& variant, std::string_view agent) {
  return variant.standings.at(std::ranges::find(variant.standings, agent, &Standing::agent) -
                              variant.standings.begin());
}

const MetricSummary& metric_of(const std::vector<MetricSummary>& metrics, std::string_view name) {
  return metrics.at(std::ranges::find(metrics, name, &MetricSummary::name) - metrics.begin());
}

void expect_reference(const Estimate& estimate, double reference, double reference_error) {
  const double error = (estimate.high - estimate.low) / 2 / 1.96;
  EXPECT_NEAR(estimate.mean, reference, 4 * std::hypot(error, reference_error));
}

}  // namespace croupier::test
