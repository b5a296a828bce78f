// Folders in each released format. Every later version must open them whole, so they are never written anew.
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tests/support/program.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

// `now` may have further fields.
void expect_kept(const Value& before, const Value& now, const std::string& path) {
  if (before.is_map() && now.is_map()) {
    for (const Field& field : before.map()) {
      const Value* kept = now.find(field.name);
      ASSERT_NE(kept, nullptr) << path << "." << field.name;
      expect_kept(field.value, *kept, path + "." + field.name);
    }
  } else if (before.is_list() && now.is_list() && before.list().size() == now.list().size()) {
    for (std::size_t i = 0; i < before.list().size(); ++i)
      expect_kept(before.list()[i], now.list()[i], path + "." + std::to_string(i));
  } else {
    EXPECT_EQ(before.show(), now.show()) << path;
  }
}

// Version 0.3.0 corrected the intervals, the verdicts that follow from them, and the bins of stepped values.
Value without_corrected_figures(Value figures) {
  static const std::set<std::string> kCorrected{"low", "high", "better", "more_games", "caveat", "histogram"};
  if (figures.is_list()) {
    for (Value& item : figures.list()) item = without_corrected_figures(item);
  } else if (figures.is_map()) {
    std::erase_if(figures.map(), [](const Field& field) { return kCorrected.contains(field.name); });
    for (Field& field : figures.map()) field.value = without_corrected_figures(field.value);
  }
  return figures;
}

// Older checkpoints have no scores by seat, so a run that was begun then cannot give these.
Value without_figures_of_seats(Value results) {
  for (Value& variant : results.find("variants")->list()) {
    variant.set("fair", {});
    for (Value& seat : variant.find("seats")->list())
      std::erase_if(seat.map(),
                    [](const Field& field) { return field.name == "score" || field.name == "edge"; });
  }
  return results;
}

class StoredFolder : public ProgramTest, public testing::WithParamInterface<std::string> {
 protected:
  StoredFolder() {
    std::filesystem::copy(CROUPIER_SOURCE "/tests/fixtures/" + GetParam(), folder() / "o",
                          std::filesystem::copy_options::recursive);
    stored_ = json("o/results.json");
  }

  Value json(const std::string& name) const { return parse_json(name, read(name)); }

  std::int64_t games_in(const std::string& name) const {
    std::int64_t games = 0;
    for (const VariantResult& variant : read_results(folder() / name).variants) games += variant.games;
    return games;
  }

  Value stored_;
};

TEST_P(StoredFolder, ResultsAreReadWholeAndReported) {
  expect_kept(stored_, parse_json("", results_to_json(read_results(folder() / "o"))), "results");
  const Finished report = shell("croupier report o");
  EXPECT_EQ(report.status, 0) << report.err;
  EXPECT_THAT(read("o/report.html"), testing::HasSubstr(stored_.find("name")->text()));
}

TEST_P(StoredFolder, TheShortestAndLongestGamesReplayAsTheyWerePlayed) {
  const MetricSummary duration = read_results(folder() / "o").variants.front().metrics.back();
  for (const auto& [game, seconds] :
       {std::pair(duration.min_game, duration.min), {duration.max_game, duration.max}}) {
    const Finished replay = shell("croupier replay o " + game + " --json >events && tail -n 1 events");
    ASSERT_EQ(replay.status, 0) << replay.err;
    EXPECT_EQ(read_number(*parse_json("", replay.out).find("time")), seconds) << game;
  }
}

TEST_P(StoredFolder, ItComparesWithItselfAsUnchanged) {
  const Finished compared = shell("croupier compare o o --json");
  ASSERT_EQ(compared.status, 0) << compared.err;
  const Value changes = *parse_json("", compared.out).find("changes");
  // Pairing needs the folds, and a deal in each of them.
  const bool pairable = exists("o/folds.json") && games_in("o") >= 128;
  EXPECT_EQ(*changes.list().at(0).find("paired"), Value(pairable));
  for (const Value& change : changes.list()) EXPECT_TRUE(change.find("verdict")->is_null()) << change.show();
}

TEST_P(StoredFolder, TheCheckpointResumesWithEveryGameKept) {
  const std::int64_t before = games_in("o");
  const Finished run =
      shell("cp o/tournament.yaml t.yaml && croupier run t.yaml --out o --resume --no-report");
  ASSERT_EQ(run.status, 0) << run.err;
  const Value resumed = json("o/results.json");
  expect_kept(*stored_.find("tournament"), *resumed.find("tournament"), "tournament");
  EXPECT_EQ(*resumed.find("complete"), Value(true));
  EXPECT_GT(before, 0);
  EXPECT_EQ(*json("o/run.json").find("games"), Value(games_in("o") - before));
  if (*stored_.find("complete") == Value(true))
    expect_kept(without_corrected_figures(*stored_.find("variants")), *resumed.find("variants"), "variants");
  if (exists("o/agents"))
    shell("mkdir whole && cp -r o/agents whole");  // Training may change between versions.
  ASSERT_EQ(shell("croupier run t.yaml --out whole --no-report").status, 0);
  const Value whole = json("whole/results.json");
  expect_kept(GetParam() < "version3" ? without_figures_of_seats(whole) : whole, resumed, "results");
}

TEST_P(StoredFolder, TheMeasureCannotBeChangedOnResuming) {
  const Finished run =
      shell("cp o/tournament.yaml t.yaml && croupier run t.yaml --out o --resume --set rank_by=place");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("rank_by was"));
}

INSTANTIATE_TEST_SUITE_P(Released, StoredFolder,
                         testing::Values("version1/uno", "version1/war", "version1/heart_attack",
                                         "version1/video_poker", "version1/interrupted", "version1/paired",
                                         "version2/holdem", "version2/blackjack",
                                         "version2/interrupted_teams", "version2/own_metrics",
                                         "version2/contest", "version3/learned"),
                         [](const auto& name) { return boost::replace_all_copy(name.param, "/", "_"); });

}  // namespace
}  // namespace croupier::test
