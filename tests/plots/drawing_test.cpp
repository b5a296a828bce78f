#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "croupier/framework/text.h"
#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/draw/gnuplot.h"
#include "croupier/plots/draw/heat_map.h"
#include "croupier/plots/draw/histogram.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/draw/lettering.h"
#include "croupier/plots/page/html.h"
#include "croupier/plots/page/labels.h"
#include "croupier/tests/support/folder.h"

namespace croupier::plots {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Chart chart_named(const std::string& name, const std::string& label = "row") {
  return lay_out(IntervalChart{.caption = {name, "Title"}, .rows = {{label, {{{0.5, 0.4, 0.6}}}}}});
}

std::vector<std::string> tick_texts(const Scale& scale) {
  std::vector<std::string> texts(scale.ticks.size());
  std::ranges::transform(scale.ticks, texts.begin(), [](const Tick& tick) { return tick.text.at(0); });
  return texts;
}

TEST(Lettering, WrappingKeepsEveryCharacterWithinTheWidth) {
  const std::string name = "闪电快手WWWWWWWWWWWW闪电快手iiiiiiii闪电快手";
  std::string rejoined;
  for (const std::string& line : wrap(name, 9)) {
    EXPECT_LE(display_width(line), 9);
    rejoined += line;
  }
  EXPECT_EQ(rejoined, name);
}

TEST(Lettering, ANameThatIsTooLongKeepsTheWordsThatTellItApart) {
  const auto names = wrap_apart({"The bold one with attack=0.25 of the second generation",
                                 "The bold one with attack=0.5 of the second generation", "Short"},
                                20, 1);
  EXPECT_THAT(names, ElementsAre(ElementsAre(HasSubstr("attack=0.25")), ElementsAre(HasSubstr("attack=0.5")),
                                 ElementsAre("Short")));
}

TEST(Lettering, NamesThatDifferStayDifferentAndFit) {
  const std::vector<std::string> parts{"rules.hand_size=", "3", "30", ", ", "WWWWWWWWWWWW", "闪电", " ", "…"};
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::vector<std::string> stem(1 + random() % 20);
    for (std::string& part : stem) part = parts[random() % parts.size()];
    std::set<std::string> names;
    for (int i = 0; i < 20; ++i) {
      stem[random() % stem.size()] = parts[random() % parts.size()];
      names.insert(join(stem, ""));
    }
    const auto columns = static_cast<int>(8 + random() % 30);
    const auto lines = static_cast<int>(1 + random() % 3);
    const std::vector<Lines> wrapped = wrap_apart({names.begin(), names.end()}, columns, lines);
    ASSERT_EQ(std::set(wrapped.begin(), wrapped.end()).size(), names.size()) << round;
    for (const Lines& name : wrapped) {
      ASSERT_LE(std::ssize(name), lines) << round;
      for (const std::string& line : name) ASSERT_LE(display_width(line), columns) << round;
    }
  }
}

TEST(Labels, AFileNameHoldsOnlySafeCharacters) {
  EXPECT_EQ(slug("False_slaps"), "false-slaps");
  EXPECT_EQ(slug("../../a `b`"), "a-b");
  EXPECT_EQ(slug("闪电"), "metric");
}

TEST(Axis, TicksAreRoundAndARateEndsAtOneHundredPercent) {
  const Scale scale = horizontal_scale({"", Style::kPercent, {0, 1}}, 50);
  EXPECT_THAT(tick_texts(scale), ElementsAre("0%", "20%", "40%", "60%", "80%", "100%"));
  EXPECT_EQ(scale.end, 1);
}

TEST(Axis, AnyRangeGetsDistinctTicks) {
  for (const Range range : {Range{}, {0, 0}, {7, 7}, {0.99541, 0.99544}, {-3e9, 1e17}, {1e6, 1e6 + 3}}) {
    const auto texts = tick_texts(vertical_scale({.range = range}, 5));
    EXPECT_GE(texts.size(), 2) << range.low;
    EXPECT_EQ(std::ranges::adjacent_find(texts), texts.end()) << range.low;
  }
}

