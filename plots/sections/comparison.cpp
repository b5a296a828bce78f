#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/plots/draw/heat_map.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/figure.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/plots/sections/sweep.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostSlices = 6;
constexpr std::size_t kMostColumns = 6;  // Of figures in one table.

Caption caption_of(const Results& results, const Figure& figure, const std::string& by, std::string note) {
  const auto share = [](const VariantResult& v) { return v.games > 0 ? 1.0 * v.unfinished / v.games : 0; };
  const VariantResult& worst = *std::ranges::max_element(results.variants, {}, share);
  const bool partial = figure.is_metric() && worst.unfinished > 0;
  if (figure.source == Figure::Source::kFirstSeat)
    note += " The edge is the seat's result less the average of all seats.";
  const bool own = figure.source == Figure::Source::kAgentMetric;
  return {(own ? "variants-agents-" : "variants-") + slug(figure.name),
          fmt::format("{}, by {}", title_of(figure.name), by), std::move(note),
          partial ? fmt::format("Left out: up to {}.", unfinished_share(worst)) : ""};
}

void add_bars(Report& report, const Figure& figure) {
  const Results& results = report.results;
  IntervalChart chart{
      .caption = caption_of(results, figure, "variant", fmt::format("Means, with {}.", intervals(results))),
      .axis = figure.axis,
      .bars = figure.source != Figure::Source::kFirstSeat,
      .reference = figure.source == Figure::Source::kFirstSeat ? 0 : kUnknown,
      .order = "Variants, in the table's order",
      .legend = report.palette.legend(figure.agents)};
  for (const VariantResult& variant : results.variants) {
    IntervalRow& row = chart.rows.emplace_back(IntervalRow{variant.name});
    if (figure.is_metric() && variant.unfinished > 0) row.label += " (" + unfinished_share(variant) + ")";
    for (const std::string& agent : figure.agents) {
      row.intervals.push_back({figure.in(variant, agent), report.palette.color(agent)});
    }
  }
  report.page.add(lay_out(chart));
}

void add_lines(Report& report, const Figure& figure, const Sweep& sweep) {
  const Dimension& along = sweep.axes.front();
  LineChart chart{.caption = caption_of(report.results, figure, along.path,
                                        fmt::format("Means, in bands of {}.", intervals(report.results))),
                  .x = along.axis,
                  .legend = report.palette.legend(figure.agents)};
  for (const Slice& slice : sweep.slices) {
    LinePanel& panel = chart.panels.emplace_back(LinePanel{figure.axis});
    if (!slice.label.empty()) panel.y.label += ": " + slice.label;
    for (const std::string& agent : figure.agents) {
      Line& line = panel.lines.emplace_back(Line{report.palette.color(agent)});
      for (const VariantResult* variant : slice.variants) {
        line.points.push_back({along.positions[along.level_of(*variant)], figure.in(*variant, agent)});
      }
      std::ranges::sort(line.points, {}, &Point::x);
    }
  }
  report.page.add(lay_out(std::move(chart)));
}

// A map has room for one agent: the one that the sweep changes, or else the first.
void add_maps(Report& report, const Figure& figure, const Sweep& sweep) {
  const bool upright = sweep.axes[0].levels.size() >= sweep.axes[1].levels.size();
  const Dimension& rows = sweep.axes[upright ? 0 : 1];
  const Dimension& columns = sweep.axes[upright ? 1 : 0];
  const std::string& agent = figure.agents.front();
  Axis colors = figure.axis;  // One range for all slices. It spans the intervals, so that noise stays faint.
  for (const Slice& slice : sweep.slices) {
    for (const VariantResult* variant : slice.variants) colors.range.include(figure.in(*variant, agent));
  }
  for (const Slice& slice : sweep.slices) {
    HeatMap map{caption_of(report.results, figure, "variant", "Means. The table has their intervals."),
                {rows.path, rows.levels},
                {columns.path, columns.levels},
                colors};
    map.caption.title = title_of(figure.name) + (agent.empty() ? "" : " of " + agent);
    if (!slice.label.empty()) map.caption.title += ": " + slice.label;
    for (const VariantResult* variant : slice.variants) {
      const Estimate estimate = figure.in(*variant, agent);
      map.cells.push_back({rows.level_of(*variant), columns.level_of(*variant), estimate.mean,
                           show_mean(estimate, colors.style)});
    }
    report.page.add(lay_out(std::move(map)));
  }
}

