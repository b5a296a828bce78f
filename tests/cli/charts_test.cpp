// The figures that a user asks for under `charts`.
#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnCharts : public ProgramTest {
 protected:
  static constexpr const char* kTournament = R"(game: uno
games: 100
agents:
  - {name: Greedy, type: greedy}
  - {name: "An expert with a very long name, 100% sure of itself, version 2", type: expert}
  - {name: 闪电快手的随机策略第三版, type: random}
sweep: {rules.hand_size: [3, 7, 11]}
)";

  struct Word {
    std::string text;
    double left, top, right, bottom;  // In points.
  };

  std::vector<Word> words_of(const std::string& pdf) const {
    const std::string page = shell("pdftotext -bbox " + pdf + " -").out;
    const std::regex box(
        R"re(xMin="([-0-9.]+)" yMin="([-0-9.]+)" xMax="([-0-9.]+)" yMax="([-0-9.]+)">([^<]*)<)re");
    std::vector<Word> words;
    for (auto at = std::sregex_iterator(page.begin(), page.end(), box); at != std::sregex_iterator(); ++at)
      words.push_back({at->str(5), std::stod(at->str(1)), std::stod(at->str(2)), std::stod(at->str(3)),
                       std::stod(at->str(4))});
    return words;
  }

  void expect_no_overlap(const std::string& pdf, double width, double height) const {
    constexpr double kSlack = 1;  // A word's box is a little larger than its letters.
    const std::vector<Word> words = words_of(pdf);
    EXPECT_GT(words.size(), 8) << pdf;
    for (const Word& a : words) {
      EXPECT_TRUE(a.left > -kSlack && a.top > -kSlack && a.right < width + kSlack &&
                  a.bottom < height + kSlack)
          << pdf << " " << a.text;
      for (const Word* b = words.data(); b != &a; ++b) {
        EXPECT_FALSE(std::min(a.right, b->right) - std::max(a.left, b->left) > kSlack &&
                     std::min(a.bottom, b->bottom) - std::max(a.top, b->top) > kSlack)
            << pdf << ": " << a.text << " and " << b->text;
      }
    }
  }
};

TEST_F(OwnCharts, EachKindKeepsItsTextApartAtBothSizes) {
  const std::vector<std::string> kinds{"x: rules.hand_size, y: win_rate",
                                       "x: agent, y: rating",
                                       "x: variant, y: turns",
                                       "x: seat, y: win_rate",
                                       "y: duration",
                                       "y: cards_drawn, agents: [Greedy]"};
  std::string charts = "charts:\n";
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    for (const auto& [name, size] : {std::pair{"small", "8.5cm, 6cm"}, {"wide", "25 cm, 100mm"}})
      charts += fmt::format("  - {{name: {}{}, title: 胜率 `id` 50%_a^b, {}, size: [{}], font_size: 9}}\n",
                            name, i, kinds[i], size);
  }
  write("t.yaml", kTournament + charts);
  ASSERT_EQ(shell("croupier run t.yaml --out o").err, "");
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    expect_no_overlap(fmt::format("o/plots/small{}.pdf", i), 241, 170);
    expect_no_overlap(fmt::format("o/plots/wide{}.pdf", i), 709, 284);
  }
  EXPECT_THAT(shell("pdfinfo o/plots/small0.pdf").out, testing::ContainsRegex("24[01][0-9.]* x 170"));
  EXPECT_THAT(shell("pdftotext o/plots/wide0.pdf -").out,
              AllOf(HasSubstr("胜率 `id` 50%_a^b"), HasSubstr("闪电快手的随机策略第三版")));
  const std::vector<Word> words = words_of("o/plots/small0.pdf");
  const Word& name = words.at(std::ranges::find(words, "Greedy", &Word::text) - words.begin());
  EXPECT_NEAR(name.bottom - name.top, 9 * 1.17, 0.6);  // That is the height of a line of DejaVu Sans.
  EXPECT_THAT(read("o/report.html"), HasSubstr("Your charts"));

  // A script that is given another size lays its chart out anew.
  shell(
      R"(sed 's/^width = [0-9.]*; height = [0-9.]*/width = 600; height = 500/' o/plots/wide0.gp > copy.gp; gnuplot copy.gp)");
  expect_no_overlap("wide0.pdf", 450, 375);
}

TEST_F(OwnCharts, ADozenAgentsKeepTheirNamesAndAHiddenValueIsPointedOut) {
  std::string agents;
  for (int i = 0; i < 12; ++i) agents += fmt::format("{{name: Player{}, type: random}}, ", i);
  write("t.yaml", "{game: uno, games: 2, agents: [" + agents +
                      "], charts: [{name: a, y: win_rate, size: [8.5cm, 6cm], font_size: 9}, "
                      "{name: b, y: score, range: [-2, -1]}]}");
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  expect_no_overlap("o/plots/a.pdf", 241, 170);
  EXPECT_THAT(read("o/plots/a.svg"), HasSubstr("Player11"));
  EXPECT_THAT(read("o/plots/b.svg"), HasSubstr("outside the range"));
  shell("echo '  - [' >> o/tournament.yaml");
  EXPECT_THAT(shell("croupier report o").err, HasSubstr("tournament.yaml:"));
  EXPECT_EQ(shell("croupier report o --charts t.yaml").status, 0);
}