TEST(HeatMap, TwoHuesMeetAtZero) {
  const HeatMap map{
      .rows = {"", {"a"}}, .columns = {"", {"b"}}, .colors = {.range = {1, 50}}, .diverging = true};
  EXPECT_THAT(lay_out(map).commands, HasSubstr("set cbrange [-5.4000000000e+01:5.4000000000e+01]"));
}

// The middle and the height of each panel's bars.
std::vector<Rows> bars_of(const MetricSummary& first, const MetricSummary& second) {
  std::vector<Rows> bars = lay_out(Histogram{.panels = {{"a", &first}, {"b", &second}}}).data;
  std::erase_if(bars, [](const Rows& rows) { return rows[0].size() != 4; });
  for (Rows& panel : bars) {
    for (std::vector<double>& bar : panel) bar.resize(2);
  }
  return bars;
}

TEST(Histogram, PanelsShareTheirBins) {
  const MetricSummary twos{
      .histogram = {{0, 2, 1}, {2, 4, 1}, {4, 6, 1}, {6, 8, 0}, {8, 10, 0}, {10, 12, 1}}};
  const MetricSummary fives{.histogram = {{5, 10, 1}, {10, 15, 1}}};
  EXPECT_THAT(bars_of(twos, fives), ElementsAre(Rows{{5, 0.75}, {15, 0.25}}, Rows{{5, 0.5}, {15, 0.5}}));
}

TEST(Histogram, PanelsWhoseStepsFitNoCommonBinKeepTheirOwn) {
  const MetricSummary sevens{.histogram = {{0, 7, 1}, {7, 14, 3}}};
  const MetricSummary nines{.histogram = {{0, 9, 1}, {9, 18, 1}}};
  EXPECT_THAT(bars_of(sevens, nines),
              ElementsAre(Rows{{3.5, 0.25}, {10.5, 0.75}}, Rows{{4.5, 0.5}, {13.5, 0.5}}));
}

TEST(Html, ATablesHeadingsAreNeverCut) {
  const std::string stem(100, 'a');
  EXPECT_THAT(render(Table{{"Variant", stem + "1", stem + "2"}, {{"row", "x", "y"}}}).markup(),
              AllOf(HasSubstr(stem + "1</th>"), HasSubstr("data-heading=\"" + stem + "2\"")));
}

TEST(Html, AnImageHoldsItsPictureInBase64) {
  EXPECT_THAT(image("<svg/>!", {.description = "a\"b"}).markup(),
              AllOf(HasSubstr("base64,PHN2Zy8+IQ==\""), HasSubstr("alt=\"a&quot;b\"")));
}

class Drawing : public test::FolderTest {
 protected:
  void TearDown() override {
    setenv("PATH", path_.c_str(), 1);
    test::FolderTest::TearDown();
  }

  void replace_gnuplot_with(const std::string& commands) const {
    write("bin/gnuplot", "#!/bin/sh\n" + commands + "\n");
    fs::permissions(folder() / "bin/gnuplot", fs::perms::owner_all);
    setenv("PATH", (folder() / "bin").c_str(), 1);
  }

  void draw(const std::string& name, const std::string& plots = "plots") const {
    Drafts drafts;
    draw_gallery({chart_named(name)}, folder() / plots, drafts);
    drafts.commit();
  }

 private:
  std::string path_ = std::getenv("PATH");
};

TEST_F(Drawing, NamesAppearAsTyped) {
  const std::vector<std::pair<std::string, std::string>> names{{"greedy_v2", "greedy_v2"},
                                                               {"Bob's", "Bob's"},
                                                               {"'lead", "'lead"},
                                                               {"<b>", "&lt;b>"},
                                                               {"50%", "50%"},
                                                               {"`whoami`", "`whoami`"},
                                                               {"a\"b", "a\"b"},
                                                               {"闪电", "闪电"},
                                                               {"@x {y} #;$z\\", "@x {y} #;$z\\"},
                                                               {"]]>", "]]\u200B>"},
                                                               {"two\nrows", "two rows"},
                                                               {"\\U+0041", "\\U\u200B+0041"}};
  IntervalChart chart{.caption = {"names", "Title"}};
  for (const auto& name : names) chart.rows.push_back({name.first, {{{1, 0, 2}}}});
  const std::string svg = draw_svgs({lay_out(chart)}).front();
  for (const auto& name : names) EXPECT_THAT(svg, HasSubstr(">" + name.second + "<"));
}

