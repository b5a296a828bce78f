// The API, called as a user's program would call it.
#include <future>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/api/croupier.h"
#include "croupier/engine/support/json.h"
#include "croupier/tests/support/folder.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/results_json.h"

namespace croupier::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

using Api = FolderTest;

constexpr const char* kDuel = "{game: uno, games: 200, agents: [greedy, random]}";

Tournament with_bot(int games) {
  return load(Source::text(fmt::format(
      "{{game: uno, games: {}, agents: [greedy, {{type: external, params: {{command: [python3, {}]}}}}]}}",
      games, to_json(CROUPIER_SOURCE "/tournaments/examples/bot.py"))));
}

TEST_F(Api, AFileATextAndAValueGiveTheSameTournament) {
  write("duel.yaml", kDuel);
  const Value map = Value::Map{{"game", "uno"}, {"games", 200}, {"agents", Value::List{"greedy", "random"}}};
  const Tournament from_file = load(Source::file(folder() / "duel.yaml"));
  EXPECT_EQ(load(Source::text(kDuel, "duel")).document(), from_file.document());
  EXPECT_EQ(load(Source::value(map, "duel")).document(), from_file.document());
  EXPECT_THAT(from_file.agents(), ElementsAre("greedy", "random"));
  EXPECT_EQ(from_file.games(), 200);
  EXPECT_EQ(from_file.default_folder(), "results/duel");
}

TEST_F(Api, AGamesNameStandsForItsExampleAndCanBeChanged) {
  const Tournament war = load(Source::game("war").set("rules.max_turns", "77"));
  EXPECT_EQ(war.game(), "war");
  EXPECT_EQ(*war.document().find("rules")->find("max_turns"), Value(77));
  EXPECT_THAT([] { load(Source::game("coin"), registry()); },
              ThrowsMessage<InputError>(HasSubstr("coin has no example")));
}

TEST_F(Api, AnErrorInAValueNamesItsPath) {
  const Value map =
      Value::Map{{"game", "uno"}, {"agents", Value::List{"greedy", Value::Map{{"type", "gredy"}}}}};
  EXPECT_THAT([&] { load(Source::value(map)); },
              ThrowsMessage<InputError>(testing::StartsWith("tournament: agents.2.type: ")));
}

