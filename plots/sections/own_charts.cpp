#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/histogram.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/chart_request.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

class OwnChart {
 public:
  OwnChart(const ChartRequest& request, const Palette& palette) : request_(&request), palette_(&palette) {
    values_.label = request.y_label.value_or(values_.label);
    if (!values_.fixed || request.along == ChartRequest::Along::kHistogram) return;
    for (const Series& series : request.series) {
      for (const auto& [name, estimate] : dots_of(series)) {
        if (estimate.mean < values_.fixed->low || estimate.mean > values_.fixed->high)
          caption_.warning = "Some values lie outside the range.";
      }
    }
  }

  Chart lay_out_whole() const {
    if (request_->along == ChartRequest::Along::kHistogram) return histogram();
    return request_->along == ChartRequest::Along::kPath && !request_->path.positions.empty() ? lines()
                                                                                              : dots();
  }

 private:
  using Series = ChartRequest::Series;

  // An agent keeps its color from the report, if every series is an agent that has one.
  Color color_of(const Series& series) const {
    const auto is_agent = [&](const Series& one) {
      return one.label == one.agent && palette_->features(one.agent);
    };
    return std::ranges::all_of(request_->series, is_agent) ? palette_->color(series.agent)
                                                           : series_color(&series - request_->series.data());
  }

  std::vector<Key> legend() const {
    std::vector<Key> keys;
    for (const Series& series : request_->series) keys.push_back({series.label, color_of(series)});
    return keys.size() > 1 ? keys : std::vector<Key>{};
  }

  Chart histogram() const {
    static const MetricSummary kNoSamples;
    Histogram chart{caption_, request_->figure.axis};
    chart.x.label = request_->x_label.value_or(chart.x.label);
    const std::string share = request_->y_label.value_or("Share (%)");
    const bool lone = request_->series.size() == 1;
    if (request_->figure.source == Figure::Source::kGameMetric) chart.counted = "games";
    if (!lone) chart.overlaid_label = share;
    for (const Series& series : request_->series) {
      const MetricSummary* metric =
          find_metric(*series.variants.front(), series.agent, request_->figure.name);
      chart.panels.push_back({lone ? share : series.label, metric ? metric : &kNoSamples, color_of(series)});
    }
    return lay_out(std::move(chart));
  }

  Chart lines() const {
    const Dimension& path = request_->path;
    LineChart chart{.caption = caption_, .x = path.axis, .panels = {{values_}}, .legend = legend()};
    chart.x.label = request_->x_label.value_or(chart.x.label);
    for (const Series& series : request_->series) {
      Line& line = chart.panels.front().lines.emplace_back(Line{color_of(series)});
      for (const VariantResult* variant : series.variants)
        line.points.push_back(
            {path.positions[path.level_of(*variant)], request_->figure.in(*variant, series.agent)});
      std::ranges::sort(line.points, {}, &Point::x);
    }
    return lay_out(std::move(chart));
  }

  // The series' estimates, each with its name on the x axis.
  std::vector<std::pair<std::string, Estimate>> dots_of(const Series& series) const {
    using enum ChartRequest::Along;
    const Figure& figure = request_->figure;
    std::vector<std::pair<std::string, Estimate>> dots;
    for (const VariantResult* variant : series.variants) {
      if (request_->along == kAgent) {
        for (const std::string& agent : figure.agents) dots.emplace_back(agent, figure.in(*variant, agent));
      } else if (request_->along == kSeat) {
        for (const SeatResult& seat : variant->seats)
          dots.emplace_back(std::to_string(seat.seat),
                            figure.name == name_of(Measure::kScore) ? seat.score : seat.win_rate);
      } else if (request_->along == kSplit) {
        for (const SplitRow& row : rows_of(*variant, series.agent, request_->split))
          dots.emplace_back(row.value, row.measure);
      } else {
        const Dimension& path = request_->path;
        dots.emplace_back(request_->along == kPath ? path.levels[path.level_of(*variant)] : variant->name,
                          figure.in(*variant, series.agent));
      }
    }
    return dots;
  }

  Chart dots() const {
    using enum ChartRequest::Along;
    const std::string usual = request_->along == kSeat   ? "Seat"
                              : request_->along == kPath ? request_->path.path
                                                         : request_->split;
    const std::string label = request_->x_label.value_or(usual);
    const std::string unlabeled = request_->along == kAgent ? "Agents" : "Variants";
    IntervalChart chart{.caption = caption_,
                        .axis = values_,
                        .bars = false,
                        .order = (label.empty() ? unlabeled : label) + ", in the order given",
                        .legend = legend(),
                        .names_label = label};
    for (const Series& series : request_->series) {
      for (const auto& [name, estimate] : dots_of(series)) {
        const auto row = std::ranges::find(chart.rows, name, &IntervalRow::label);
        const bool by_agent = request_->along == kAgent && request_->series.size() == 1 &&
                              std::ranges::all_of(request_->figure.agents, [&](const auto& agent) {
                                return palette_->features(agent);
                              });
        (row == chart.rows.end() ? chart.rows.emplace_back(IntervalRow{name}) : *row)
            .intervals.push_back({estimate, by_agent ? palette_->color(name) : color_of(series)});
      }
    }
    return lay_out(chart);
  }

  const ChartRequest* request_;
  const Palette* palette_;
  Caption caption_ = request_->caption;
  Axis values_ = request_->figure.axis;
};

}  // namespace

void add_own_charts(Report& report, const Results& as_stored) {
  const std::vector<ChartRequest> requests = read_charts(as_stored.charts, as_stored);
  if (requests.empty()) return;
  report.page.heading("Your charts");
  report.page.note(fmt::format("Bars and bands are {}. Each chart is also in plots/, as PDF, SVG and PNG.",
                               intervals(as_stored)));
  for (const ChartRequest& request : requests)
    report.page.add(OwnChart(request, report.palette).lay_out_whole());
}

}  // namespace croupier::plots
