#include <fmt/format.h>

#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier::plots {

void add_mix(Report& report, const VariantResult& variant) {
  const std::string news = news_of_mix(variant);
  if (news.empty()) return;
  IntervalChart chart{
      .caption = {"mix", "The Nash mix", fmt::format("With {}, by resampling.", intervals(report.results))},
      .axis = {"Share of the mix (%)", Style::kPercent}};
  Table table{{"Agent", "Share", "Lead over the mix"}};
  for (const MixRow& row : variant.mix) {
    chart.rows.push_back({row.agent, {{row.share, report.palette.color(row.agent)}}});
    table.rows.push_back({report.name(row.agent), show_estimate(row.share, Style::kPercent),
                          show_against_mix(report.results, variant, row)});
  }
  report.page.heading("The mix");
  report.page.add(element("p", news));
  report.page.add(lay_out(chart));
  report.page.add(render(table));
}

}  // namespace croupier::plots
