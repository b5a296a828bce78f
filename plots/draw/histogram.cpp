#include "croupier/plots/draw/histogram.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

// It is 0 for a metric without bins.
double stored_width(const MetricSummary& metric) {
  return metric.histogram.empty() ? 0 : metric.histogram.front().high - metric.histogram.front().low;
}

// Bins that start at multiples of their width, as the stored ones do, and never split a stored one.
class SharedBins {
 public:
  explicit SharedBins(const std::vector<HistogramPanel>& panels) {
    constexpr double kMostBins = 100;
    constexpr int kMostTries = 5;  // Still wider bins would hide the shape.
    std::vector<double> widths;
    for (const HistogramPanel& panel : panels) {
      const std::vector<Bin>& bins = panel.metric->histogram;
      whole_ = whole_ && panel.metric->whole;
      if (!(stored_width(*panel.metric) > 0)) continue;
      span_.include(bins.front().low);
      span_.include(bins.back().high);
      widths.push_back(stored_width(*panel.metric));
    }
    if (widths.empty() || span_.empty()) return;
    const double widest = std::ranges::max(widths);
    const auto divides = [&](double own) { return std::abs(std::remainder(width_ / own, 1)) < 1e-3; };
    const double least = std::ceil((span_.high - span_.low) / kMostBins / widest);
    for (int more = 0; more < kMostTries; ++more) {
      width_ = widest * (least + more);
      if (std::ranges::all_of(widths, divides)) return;
    }
    width_ = widest * least;
  }

  bool whole() const { return whole_; }

  // This is the shared width if the metric's own bins fit into that, and otherwise the nearest that they do.
  double width_of(const MetricSummary& metric) const {
    const double own = stored_width(metric);
    return own > 0 ? own * std::round(width_ / own) : width_;
  }

  // A row for each bin: its middle, its share of the values, and the share that a model expects.
  Rows shares_of(const MetricSummary& metric) const {
    std::map<double, std::pair<double, double>> counts;
    const double width = width_of(metric);
    double total = 0;
    for (const Bin& bin : metric.histogram) {
      auto& [count, expected] = counts[std::floor((bin.low + bin.high) / 2 / width)];
      count += static_cast<double>(bin.count);
      expected += bin.expected.value_or(kUnknown);
      total += static_cast<double>(bin.count);
    }
    Rows rows;
    // A bin of whole values from 3 up to 4 holds only 3, so its bar is centered there.
    for (const auto& [index, sums] : counts)
      rows.push_back({(index + 0.5) * width - (whole_ ? 0.5 : 0), sums.first / total, sums.second / total});
    return rows;
  }

 private:
  Range span_;
  double width_ = 1;
  bool whole_ = true;
};

// Says how much lies outside the user's range, in the panel that loses the most.
std::string hidden_share(const Histogram& chart, const std::vector<Rows>& shares) {
  if (!chart.x.fixed) return {};
  double most = 0;
  for (const Rows& bins : shares) {
    double hidden = 0;
    for (const std::vector<double>& bin : bins)
      hidden += bin[0] < chart.x.fixed->low || bin[0] > chart.x.fixed->high ? bin[1] : 0;
    most = std::max(most, hidden);
  }
  if (most == 0) return {};
  const std::string share =
      most < 0.01 ? "Under 1%" : fmt::format("{} {:.0f}%", shares.size() > 1 ? "Up to" : "About", most * 100);
  return fmt::format("{} of the {} lie outside the range.", share, chart.counted);
}

void plot_bars(Canvas& canvas, const Rows& shares, double width, const HistogramPanel& panel) {
  Rows bars;
  Rows model;
  for (const std::vector<double>& bin : shares) {
    if (bin[1] > 0) bars.push_back({bin[0], bin[1], bin[0] - 0.46 * width, bin[0] + 0.46 * width});
    model.push_back({bin[0], bin[2]});
  }
  canvas.plot(
      std::move(bars),
      fmt::format(R"(using 1:2:3:4:(0):2 with boxxyerror fillstyle solid noborder linecolor rgb "{}")",
                  panel.color));
  canvas.plot(std::move(model),
              fmt::format(R"(using 1:2 with lines linewidth 1.6 linecolor rgb "{}")", kInk));
  canvas.mark_x(panel.metric->mean.mean);
}

void plot_outline(Canvas& canvas, const Rows& shares, double width, Color color) {
  if (shares.empty()) return;
  Rows corners{{shares.front()[0] - width / 2, 0}};
  for (const std::vector<double>& bin : shares)
    corners.insert(corners.end(), {{bin[0] - width / 2, bin[1]}, {bin[0] + width / 2, bin[1]}});
  corners.push_back({corners.back()[0], 0});
  canvas.plot(std::move(corners),
              fmt::format(R"(using 1:2 with lines linewidth 1.6 linecolor rgb "{}")", color));
}

}  // namespace

Chart lay_out(Histogram chart) {
  constexpr double kLoneLines = 11;
  const SharedBins bins(chart.panels);
  chart.x.whole = bins.whole();
  Axis y{chart.overlaid_label.value_or(""), Style::kPercent, {0, 0}};
  std::vector<Rows> shares;
  std::vector<Key> legend;
  std::vector<std::string> content;
  for (const auto& [label, metric, color] : chart.panels) {
    const double half = bins.width_of(*metric) / 2;
    for (const std::vector<double>& bin : shares.emplace_back(bins.shares_of(*metric))) {
      chart.x.range.include(Estimate{bin[0], bin[0] - half, bin[0] + half});
      y.range.include(Estimate{bin[1], bin[2]});
    }
    if (chart.overlaid_label) legend.push_back({label, color});
    content.push_back(fmt::format("{}: values from {} to {}", label, show_number(metric->min, chart.x.style),
                                  show_number(metric->max, chart.x.style)));
  }
  chart.caption.warning += hidden_share(chart, shares);
  Canvas canvas(chart.caption, legend);
  if (chart.overlaid_label) canvas.panel(chart.x, y, kLoneLines);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const double width = bins.width_of(*chart.panels[i].metric);
    if (chart.overlaid_label) {
      plot_outline(canvas, shares[i], width, chart.panels[i].color);
      continue;
    }
    y.label = chart.panels[i].label;
    canvas.panel(chart.x, y, shares.size() == 1 ? kLoneLines : 5);
    plot_bars(canvas, shares[i], width, chart.panels[i]);
  }
  return canvas.finish(join(content, "; "));
}

}  // namespace croupier::plots