TEST_F(Api, AStoppedRunResumesToTheResultsOfAnUnbrokenOne) {
  const Tournament tournament = load(Source::text(kDuel).set("games", "3e5"));
  StopFlag stop;
  const auto stop_once_begun = [&](const Progress& progress) {
    if (progress.games > 0) stop.raise();
  };
  const auto stopped =
      run(tournament, {.threads = 1, .out = folder(), .on_progress = stop_once_begun, .stop = &stop});
  ASSERT_FALSE(stopped.results.complete);
  EXPECT_GT(stopped.games, 0);
  EXPECT_THAT(cautions(stopped.results), ElementsAre(HasSubstr("interrupted")));

  Progress last;
  const auto resumed = run(tournament, {.out = folder(),
                                        .start = Start::kResume,
                                        .on_progress = [&](const Progress& progress) { last = progress; }});
  EXPECT_EQ(stopped.games + resumed.games, 300'000);
  EXPECT_EQ(last.games, 300'000);
  EXPECT_EQ(last.total, 300'000);
  EXPECT_EQ(results_to_json(open_results(folder())), results_to_json(run(tournament).results));
}

TEST_F(Api, ARunThatIsStoppedBeforeItBeginsChangesNothing) {
  StopFlag stop;
  stop.raise();
  EXPECT_THROW(run(load(Source::text(kDuel)), {.out = folder(), .stop = &stop}), Stopped);
  EXPECT_THAT(files_in("."), testing::IsEmpty());
}

TEST_F(Api, OptionsThatCannotWorkAreRefused) {
  EXPECT_THROW(run(load(Source::text(kDuel)), {.start = Start::kResume}), InputError);
  EXPECT_THROW(run(load(Source::text(kDuel)), {.threads = -1}), InputError);
  EXPECT_EQ(summary(Results{}), "No game was played.\n");
}

TEST_F(Api, TheHostsLocaleDoesNotReachTheCharts) {
  struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  run(load(Source::text(kDuel)), {.out = folder()});
  draw_report(folder());
  const std::string script = read("plots/win-rates.gp");
  const std::locale before = std::locale::global({std::locale(), new DecimalComma});
  draw_report(folder());
  std::locale::global(before);
  EXPECT_EQ(read("plots/win-rates.gp"), script);
}

TEST_F(Api, StoppingOneRunLeavesAnotherInTheSameProcessAlone) {
  const Tournament tournament = with_bot(60);
  const std::string alone = results_to_json(run(tournament).results);

  // The first run begins the second, and is stopped while that one is under way.
  StopFlag stop;
  std::future<std::string> second;
  const auto run_second = [&] {
    return results_to_json(
        run(tournament, {.threads = 2, .on_progress = [&](const Progress&) { stop.raise(); }}).results);
  };
  const auto begin_second = [&](const Progress& progress) {
    if (progress.games > 0 && !second.valid()) second = std::async(std::launch::async, run_second);
  };
  EXPECT_FALSE(run(with_bot(100'000'000), {.threads = 2, .on_progress = begin_second, .stop = &stop})
                   .results.complete);
  EXPECT_EQ(second.get(), alone);
}

TEST_F(Api, AnExceptionFromACallbackEndsTheRun) {
  const auto object = [](const Progress& progress) {
    if (progress.games > 0) throw std::out_of_range("enough");
  };
  EXPECT_THROW(run(load(Source::text(kDuel).set("games", "1e12")), {.on_progress = object}),
               std::out_of_range);
}

TEST_F(Api, AFailureNamesAGameThatFailsAgainInItsReplay) {
  const Source source =
      Source::text("{game: coin, agents: [random, {type: namer, params: {fault: throws}}]}");
  try {
    run(load(source, registry()), {.out = folder()});
    FAIL();
  } catch (const GameFailure& failure) {
    const StoredGame game(folder(), failure.game(), registry());
    EXPECT_THAT([&] { game.replay(); }, ThrowsMessage<std::runtime_error>(HasSubstr("out of ideas")));
  }
}

TEST_F(Api, AStoredRunIsReportedAndReplayed) {
  const Results results = run(load(Source::text(kDuel)), {.out = folder()}).results;
  EXPECT_THAT(summary(results), HasSubstr("uno: 200 games in 1 match"));
  EXPECT_EQ(draw_report(folder()), folder() / "report.html");
  EXPECT_THAT(read("report.html"), HasSubstr("greedy"));

  const MetricSummary& turns = metric_of(results.variants[0].metrics, "turns");
  const StoredGame game(folder(), turns.max_game);
  Value last_play;
  const Replay replay = game.replay({.on_event = [&](const TraceEntry& event) {
    if (event.event == "plays") last_play = game.describe(event);
  }});
  EXPECT_EQ(*replay.end.find("metrics")->find("turns"), Value(turns.max));
  EXPECT_EQ(*last_play.find("seat"), replay.end.find("winners")->list().at(0));
  EXPECT_TRUE(std::filesystem::exists(game.draw(replay)));
}

TEST_F(Api, SolvesAgentsAndHands) {
  const Tournament poker = load(Source::text("{game: video_poker, agents: [stand_pat, ismcts]}"));
  const Solution solution = solve(poker);
  EXPECT_THAT(solution.figures.show(), HasSubstr("agent: stand_pat, return: 0.33"));
  EXPECT_THAT(solution.cautions, ElementsAre(HasSubstr("ismcts has no exact figures")));
  const Value variant =
      solve_hand(poker, Value::List{"AS", "KS", "QS", "JS", "10S"}).figures.find("variants")->list().at(0);
  EXPECT_EQ(variant.find("holds")->list().size(), 32);
  EXPECT_THROW(solve(load(Source::text(kDuel))), InputError);
}

TEST_F(Api, ATunedTournamentCanBeLoaded) {
  const Source source = Source::text(
      "{game: coin, agents: [namer, random], tune: {agent: namer, budget: 1e5, params: {strength: {from: 1, "
      "to: 9}}}}");
  const Tuned tuned = tune(load(source, registry()), {.out = folder()});
  EXPECT_THAT(summary(tuned), HasSubstr("Tuning improved namer"));
  EXPECT_THAT(tuned.tournament.show(), HasSubstr("strength: 9"));
  EXPECT_EQ(load(Source::file(folder() / kTunedFile), registry()).document(),
            load(Source::value(tuned.tournament), registry()).document());
}

TEST_F(Api, ALoneVariantDoesNotOverrideTheTunedParameter) {
  for (const char* change :
       {"variants: {Only: {agents.namer.params.strength: 2}}", "sweep: {agents.namer.params.strength: [2]}",
        "variants: {Only: {agents.namer.params: {strength: 2}}}"}) {
    const Source source =
        Source::text(std::string("{game: coin, agents: [namer, random], tune: {agent: namer, budget: 1e5, "
                                 "params: {strength: {from: 1, to: 9}}}, ") +
                     change + "}");
    const std::string tuned = tune(load(source, registry()), {}).tournament.show();
    EXPECT_THAT(tuned, HasSubstr("strength: 9")) << change;
    EXPECT_THAT(tuned, testing::Not(testing::ContainsRegex("strength: .?2"))) << change;
  }
}

TEST_F(Api, AStoppedSearchKeepsItsBestSoFarBesideAFinishedOne) {
  const Tournament tournament = load(
      Source::text(kDuel).set("tune", "{agent: greedy, budget: 20000, params: {attack: {from: -9, to: 9}}}"));
  const std::string finished = read(tune(tournament, {.out = folder()}).file.filename());
  StopFlag stop;
  const auto stop_halfway = [&](const Progress& progress) {
    if (progress.games > progress.total / 2) stop.raise();
  };
  const Tuned stopped = tune(tournament, {.out = folder(), .on_progress = stop_halfway, .stop = &stop});
  EXPECT_FALSE(stopped.complete);
  EXPECT_NE(stopped.params, stopped.starting_params);
  EXPECT_THAT(summary(stopped), testing::HasSubstr("untested"));
  EXPECT_NO_THROW(load(Source::file(folder() / "unfinished/tuned.yaml")));
  EXPECT_EQ(read("tuned.yaml"), finished);
}

TEST_F(Api, TheGameSuiteSaysWhichChecksItHadToSkip) {
  const SuiteResult coin = run_game_suite(load(Source::text("{game: coin, agents: [random]}"), registry()));
  EXPECT_EQ(coin.games, 200);
  EXPECT_THAT(coin.skipped, ElementsAre(HasSubstr("no `cards()`"), HasSubstr("no `imagine`")));
  EXPECT_THAT(run_game_suite(load(Source::game("video_poker"))).skipped, testing::IsEmpty());
}

TEST_F(Api, TriesEachBot) {
  const std::vector<BotTrial> trials = try_bots(with_bot(2));
  ASSERT_EQ(trials.size(), 1);
  EXPECT_EQ(trials[0].fault, std::nullopt);
}

}  // namespace
}  // namespace croupier::test
