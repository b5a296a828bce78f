#include "croupier/plots/sections/chart_request.h"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "croupier/engine/support/fields.h"
#include "croupier/framework/error.h"
#include "croupier/framework/measure.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/plots/draw/canvas.h"
#include "croupier/plots/page/labels.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

using Along = ChartRequest::Along;

constexpr std::size_t kMostOwnCharts = 50;

// Returns null for a key that is missing or empty.
const Value* given(const Value& map, const char* key) {
  const Value* value = map.find(key);
  return value != nullptr && !value->is_null() ? value : nullptr;
}

const Value::List& two_of(const Value& value, const char* example) {
  if (!value.is_list() || value.list().size() != 2)
    throw InputError(value.place(), fmt::format("this needs two values, as in {}", example));
  return value.list();
}

std::string read_file_name(const Value& value) {
  std::string name = value.text();
  if (name.empty() || name.size() > 100 || name.starts_with('.') || name.find('/') != std::string::npos ||
      has_unseen_characters(name) || printable(name) != name)
    throw InputError(
        value.place(),
        "a chart's name is that of its files, so it must be short, and have no / or leading dot");
  return name;
}

double read_pixels(const Value& value, const char* usual_unit) {
  static const std::map<std::string, double> kUnits{{"cm", kPixelsPerInch / 2.54},
                                                    {"mm", kPixelsPerInch / 25.4},
                                                    {"in", kPixelsPerInch},
                                                    {"pt", kPixelsPerPoint},
                                                    {"px", 1}};
  const auto [number, unit] = read_quantity(value);
  const auto found = kUnits.find(unit.empty() ? usual_unit : unit);
  if (found == kUnits.end())
    throw InputError(value.place(), quote(value.text()) + " needs a unit of cm, mm, in, pt or px");
  return number * found->second;
}

Format read_format(const Value& chart) {
  constexpr double kLongestSide = 2400;
  Format format{.own = true};
  if (const Value* font = given(chart, "font_size")) {
    format.font_size = read_pixels(*font, "pt");
    if (format.font_size < 4 * kPixelsPerPoint || format.font_size > 48 * kPixelsPerPoint)
      throw InputError(font->place(), "a font's size must be from 4 to 48 points");
    format.width *= format.font_size / Format{}.font_size;
  }
  if (const Value* size = given(chart, "size")) {
    format.width = read_pixels(two_of(*size, "[8.5cm, 6cm]")[0], "");
    format.height = read_pixels(size->list()[1], "");
    if (std::min(format.width, *format.height) <= 0 || std::max(format.width, *format.height) > kLongestSide)
      throw InputError(size->place(),
                       "each side of a chart must be above 0 and at most 25in, which is 63.5cm");
  }
  return format;
}

class RequestReader {
 public:
  RequestReader(const Value& chart, const Results& results) : chart_(&chart), results_(&results) {}

  ChartRequest read() {
    check_keys(*chart_, {"name", "title", "x", "y", "agents", "labels", "range", "size", "font_size"}, "key",
               " in a chart");
    const Value* title = given(*chart_, "title");
    request_.caption = {read_file_name(required_field(*chart_, "name", "a chart")),
                        title ? title->text() : "", "", "", read_format(*chart_)};
    read_x();
    read_y();
    read_agents();
    read_range();
    if (const Value* labels = given(*chart_, "labels")) {
      check_keys(*labels, {"x", "y"}, "key", " in `labels`");
      if (const Value* label = given(*labels, "x")) request_.x_label = label->text();
      if (const Value* label = given(*labels, "y")) request_.y_label = label->text();
    }
    make_series();
    check_room();
    return std::move(request_);
  }

