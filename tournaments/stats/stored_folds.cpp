#include "croupier/tournaments/stats/stored_folds.h"

#include <algorithm>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier {
namespace {

std::string hash_of_deals(const Variant& variant, const VariantTally& tally, const std::string& agent) {
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    const Match& match = variant.matches[i];
    if (tally.matches[i].deals > 0 && (agent.empty() || match.side_of(variant.entrant_named(agent))))
      return in_hex(detail::scramble(detail::scramble(variant.seed) + match.key));
  }
  return {};
}

}  // namespace

std::string folds_to_json(const Spec& spec, const Ledger& ledger, const Results& results) {
  std::string lines;
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    const Variant& variant = spec.variants[i];
    for (Comparable& figure : comparables_of(variant, ledger[i], results.variants[i])) {
      if (figure.shifts.empty() && figure.per_score == 0) continue;
      std::ranges::transform(figure.shifts, figure.shifts.begin(), rounded_for_storage);
      lines += lines.empty() ? "\n" : ",\n";
      lines += to_json(Value::Map{{"variant", variant.name},
                                  {"agent", figure.agent},
                                  {"figure", figure.name},
                                  {"deals", hash_of_deals(variant, ledger[i], figure.agent)},
                                  {"mean", rounded_for_storage(figure.estimate.mean)},
                                  {"one_deal", rounded_for_storage(figure.one_deal)},
                                  {"per_score", figure.per_score},
                                  {"shifts", Value::list_of(figure.shifts)}});
    }
  }
  return "{\"figures\": [" + lines + "\n]}\n";
}

FoldsOfRun folds_from_json(const std::string& place, std::string_view text) {
  FoldsOfRun folds;
  const auto read = [&](const Value& item) {
    const auto field = [&](const char* name) { return required_field(item, name, "a figure"); };
    Comparable figure{field("agent").text(), field("figure").text(), {read_number(field("mean"))}};
    figure.one_deal = read_number(field("one_deal"));
    figure.per_score = read_number(field("per_score"));
    const Value shifts = field("shifts");
    std::ranges::transform(shifts.list(), std::back_inserter(figure.shifts), read_number);
    if (!figure.shifts.empty() && figure.shifts.size() != Folds::kCount)
      throw InputError("", "a figure has the wrong number of folds");
    folds[{field("variant").text(), figure.agent, figure.name}] = {field("deals").text(), figure};
  };
  try {
    parse_json(place, text, {{"figures", read}});
  } catch (const InputError& error) {
    throw InputError(place, "this file is damaged: " + error.cause());
  }
  return folds;
}

}  // namespace croupier
