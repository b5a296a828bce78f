#include "croupier/plots/draw/histogram.h"

#include <fmt/format.h>

#include "croupier/framework/names.h"

namespace croupier::plots {
namespace {

// A bin of whole values from 3 up to 4 holds only 3, so its bar is centered there.
double shift(const MetricSummary& metric) { return metric.whole ? 0.5 : 0; }

void add_panel(Canvas& canvas, const Axis& x, const HistogramPanel& panel, double height) {
  const MetricSummary& metric = *panel.metric;
  double total = 0;
  for (const Bin& bin : metric.histogram) total += static_cast<double>(bin.count);
  Axis y{panel.label, Style::kPercent, {0, 0}};
  Rows bars;
  Rows model;
  for (const Bin& bin : metric.histogram) {
    const double middle = (bin.low + bin.high) / 2 - shift(metric);
    const double half = (bin.high - bin.low) * 0.46;
    const double share = static_cast<double>(bin.count) / total;
    const double expected = bin.expected.value_or(kUnknown) / total;
    if (bin.count > 0) bars.push_back({middle, share, middle - half, middle + half});
    model.push_back({middle, expected});
    y.range.include(share);
    y.range.include(expected);
  }
  canvas.panel(x, y, height);
  canvas.plot(
      std::move(bars),
      fmt::format(R"(using 1:2:3:4:(0):2 with boxxyerror fillstyle solid noborder linecolor rgb "{}")",
                  panel.color));
  canvas.plot(std::move(model),
              fmt::format(R"(using 1:2 with lines linewidth 1.6 linecolor rgb "{}")", kInk));
  canvas.mark_x(metric.mean.mean);
}

}  // namespace

Chart lay_out(Histogram chart) {
  std::vector<std::string> content;
  for (const HistogramPanel& panel : chart.panels) {
    const MetricSummary& metric = *panel.metric;
    chart.x.whole = metric.whole;
    chart.x.range.include(metric.mean.mean);
    for (const Bin& bin : metric.histogram) {
      chart.x.range.include(bin.low - shift(metric));
      chart.x.range.include(bin.high - shift(metric));
    }
    content.push_back(fmt::format("{}: values from {} to {}", panel.label,
                                  show_number(metric.min, chart.x.style),
                                  show_number(metric.max, chart.x.style)));
  }
  Canvas canvas(chart.caption);
  for (const HistogramPanel& panel : chart.panels) {
    add_panel(canvas, chart.x, panel, chart.panels.size() == 1 ? 180 : 85);
  }
  canvas.x_label();
  return canvas.finish(join(content, "; "));
}

}  // namespace croupier::plots