TEST_F(Drawing, AScriptAloneRedrawsItsPictures) {
  draw("a");
  write("elsewhere/a.gp", read("plots/a.gp"));
  run_gnuplot({"a.gp"}, folder() / "elsewhere");
  EXPECT_EQ(read("elsewhere/a.svg"), read("plots/a.svg"));
  EXPECT_THAT(read("elsewhere/a.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(Drawing, StaleChartsGoAndOtherFilesStay) {
  draw("old");
  write("plots/copy.gp", read("plots/old.gp"));
  write("plots/notes.svg", "mine");
  draw_alone(chart_named(""), folder() / "plots/replay");
  draw("new");
  EXPECT_THAT(files_in("plots"), ElementsAre("copy.gp", "new.gp", "new.png", "new.svg", "notes.svg",
                                             "replay.gp", "replay.png", "replay.svg"));
}

TEST_F(Drawing, AUsersFileKeepsItsName) {
  write("plots/a.png", "mine");
  draw("a");
  draw("a");
  EXPECT_THAT(files_in("plots"), ElementsAre("a-2.gp", "a-2.png", "a-2.svg", "a.png"));
  EXPECT_THROW(draw_alone(chart_named(""), folder() / "plots/a"), std::runtime_error);
  EXPECT_EQ(read("plots/a.png"), "mine");
}

TEST_F(Drawing, AScriptFoundInTheFolderIsNeverRun) {
  draw("a");
  const std::string script = read("plots/a.gp");
  write("plots/a.gp", script + "set print " + literal((folder() / "ran").string()) + "; print 1\n");
  draw("a");
  EXPECT_FALSE(exists("ran"));
  EXPECT_EQ(read("plots/a.gp"), script);
}

TEST_F(Drawing, NothingIsWrittenThroughALink) {
  draw("a");
  write("target/file", "mine");
  fs::remove(folder() / "plots/a.svg");
  fs::create_symlink(folder() / "target/file", folder() / "plots/a.svg");
  draw("a");
  fs::create_directory_symlink(folder() / "target", folder() / "linked");
  EXPECT_THROW(draw("a", "linked"), std::runtime_error);
  EXPECT_THAT(files_in("target"), ElementsAre("file"));
  EXPECT_EQ(read("target/file"), "mine");
}

TEST_F(Drawing, AStemIsNeverTakenForACommand) {
  draw_alone(chart_named(""), folder() / "|echo `x` 1.5");
  EXPECT_THAT(files_in(""), ElementsAre("|echo `x` 1.5.gp", "|echo `x` 1.5.png", "|echo `x` 1.5.svg"));
}

TEST_F(Drawing, AMissingGnuplotIsNamed) {
  setenv("PATH", folder().c_str(), 1);
  EXPECT_THAT([&] { draw("a"); }, ThrowsMessage<std::runtime_error>(HasSubstr("gnuplot is not installed")));
}

TEST_F(Drawing, AFailingGnuplotIsQuotedAndTheOldChartsStay) {
  draw("old");
  replace_gnuplot_with("echo 'no such terminal' >&2; exit 3");
  EXPECT_THAT([&] { draw("new"); }, ThrowsMessage<std::runtime_error>(HasSubstr("3: no such terminal")));
  EXPECT_THAT(files_in("plots"), ElementsAre("old.gp", "old.png", "old.svg"));
}

TEST_F(Drawing, AGnuplotThatDrawsNothingHasFailed) {
  replace_gnuplot_with("exit 0");
  EXPECT_THAT([&] { draw("a"); }, ThrowsMessage<std::runtime_error>(HasSubstr("unfinished")));
}

TEST_F(Drawing, ManyRowsLoseTheirNames) {
  IntervalChart chart{.caption = {"a", "Title"}, .rows = {kMostNamedRows + 1, {"somebody", {{{1, 0, 2}}}}}};
  EXPECT_THAT(draw_svgs({lay_out(chart)}).front(), AllOf(HasSubstr("Rank"), Not(HasSubstr("somebody"))));
}

}  // namespace
}  // namespace croupier::plots