void add_charts(Report& report, const std::vector<Figure>& figures) {
  Sweep sweep = sweep_of(report.results);
  const bool maps = sweep.axes.size() == 2;
  const bool lines = sweep.axes.size() == 1 && !sweep.axes.front().positions.empty();
  if ((maps || lines) && sweep.slices.size() > kMostSlices) {
    report.page.note(fmt::format("The charts show the first {} of {} settings of what is not on their axes.",
                                 kMostSlices, sweep.slices.size()));
    sweep.slices.resize(kMostSlices);
  }
  for (const Figure& figure : figures) {
    if (maps) {
      if (!figure.minor) add_maps(report, figure, sweep);
    } else if (lines) {
      add_lines(report, figure, sweep);
    } else {
      add_bars(report, figure);
    }
  }
}

struct Column {
  const Figure* figure = nullptr;
  std::string agent;
};

Html cell_of(const VariantResult& variant, const Column& column) {
  const Figure& figure = *column.figure;
  Html cell = show_estimate(figure.in(variant, column.agent), figure.axis.style);
  const Estimate change = figure.change_in(variant, column.agent);
  if (!drawable(change.mean)) return cell;
  const Html text = show_change(change, difference_style(figure.axis.style));
  return cell + element("small", decides(change) ? element("b", text) : text);
}

Html name_of(const VariantResult& variant) {
  std::vector<std::string> settings;
  for (const Field& field : variant.values) {
    if (variant.name.find(field.name) == std::string::npos)
      settings.push_back(field.name + ": " + field.value.show());
  }
  Html name = variant.name;
  if (!settings.empty()) name += element("small", shorten(join(settings, ", "), 300));
  if (variant.unfinished > 0) name += element("small", unfinished_share(variant), "alert");
  if (variant.forfeits > 0) name += element("small", count_of(variant.forfeits, "forfeit"), "alert");
  return name;
}

// Many columns are split evenly among several tables, so that each fits the page.
void add_tables(Report& report, const std::vector<Figure>& figures) {
  std::vector<Column> columns;
  for (const Figure& figure : figures) {
    if (figure.minor) continue;
    for (const std::string& agent : figure.agents) columns.push_back({&figure, agent});
  }
  std::span<const Column> rest = columns;
  for (std::size_t tables = (columns.size() + kMostColumns - 1) / kMostColumns; tables > 0; --tables) {
    const auto shown = rest.first((rest.size() + tables - 1) / tables);
    rest = rest.subspan(shown.size());
    Table table{{"Variant"}};
    for (const auto& [figure, agent] : shown) {
      table.headings.push_back(figure->axis.label + (figure->agents.size() > 1 ? " of " + agent : ""));
    }
    for (const VariantResult& variant : report.results.variants) {
      auto& row = table.rows.emplace_back(1, name_of(variant));
      for (const Column& column : shown) row.push_back(cell_of(variant, column));
    }
    report.page.add(render(table));
  }
}

}  // namespace

void add_comparison(Report& report) {
  const Results& results = report.results;
  if (results.variants.size() < 2) return;
  const std::vector<Figure> figures = figures_of(results, report.palette);
  if (figures.empty()) return;
  report.page.heading("The variants compared");
  if (results.agents.size() > report.palette.featured().size()) {
    report.page.note(fmt::format("This section shows {} of the {} agents. standings.csv has them all.",
                                 report.palette.featured().size(), results.agents.size()));
  }
  if (const std::string verdict = fairness(results); !verdict.empty()) report.page.add(element("p", verdict));
  add_charts(report, figures);
  report.page.note(fmt::format(
      "Under a figure is its change from the first variant ({}): in points for a rate, and in bold where its "
      "interval leaves out zero. These intervals hold jointly.",
      results.variants.front().name));
  add_tables(report, figures);
}

}  // namespace croupier::plots