 private:
  void read_x() {
    const Value* x = given(*chart_, "x");
    request_.along = Along::kHistogram;
    if (x == nullptr) return;
    const std::vector<std::string> splits = names_under("splits", *results_);
    const auto split =
        std::ranges::find_if(splits, [&](const std::string& name) { return same_name(name, x->text()); });
    // `seat` stands for the split only in a chart that speaks of agents.
    if (split != splits.end() && (*split != "seat" || given(*chart_, "agents") != nullptr)) {
      request_.along = Along::kSplit;
      request_.split = *split;
      return;
    }
    std::vector<std::string> names{"agent", "variant", "seat"};
    for (const VariantResult& variant : results_->variants) {
      for (const Field& field : variant.values) {
        if (std::ranges::count(names, field.name) == 0) names.push_back(field.name);
      }
    }
    names.insert(names.end(), splits.begin(), splits.end());  // One of them may have been misspelled.
    const std::size_t index =
        find_name(x->text(), x->place(), names, "x", "", "a path must be swept, or set by a variant");
    request_.along = static_cast<Along>(std::min(index, static_cast<std::size_t>(Along::kPath)));
    if (request_.along != Along::kPath) return;
    request_.path = dimension_of(*results_, names[index]);
    if (request_.path.levels.size() < 2) throw InputError(x->place(), names[index] + " does not vary");
  }

  // A count of events is both the game's and each agent's. It is the agents' if the chart speaks of agents.
  std::vector<Figure> figures() const {
    using enum Figure::Source;
    std::vector<Figure> all;
    for (const Measure measure : kMeasures | std::views::transform(&MeasureInfo::measure))
      all.push_back({kMeasure, name_of(measure), measure_axis(measure, results_->score_unit)});
    all.push_back({kRating, "rating", {"Rating (Elo points)"}});
    const auto add = [&](Figure::Source source, const std::vector<MetricSummary>& metrics) {
      for (const MetricSummary& metric : metrics) {
        if (std::ranges::count(all, metric.name, &Figure::name) == 0)
          all.push_back({source, metric.name, metric_axis(metric)});
      }
    };
    const bool of_agents = request_.along == Along::kAgent || given(*chart_, "agents") != nullptr;
    for (const VariantResult& variant : results_->variants) {
      if (!of_agents) add(kGameMetric, variant.metrics);
      if (!variant.standings.empty()) add(kAgentMetric, variant.standings.front().metrics);
      add(kGameMetric, variant.metrics);
    }
    return all;
  }

