// Whatever the names are, each SVG is well formed and shows them as they were written.
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/report.h"
#include "croupier/tests/plots/sample_results.h"
#include "croupier/tests/support/program.h"

namespace croupier::plots {
namespace {

using testing::HasSubstr;

// Prints the text of an SVG file, or of each SVG in a page, with a bar around each line. It leaves out the
// spaces without width that keep gnuplot from reading markup.
constexpr const char* kPrintLines = R"py(import base64, re, sys
from xml.etree import ElementTree
data = open(sys.argv[1], "rb").read()
for svg in map(base64.b64decode, re.findall(b'base64,([^"]*)', data)) if sys.argv[1].endswith("html") else [data]:
    for text in ElementTree.fromstring(svg).findall(".//{*}text"):
        line = (text.findtext("{*}tspan", text.text) or "").replace("\u200b", "")
        sys.stdout.buffer.write(f"¦{line}¦".encode())
)py";

class ChartNames : public test::ProgramTest {
 protected:
  ChartNames() { write("lines.py", kPrintLines); }

  std::string lines_in(const std::string& file) const {
    const test::Finished parsed = shell("python3 lines.py " + file);
    EXPECT_EQ(parsed.err, "") << file;
    return parsed.out;
  }

  // Each is short enough for one line. Digits and what means something to gnuplot or XML are frequent.
  std::vector<std::string> random_names(std::size_t count) {
    static const std::vector<std::string> kParts{"#",   "$",    "\"",  "'",  "`",    "\\", "@", "{", "}",
                                                 ";",   "%",    "&",   "<",  " ",    "0",  "1", "7", "&#x",
                                                 "]]>", "\\U+", "\\n", "%s", "&lt;", "é",  "闪"};
    std::vector<std::string> names(count);
    for (std::string& name : names) {
      for (auto parts = 1 + random_() % 4; parts > 0; --parts)
        name += random_() % 4 == 0 ? std::string(1, static_cast<char>('!' + random_() % 94))
                                   : kParts[random_() % kParts.size()];
      if (name.ends_with(' ')) name += '.';
    }
    return names;
  }

 private:
  std::mt19937 random_{1};
};

TEST_F(ChartNames, RandomNamesAppearAsWrittenInEveryPlace) {
  constexpr std::size_t kRounds = 12;
  std::vector<Chart> charts;
  std::vector<std::vector<std::string>> expected;
  for (std::size_t round = 0; round < kRounds; ++round) {
    const std::vector<std::string> names = expected.emplace_back(random_names(32));
    IntervalChart rows{.caption = {fmt::format("rows{}", round), names[0], names[1], names[2]},
                       .axis = {names[3]}};
    for (std::size_t i = 4; i < names.size(); ++i) {
      if (i < 12) rows.legend.push_back({names[i], kNeutral});
      if (i >= 12) rows.rows.push_back({names[i], {{{1, 0, 2}}}});
    }
    charts.push_back(lay_out(rows));
    LineChart panels{.caption = {fmt::format("panels{}", round)}};
    for (const std::string& name : expected.emplace_back(random_names(1 + round % 4)))
      panels.panels.push_back({{name}});
    charts.push_back(lay_out(panels));
  }
  const std::vector<std::string> svgs = draw_svgs(charts);
  for (std::size_t i = 0; i < svgs.size(); ++i) {
    write("chart.svg", svgs[i]);
    const std::string lines = lines_in("chart.svg");
    for (const std::string& name : expected[i]) EXPECT_THAT(lines, HasSubstr("¦" + name + "¦"));
  }
}

TEST_F(ChartNames, TheReportAndTheLeaderboardShowAgentsAsWritten) {
  std::vector<std::string> names = random_names(4);
  names.insert(names.end(),
               {"Bot #1", "Bet $10", "The greedy one with attack=40", "Greedy agent that has 40 cards"});
  const Results results = samples::results(names);
  write_report(results, folder());
  write_leaderboard(results, folder());
  names.resize(6);
  names.insert(names.end(), {"The greedy one with¦¦attack=40", "Greedy agent that has¦¦40 cards"});
  for (const char* page : {"report.html", "index.html"}) {
    const std::string lines = lines_in(page);
    for (const std::string& name : names) EXPECT_THAT(lines, HasSubstr("¦" + name + "¦")) << page;
  }
}

TEST_F(ChartNames, LegendsPanelsAndMapsKeepLongNamesApart) {
  const auto named = [](const std::string& part) {
    return std::string(90, 'a') + " " + part + " " + std::string(90, 'z');
  };
  write_report(samples::sweep({named("one"), named("two")},
                              {{"a", Value::List{named("one"), named("two")}}, {"b", Value::List{1, 2}}}),
               folder());
  for (const std::string chart : {"variant-1-convergence", "variant-1-win-rates",
                                  "variant-1-agents-reaction-histogram", "variants-turns"})
    EXPECT_THAT(lines_in("plots/" + chart + ".svg"), testing::AllOf(HasSubstr("one"), HasSubstr("two")))
        << chart;
}

}  // namespace
}  // namespace croupier::plots
