#include <algorithm>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/run.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/error.h"
#include "croupier/plots/sections/chart_request.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier {
namespace {

// Results that have all their names but no figures, so that charts can be checked before a run.
Results outline_of(const Spec& spec) {
  Results results{.tournament = spec.filled, .measure = spec.measure, .swept = spec.swept};
  for (const Entrant& entrant : spec.variants.front().entrants) results.agents.push_back(entrant.name);
  for (const Variant& variant : spec.variants) {
    VariantResult& outline =
        results.variants.emplace_back(VariantResult{variant.name, variant.group, variant.values});
    Standing& standing = outline.standings.emplace_back();
    for (const Metric& metric : variant.metrics) {
      (metric.of == Metric::Of::kGame ? outline.metrics : standing.metrics)
          .push_back({.name = metric.name, .rate = metric.kind == Metric::Kind::kRate});
    }
  }
  return results;
}

}  // namespace

void detail::check_charts(const Spec& spec) {
  if (!spec.charts.is_null()) plots::read_charts(spec.charts, outline_of(spec));
}

// `charts` is the last key of the stored file. Only that part is parsed, because the whole file may exceed
// the limits on tournament files.
Value detail::stored_charts(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / files::kTournament;
  const std::string text =
      std::filesystem::is_regular_file(path) ? read_file(path, std::size_t{1} << 30) : "";
  const std::size_t start = text.rfind("\ncharts:");
  if (start == std::string::npos) return {};
  const std::string lines_before(
      std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(start), '\n'), '\n');
  try {
    return field_or_null(parse_yaml(path.string(), lines_before + text.substr(start)), "charts");
  } catch (const InputError& error) {
    // The results must still open. Drawing these charts is refused, with this cause.
    return at_place(error.cause(), error.place());
  }
}

Value charts_in(const std::filesystem::path& file) {
  const Value document = TournamentFile::read(file).document;
  const Value* charts = document.is_map() ? document.find("charts") : nullptr;
  if (charts == nullptr || charts->is_null()) throw InputError(file.string(), "this file has no `charts`");
  return *charts;
}

}  // namespace croupier