  void read_y() {
    const Value& y = required_field(*chart_, "y", "a chart");
    const std::vector<Figure> all = figures();
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Figure::name);
    const Figure& figure = request_.figure =
        all[find_name(y.text(), y.place(), names, "figure", "", "a run with `metrics` measures more")];
    if (request_.along == Along::kHistogram && (!figure.is_metric() || figure.axis.style == Style::kPercent))
      request_.along = results_->variants.size() > 1 || figure.source == Figure::Source::kGameMetric
                           ? Along::kVariant
                           : Along::kAgent;
    for (const MeasureInfo& each : kMeasures) {
      if (figure.name == name_of(each.measure) && !each.always_kept && results_->measure != each.measure)
        throw InputError(y.place(), fmt::format("{0}s are measured only under `rank_by: {0}`", figure.name));
    }
    if (figure.source == Figure::Source::kRating &&
        results_->agents.size() + results_->disqualified.size() < 2)
      throw InputError(y.place(), "ratings need at least two agents");
    if (request_.along == Along::kSeat && figure.name != name_of(Measure::kWinRate) &&
        figure.name != name_of(Measure::kScore))
      throw InputError(y.place(), "only `win_rate` and `score` are measured for each seat");
    if (request_.along == Along::kSplit && figure.name != name_of(results_->measure))
      throw InputError(y.place(), fmt::format("a split has only the tournament's measure, which is `{}`",
                                              name_of(results_->measure)));
    if (request_.along == Along::kAgent && figure.source == Figure::Source::kGameMetric)
      throw InputError(y.place(), figure.name + " is a metric of the game, and not of each agent");
  }

  void read_agents() {
    Figure& figure = request_.figure;
    const Value* chosen = given(*chart_, "agents");
    if (figure.source == Figure::Source::kGameMetric || request_.along == Along::kSeat) {
      if (chosen != nullptr)
        throw InputError(chosen->place(), "this chart is of the whole table, so it takes no `agents`");
      return;
    }
    figure.agents = results_->agents;
    if (chosen == nullptr || one_or_list(*chosen).empty()) return;
    std::vector<std::string> known = results_->agents;
    for (const Disqualification& dropped : results_->disqualified) known.push_back(dropped.agent);
    figure.agents.clear();
    for (const Value& name : one_or_list(*chosen))
      figure.agents.push_back(known[find_name(name.text(), name.place(), known, "agent")]);
  }

  void read_range() {
    const Value* range = given(*chart_, "range");
    if (range == nullptr) return;
    const auto read_end = [&](const Value& end) {
      const bool is_time = request_.figure.name == kDuration && !read_quantity(end).second.empty();
      return is_time ? to_seconds(read_duration(end)) : read_number(end);
    };
    const Range ends{read_end(two_of(*range, "[50%, 70%]")[0]), read_end(range->list()[1])};
    const double size = std::max(std::abs(ends.low), std::abs(ends.high));
    if (!drawable(size) || ends.high - ends.low <= std::max(size * 1e-7, 1e-12))
      throw InputError(range->place(), "a range goes from the lower value to the higher one");
    if (request_.figure.axis.style == Style::kPercent && ends.high > 2)
      throw InputError(range->place(), "a rate lies between 0 and 1, so write its range with % signs");
    request_.figure.axis.fixed = ends;
  }

  // What tells the variant from the others, apart from what runs along the x axis.
  std::string rest_of(const VariantResult& variant) const {
    if (request_.along == Along::kVariant || results_->variants.size() == 1) return {};
    if (request_.along != Along::kPath) return variant.name;
    const auto is_other = [&](const Field& field) {
      return field.name != request_.path.path && std::ranges::count(results_->swept, field.name) == 0;
    };
    const auto sets_more = [&](const VariantResult& any) {
      return std::ranges::any_of(any.values, is_other);
    };
    std::vector<std::string> parts;
    if (std::ranges::any_of(results_->variants, sets_more)) parts.push_back(variant.group);
    for (const Field& field : variant.values) {
      if (field.name != request_.path.path && !is_other(field))
        parts.push_back(field.name + " = " + field.value.show());
    }
    return join(parts, ", ");
  }

  void make_series() {
    const std::vector<std::string> agents =
        request_.along == Along::kAgent ? std::vector<std::string>{""} : request_.figure.agents;
    std::vector<ChartRequest::Series>& all = request_.series;
    for (const std::string& agent : agents) {
      for (const VariantResult& variant : results_->variants) {
        const std::string rest = rest_of(variant);
        const std::string label = rest.empty() ? agent : agents.size() == 1 ? rest : agent + ", " + rest;
        const auto known = std::ranges::find(all, label, &ChartRequest::Series::label);
        (known == all.end() ? all.emplace_back(ChartRequest::Series{label, agent}) : *known)
            .variants.push_back(&variant);
        if (all.size() <= kMostSeries) continue;
        throw InputError(chart_->place(),
                         fmt::format("this chart would need more than {} colors; choose fewer `agents`, or "
                                     "set `x: agent` or `x: variant`",
                                     kMostSeries));
      }
    }
  }

  void check_room() const {
    std::vector<Key> legend;
    for (const ChartRequest::Series& series : request_.series) legend.push_back({series.label, kNeutral});
    if (legend.size() == 1) legend.clear();
    const Canvas canvas(request_.caption, legend);
    if (canvas.has_room(request_.x_label.value_or("")) && canvas.has_room(request_.y_label.value_or("")))
      return;
    throw InputError(
        given(*chart_, "size") ? given(*chart_, "size")->place() : chart_->place(),
        "the text would leave no room for the data; make the chart larger, or its `font_size` smaller");
  }

  const Value* chart_;
  const Results* results_;
  ChartRequest request_;
};

}  // namespace

std::vector<ChartRequest> read_charts(const Value& charts, const Results& results) {
  if (!charts.is_null() && !charts.is_list() && !charts.is_map())
    throw InputError(charts.place(), "`charts` must be a list of charts: " + charts.text());
  std::vector<ChartRequest> requests;
  for (const Value& chart : one_or_list(charts)) {
    if (requests.size() == kMostOwnCharts)
      throw InputError(chart.place(), fmt::format("this is over the limit of {} charts", kMostOwnCharts));
    ChartRequest request = RequestReader(chart, results).read();
    if (std::ranges::any_of(requests,
                            [&](const auto& other) { return other.caption.name == request.caption.name; }))
      throw InputError(chart.find("name")->place(), "another chart already has this name");
    requests.push_back(std::move(request));
  }
  return requests;
}

}  // namespace croupier::plots
