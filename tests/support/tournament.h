// Tournaments from a line of YAML, for tests.
#pragma once

#include <string>
#include <vector>

#include "croupier/framework/registry.h"
#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/stats/run_comparison.h"

namespace croupier::test {

// The built-in games and agents, and the game `coin` of coin.h.
Registry& registry();

// The file is called t.yaml.
Spec spec_of(const std::string& yaml, const std::vector<Override>& overrides = {},
             Purpose purpose = Purpose::kTournament);

// The message that the file is refused with, or "accepted".
std::string refusal_of(const std::string& yaml, const std::vector<Override>& overrides = {});

Results results_of(const std::string& yaml, int threads = 2);

// Its only variant.
VariantResult play(const std::string& yaml);

// Without the timelines and the signature, for tests that play thousands of tournaments.
Results quick_results_of(const Spec& spec);

// The same, with the folds that a results folder would hold.
StoredRun quick_stored_run_of(const Spec& spec);

const Standing& standing_of(const VariantResult& variant, std::string_view agent);
const MetricSummary& metric_of(const std::vector<MetricSummary>& metrics, std::string_view name);

// Expects the estimate within four standard errors of their difference from a reference figure.
void expect_reference(const Estimate& estimate, double reference, double reference_error);

}  // namespace croupier::test
