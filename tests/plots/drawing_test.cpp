#include <algorithm>
#include <cstdlib>

#include <gmock/gmock.h>

#include "croupier/framework/support/text.h"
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
  for (const std::string& line : wrap(name, 9, 99)) {
    EXPECT_LE(display_width(line), 9);
    rejoined += line;
  }
  EXPECT_EQ(rejoined, name);
}

TEST(Lettering, TextPastTheLastLineLosesItsMiddle) {
  EXPECT_THAT(wrap("alpha bravo charlie delta", 10, 2), ElementsAre("alpha", "bravo…elta"));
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

TEST(Histogram, PanelsShareTheirBins) {
  const MetricSummary twos{
      .histogram = {{0, 2, 1}, {2, 4, 1}, {4, 6, 1}, {6, 8, 0}, {8, 10, 0}, {10, 12, 1}}};
  const MetricSummary fives{.histogram = {{5, 10, 1}, {10, 15, 1}}};
  const Chart chart = lay_out(Histogram{.panels = {{"a", &twos}, {"b", &fives}}});
  std::vector<Rows> bars;
  std::ranges::copy_if(chart.data, std::back_inserter(bars),
                       [](const Rows& rows) { return rows[0].size() == 4; });
  const auto bar = [](double middle, double share) {
    return ElementsAre(middle, share, testing::_, testing::_);
  };
  EXPECT_THAT(bars,
              ElementsAre(ElementsAre(bar(5, 0.75), bar(15, 0.25)), ElementsAre(bar(5, 0.5), bar(15, 0.5))));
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

  void draw(const std::string& name) const { draw_gallery({chart_named(name)}, folder() / "plots"); }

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
  const std::string svg = draw_gallery({lay_out(chart)}, folder()).front();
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
  EXPECT_THROW(draw_gallery({chart_named("a")}, folder() / "linked"), std::runtime_error);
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
  EXPECT_THAT(draw_gallery({lay_out(chart)}, folder()).front(),
              AllOf(HasSubstr("Rank"), Not(HasSubstr("somebody"))));
}

}  // namespace
}  // namespace croupier::plots
