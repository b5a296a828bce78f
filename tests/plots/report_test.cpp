#include "croupier/plots/report.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "croupier/plots/page/palette.h"
#include "croupier/tests/plots/sample_results.h"
#include "croupier/tests/support/folder.h"
#include "croupier/tournaments/results/findings.h"

namespace croupier {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using List = Value::List;

class ReportPage : public test::FolderTest {
 protected:
  std::string page_of(const Results& results) const {
    write_report(results, folder());
    return read("report.html");
  }

  std::string svg(const std::string& chart) const { return read("plots/" + chart + ".svg"); }

  static void expect_in_order(const std::string& page, const std::vector<std::string>& parts) {
    std::size_t at = 0;
    for (const std::string& part : parts) {
      at = page.find(part, at);
      ASSERT_NE(at, std::string::npos) << part;
    }
  }

  const std::vector<std::string> two{"Greedy", "random"};
};

TEST_F(ReportPage, OpensWithTheAnswerAndEndsWithTheCommand) {
  Results results = samples::results(two);
  results.expectations = {{"", "New is better", samples::around(0, 0.1), false}};
  results.variants[0].rating_notes = {"Ratings are approximate."};
  const std::string page = page_of(results);
  expect_in_order(page, {answer(results), "not proven: New is better", ">Standings<", ">Ratings<",
                         "approximate", ">Head to head<", ">6,200<", ">100<", ">3,700<", ">Seats<",
                         ">Convergence<", ">The games<", ">Each agent's metrics<", ">Expectations<", "1.2.3",
                         "rules:\n  jokers: true\nseed: 7\n", "croupier run tournament.yaml"});
  EXPECT_THAT(page, AllOf(Not(HasSubstr("<script")), Not(HasSubstr("http:")), Not(HasSubstr("https:"))));
  for (const std::string chart :
       {"win-rates", "ratings", "head-to-head", "seats", "convergence", "metric-turns", "game-longest",
        "agents-reaction", "agents-reaction-histogram"}) {
    for (const char* extension : {".svg", ".png", ".gp"})
      EXPECT_TRUE(exists("plots/" + chart + extension)) << chart;
  }
}

TEST_F(ReportPage, NamesNeverBecomeMarkupOrOtherYaml) {
  const std::string page = page_of(samples::results({"<marquee>", "a\"b", "no", "007"}));
  EXPECT_THAT(page, Not(HasSubstr("<marquee>")));
  expect_in_order(page,
                  {"&lt;marquee&gt;", "- &quot;a\\&quot;b&quot;", "- &quot;no&quot;", "- &quot;007&quot;"});
}

TEST_F(ReportPage, AGameRankedByScoreChartsScores) {
  Results results = samples::results(two);
  results.measure = Measure::kScore;
  page_of(results);
  EXPECT_THAT(svg("scores"), HasSubstr("Score (points a game)"));
  EXPECT_FALSE(exists("plots/win-rates.svg"));
}

TEST_F(ReportPage, ALoneAgentGetsMetricsFirstAndNoWinRates) {
  expect_in_order(page_of(samples::results({"pickup"})), {">The games<", ">Seats<"});
  for (const std::string chart : {"win-rates", "ratings", "head-to-head", "convergence"}) {
    EXPECT_FALSE(exists("plots/" + chart + ".svg")) << chart;
  }
}

TEST_F(ReportPage, TheUnfinishedShareStandsBesideEveryLength) {
  Results results = samples::sweep({"pickup"}, {}, {"Plain", "Endless"});
  results.variants[1].unfinished = 250;
  expect_in_order(page_of(results),
                  {"class=\"warning\">Endless: 250 of 10,000", ">Each variant<", "Turns (count)",
                   ">2.5% unfinished<", ">The variants compared<", ">2.5% unfinished<"});
  for (const char* chart : {"variants-turns", "variant-2-metric-turns", "variant-2-game-longest"}) {
    EXPECT_THAT(svg(chart), HasSubstr("2.5% unfinished")) << chart;
  }
}

TEST_F(ReportPage, ALargeFieldIsShownByRankAndItsLeadersByName) {
  EXPECT_THAT(page_of(samples::results(samples::numbered("bot", 120))), HasSubstr("pairs.csv has all 7,140"));
  EXPECT_THAT(svg("win-rates-leaders"), AllOf(HasSubstr(">bot10<"), Not(HasSubstr(">bot11<"))));
  EXPECT_THAT(svg("head-to-head"), HasSubstr(">115–120<"));
}

TEST(Palette, AnAgentKeepsItsColorWhateverItsRank) {
  Results results = samples::results({"a", "b", "c"});
  const plots::Palette before(results);
  std::ranges::reverse(results.variants[0].standings);
  EXPECT_EQ(plots::Palette(results).color("a"), before.color("a"));
  EXPECT_NE(before.color("a"), before.color("c"));
}

TEST(Palette, ASweptAgentHasAColorEvenWhenLast) {
  Results results = samples::results(samples::numbered("bot", 20));
  results.swept = {"agents.bot20.params.attack"};
  EXPECT_TRUE(plots::Palette(results).features("bot20"));
  EXPECT_FALSE(plots::Palette(results).features("bot19"));
}

TEST_F(ReportPage, SweptTimesShareOneUnitAndEachGroupGetsAPanel) {
  const std::string page =
      page_of(samples::sweep(two, {{"gap", List{0, "250ms", "0.5s", "1s"}}}, {"Plain", "Party"}));
  EXPECT_THAT(svg("variants-win-rate"), AllOf(HasSubstr(">gap (ms)<"), HasSubstr(">1,000<"),
                                              HasSubstr(": Plain<"), HasSubstr(": Party<")));
  EXPECT_THAT(page, HasSubstr("<b>+2.5 ± 1.0</b>"));
}

TEST_F(ReportPage, SweptWordsGetBars) {
  page_of(samples::sweep({"pickup"}, {{"order", List{"high", "low"}}}));
  EXPECT_THAT(svg("variants-turns"), AllOf(HasSubstr(">order=high<"), HasSubstr(">order=low<")));
}

TEST_F(ReportPage, AThousandVariantsGetAFewMapsAndThePageSaysSo) {
  const List ten{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  const std::string page = page_of(samples::sweep(two, {{"a", ten}, {"b", ten}, {"c", ten}}));
  expect_in_order(page, {"only the first has charts", "first 12 of 1,000", "first 6 of 10", "a=9, b=9, c=9"});
  EXPECT_THAT(svg("variants-win-rate-6"),
              AllOf(HasSubstr("Greedy: a = 5<"), HasSubstr(">b<"), HasSubstr(">c<")));
  EXPECT_FALSE(exists("plots/variants-win-rate-7.svg"));
  EXPECT_FALSE(exists("plots/variant-2-win-rates.svg"));
  EXPECT_EQ(page.find("Convergence"), page.rfind("Convergence"));  // No heading is left without its chart.
}

TEST_F(ReportPage, AClaimThatFailsOnUnfinishedGamesSaysSo) {
  Results results = samples::results(two);
  results.expectations = {{"", "New is better", samples::around(0.2, 0.1), false, 0.25}};
  expect_in_order(page_of(results), {"Expectations", "Not proven", "without the 25"});
}

TEST_F(ReportPage, RatingsAreShownOnlyWhereWinsAreTheMeasure) {
  Results results = samples::results(two);
  EXPECT_THAT(page_of(results), HasSubstr("Elo"));
  results.measure = Measure::kScore;
  EXPECT_THAT(page_of(results), Not(HasSubstr("Elo")));
}

TEST_F(ReportPage, EmptyResultsStillGiveAPage) {
  EXPECT_THAT(page_of({}), HasSubstr("No game was"));
  EXPECT_THAT(page_of({.complete = false, .swept = {"a"}, .variants = {{}, {}}}), HasSubstr("interrupted"));
}

TEST_F(ReportPage, InconsistentResultsStillGiveAPage) {
  Results results = samples::sweep(two, {{"gap", List{1, 2}}});
  results.tournament = "not a map";
  results.agents = {"stranger", "Greedy"};
  results.swept.emplace_back("nowhere");
  for (VariantResult& variant : results.variants) {
    variant.standings[0].win_rate = {};
    variant.standings[0].convergence = {{-5, {}}, {0, {1e308, -1e308, 0}}};
    variant.standings[1].rating = {5, 9, kUnknown};
    variant.pairs = {{"Greedy", "random"}, {"ghost", "random"}, {"random", "random"}};
    variant.metrics[0] = {.name = "../../\xFF", .histogram = {{5, 1, 0}, {kUnknown, 1e300, -3}}};
    variant.timelines = {{"/x", "", {}, {3, kUnknown, 1}, {{1}, {}, {1, 2, 3, 4, 5}}}, {}};
  }
  EXPECT_THAT(page_of(results), HasSubstr("n/a"));
  EXPECT_THAT(files_in(""), testing::ElementsAre("plots", "report.html"));
}

TEST_F(ReportPage, ALongTimelineIsThinnedButKeepsItsPeak) {
  Timeline timeline{.game = "1-9", .agents = {"Greedy"}, .cards = {std::vector(100000, 5)}};
  for (int i = 0; i < 100000; ++i) timeline.seconds.push_back(i);
  timeline.cards[0][54321] = 47;
  write_timeline(samples::results(two), timeline, folder() / "replay");
  EXPECT_THAT(read("replay.svg"), AllOf(HasSubstr("Game 1-9"), HasSubstr("Time (min)")));
  EXPECT_THAT(read("replay.gp"), AllOf(HasSubstr(" 47\n"), testing::SizeIs(testing::Lt(100000))));
}

TEST_F(ReportPage, ASearchHasAPanelForTheMeasureAndForEachParameter) {
  write_search({.agent = "Greedy",
                .parameters = {{"attack"}, {"hold"}},
                .steps = {{1000, samples::around(0.5, 0.1), {0, 1}}, {2000, {0.6}, {3}}}},
               folder() / "search");
  expect_in_order(read("search.svg"), {"Win rate (%)", "attack", "hold", "Games played"});
}

}  // namespace
}  // namespace croupier