TEST_F(OwnCharts, ASmallChartKeepsItsLabelsApartAndLosesNoText) {
  const std::string title =
      "Larger hands reward skill, and stacking takes some of that reward away again, in games of two";
  const std::string label = "The share of its games that the greedy agent won against a random one";
  write("t.yaml", fmt::format(R"(game: uno
games: 20
agents: [greedy, random]
sweep: {{rules.hand_size: [3, 5, 7], rules.stacking: [false, true]}}
charts:
  - {{name: rows, x: variant, y: win_rate, labels: {{x: House rules}}, size: [8.5cm, 6cm], font_size: 9}}
  - {{name: text, x: rules.hand_size, y: turns, title: "{}", labels: {{y: {}}}, size: [8.5cm, 6cm]}}
)",
                              title, label));
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  const std::string rows = shell("pdftotext o/plots/rows.pdf -").out;
  for (const char* size : {"3", "5", "7"}) {
    for (const char* stacking : {"false", "true"})
      EXPECT_THAT(rows, testing::ContainsRegex(fmt::format("size={},[^\n]*{}", size, stacking)));
  }
  EXPECT_THAT(rows, HasSubstr("House rules"));
  EXPECT_THAT(shell("pdftotext -raw o/plots/text.pdf - | tr '\n' ' '").out,
              AllOf(HasSubstr(title), HasSubstr(label)));
  expect_no_overlap("o/plots/rows.pdf", 241, 170);
  expect_no_overlap("o/plots/text.pdf", 241, 170);
}

TEST_F(OwnCharts, AHistogramSaysHowManyGamesItsRangeHides) {
  write("t.yaml",
        "{game: blackjack, games: 300, agents: [basic], record: games, rules: {rounds: 20}, charts: "
        "[{name: cut, y: duration, range: [0, 89]}, {name: all, y: duration, range: [0, 1000]}]}");
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  const Finished hidden = shell(R"sh(python3 -c 'import csv
print(round(sum(float(row["duration"]) > 89 for row in csv.DictReader(open("o/games.csv"))) / 6), end="")')sh");
  EXPECT_THAT(read("o/plots/cut.svg"), HasSubstr("About " + hidden.out + "% of the games lie outside"));
  EXPECT_THAT(read("o/plots/all.svg"), testing::Not(HasSubstr("outside")));
}

TEST_F(OwnCharts, TheyAreNoPartOfTheTournamentAndCanBeDrawnLater) {
  write("plain.yaml", "{name: T, game: uno, games: 50, agents: [greedy, random]}");
  write("t.yaml",
        "{name: T, game: uno, games: 50, agents: [greedy, random], charts: [{name: seats, y: score, labels: "
        "{y: Mine}}]}");
  ASSERT_EQ(shell("croupier run plain.yaml --out o && cp o/results.json before.json").status, 0);
  ASSERT_EQ(shell("croupier report o --charts t.yaml && croupier report o").status, 0);
  EXPECT_THAT(read("o/plots/seats.svg"), HasSubstr("Mine"));
  EXPECT_THAT(read("o/plots/seats-2.svg"), HasSubstr("Win rate by seat"));
  ASSERT_EQ(shell("croupier run t.yaml --out o --resume --no-report && croupier report o").status, 0);
  EXPECT_TRUE(exists("o/plots/seats.pdf") && exists("o/plots/seats.png"));
  EXPECT_EQ(read("o/results.json"), read("before.json"));
}

TEST_F(OwnCharts, OneThatCannotBeDrawnIsRefusedBeforeAnyGame) {
  for (const auto& [chart, cause] : std::vector<std::pair<std::string, std::string>>{
           {"name: a, y: turnz", "did you mean \"turns\""},
           {"name: a, y: turns, x: rules.stacking", "a path must be swept"},
           {"name: a, y: place", "rank_by: place"},
           {"name: a, y: turns, x: agent", "a metric of the game"},
           {"name: a, y: cards_drawn, x: seat", "only `win_rate` and `score`"},
           {"name: a, y: score, agents: [Gredy]", "did you mean \"Greedy\""},
           {"name: a, y: cards_drawn", "more than 8 colors"},
           {"name: a, y: win_rate, range: [50, 70]", "% signs"},
           {"name: a, y: score, range: [2, 1]", "from the lower value"},
           {"name: a, y: score, size: [8, 6]", "needs a unit"},
           {"name: a, y: score, size: [3cm, 2cm]", "no room for the data"},
           {"name: a, y: score, size: [8cm, 6cm], title: " + std::string(900, 'a'), "no room for the data"},
           {"name: a, y: score, labels: {y: " + std::string(900, 'a') + "}", "no room for the data"},
           {"name: ../a, y: score", "no / or leading dot"},
           {"name: a, y: score}, {name: a, y: turns", "already has this name"},
           {"y: score", "needs `name`"}}) {
    write("t.yaml", std::string(kTournament) + "charts: [{" + chart + "}]");
    const Finished refused = shell("croupier run t.yaml --out o");
    EXPECT_EQ(refused.status, 2) << chart;
    EXPECT_THAT(refused.err, AllOf(testing::StartsWith("t.yaml:8:"), HasSubstr(cause)));
    EXPECT_FALSE(exists("o"));
  }
}

TEST_F(OwnCharts, TheReportChoosesAUnitOfTimeAndExplainsALargerTable) {
  write("t.yaml", "{game: uno, games: 30, seats: 3, reaction: 1min, agents: [greedy, random, expert]}");
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  EXPECT_THAT(read("o/report.html"), AllOf(HasSubstr("Duration (min)"), HasSubstr("when a third agent won")));
  EXPECT_THAT(read("o/results.json"), HasSubstr(R"("unit": "s")"));
}

}  // namespace
}  // namespace croupier::test
