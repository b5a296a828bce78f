#include "croupier/plots/draw/histogram.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "croupier/framework/support/text.h"

namespace croupier::plots {
namespace {

// Bins of one width, which start at its multiples, as the stored ones do.
class SharedBins {
 public:
  // Each panel's own bins must fit into the shared ones without being split.
  explicit SharedBins(const std::vector<HistogramPanel>& panels) {
    constexpr double kMostBins = 100;
    std::vector<double> widths;
    for (const HistogramPanel& panel : panels) {
      const std::vector<Bin>& bins = panel.metric->histogram;
      whole_ = whole_ && panel.metric->whole;
      if (bins.empty() || !(bins.front().high > bins.front().low)) continue;
      span_.include(bins.front().low);
      span_.include(bins.back().high);
      widths.push_back(bins.front().high - bins.front().low);
    }
    if (widths.empty() || span_.empty()) return;
    const double widest = std::ranges::max(widths);
    const auto divides = [&](double own) { return std::abs(std::remainder(width_ / own, 1)) < 1e-3; };
    double multiple = std::ceil((span_.high - span_.low) / kMostBins / widest);
    for (int tries = 0; tries == 0 || (tries < 100 && !std::ranges::all_of(widths, divides)); ++tries)
      width_ = widest * multiple++;
  }

  bool whole() const { return whole_; }
  double width() const { return width_; }

  // A row for each bin: its middle, its share of the values, and the share that a model expects.
  Rows shares_of(const MetricSummary& metric) const {
    std::map<double, std::pair<double, double>> counts;
    double total = 0;
    for (const Bin& bin : metric.histogram) {
      auto& [count, expected] = counts[std::floor((bin.low + bin.high) / 2 / width_)];
      count += static_cast<double>(bin.count);
      expected += bin.expected.value_or(kUnknown);
      total += static_cast<double>(bin.count);
    }
    Rows rows;
    // A bin of whole values from 3 up to 4 holds only 3, so its bar is centered there.
    for (const auto& [index, sums] : counts)
      rows.push_back({(index + 0.5) * width_ - (whole_ ? 0.5 : 0), sums.first / total, sums.second / total});
    return rows;
  }

 private:
  Range span_;
  double width_ = 1;
  bool whole_ = true;
};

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
    for (const std::vector<double>& bin : shares.emplace_back(bins.shares_of(*metric))) {
      chart.x.range.include(Estimate{bin[0], bin[0] - bins.width() / 2, bin[0] + bins.width() / 2});
      y.range.include(Estimate{bin[1], bin[2]});
    }
    if (chart.overlaid_label) legend.push_back({label, color});
    content.push_back(fmt::format("{}: values from {} to {}", label, show_number(metric->min, chart.x.style),
                                  show_number(metric->max, chart.x.style)));
  }
  Canvas canvas(chart.caption, legend);
  if (chart.overlaid_label) canvas.panel(chart.x, y, kLoneLines);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (chart.overlaid_label) {
      plot_outline(canvas, shares[i], bins.width(), chart.panels[i].color);
      continue;
    }
    y.label = chart.panels[i].label;
    canvas.panel(chart.x, y, shares.size() == 1 ? kLoneLines : 5);
    plot_bars(canvas, shares[i], bins.width(), chart.panels[i]);
  }
  return canvas.finish(join(content, "; "));
}

}  // namespace croupier::plots
