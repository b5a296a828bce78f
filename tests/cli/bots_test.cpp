#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/text.h"
#include "croupier/tests/support/program.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Bots : public ProgramTest {
 protected:
  // The folder is an argument so that the bot's processes can be found by it.
  std::string bot(const std::string& name, const std::string& fault, int every = 1,
                  const char* timeout = "20s") const {
    return fmt::format(
        R"({{name: {}, type: external, params: {{timeout: {}, command: [python3, -S, "{}", {}, {}, "{}"]}}}},)",
        name, timeout, CROUPIER_SOURCE "/tests/fixtures/mock_bot.py", fault, every, folder().string());
  }

  Finished play_file(const std::string& keys, const std::string& flags = "--threads 1") const {
    write("t.yaml", "{" + keys + "}");
    return shell("croupier run t.yaml --out o --no-report " + flags);
  }

  VariantResult stored() const { return read_results(folder() / "o").variants.at(0); }
  int starts() const { return std::stoi(shell("wc -l < starts.log").out); }

  // Exactly the games in which it is at fault are forfeited. It has a process for each rotation, and a fresh
  // one after each forfeit but perhaps the last.
  void expect_forfeits(const std::string& fault, const std::string& cause, const std::string& detail,
                       const char* timeout = "20s") {
    const Finished run =
        play_file("game: uno, games: 24, agents: [random, " + bot("B", fault, 6, timeout) + "]");
    ASSERT_EQ(run.status, 0) << run.err;
    const Standing standing = standing_of(stored(), "B");
    ASSERT_EQ(standing.forfeit_causes.size(), 1);
    EXPECT_EQ(standing.forfeit_causes[0].cause, cause);
    EXPECT_THAT(standing.forfeit_causes[0].detail, AllOf(HasSubstr(detail), HasSubstr("about to " + fault)));
    EXPECT_THAT(run.err, HasSubstr(standing.forfeit_causes[0].game));
    EXPECT_EQ(stored().metrics[0].count + standing.forfeits, 24);
    EXPECT_EQ(standing.forfeits, std::stoi(shell("wc -l < faults.log").out));
    EXPECT_LT(standing.forfeits, 12);
    EXPECT_NEAR(starts(), static_cast<double>(standing.forfeits) + 1.5, 0.5);
  }
};

TEST_F(Bots, OneThatCrashesForfeits) { expect_forfeits("crash", "crash", "exited with status 7"); }
TEST_F(Bots, OneThatCrashesWhileItsChildLivesHasCrashed) { expect_forfeits("orphan", "crash", "status 7"); }
TEST_F(Bots, OneThatHangsForfeits) { expect_forfeits("hang", "timeout", "no answer in 1s", "1s"); }
TEST_F(Bots, ALateAnswerForfeitsAndNeverReachesTheNextGame) {
  expect_forfeits("late", "timeout", "no answer in 1s", "1s");
}
TEST_F(Bots, OneThatFloodsItsOutputForfeits) { expect_forfeits("flood", "flood", "more than 65536 bytes"); }
TEST_F(Bots, OneThatAnswersTwiceForfeits) { expect_forfeits("double", "flood", "without being asked"); }
TEST_F(Bots, AnIllegalActionForfeits) {
  expect_forfeits("illegal", "illegal", "\"cheat\", which is not among [");
}
TEST_F(Bots, AnAnswerThatIsNoJsonForfeits) { expect_forfeits("garbage", "malformed", "\"hello\""); }

TEST_F(Bots, AStrayLineAfterAGamesLastAnswerIsReportedToo) {
  const Finished run =
      play_file("game: video_poker, seats: 1, games: 4, agents: [" + bot("B", "logging") + "]");
  EXPECT_THAT(run.err, AllOf(HasSubstr("B forfeited 2 games (flood)"), HasSubstr("use stderr for logs")));
  EXPECT_EQ(shell("croupier check t.yaml --bots").status, 1);
}

TEST_F(Bots, MayWriteAnyAmountToStderr) {
  EXPECT_EQ(play_file("game: uno, games: 4, agents: [random, " + bot("B", "chatty") + "]").status, 0);
  EXPECT_EQ(stored().forfeits, 0);
}

TEST_F(Bots, OneThatCannotStartOrKeepsFailingStopsTheRunAndNothingIsScored) {
  for (const auto& [agent, message] :
       {std::pair<std::string, std::string>{bot("B", "unready"), "no module named torch"},
        {"{name: B, type: external, params: {command: [./nowhere]}}", "cannot run ./nowhere"},
        {"{name: B, type: external, params: {command: [nowhere3]}}", "cannot run nowhere3 from the PATH"},
        {"{name: B, type: external, params: {command: [sleep, 99], startup_timeout: 50ms}}",
         "no answer in 50ms"},
        {bot("B", "illegal"), "forfeited 10 games in a row"}}) {
    const Finished run = play_file("game: uno, agents: [random, " + agent + "]");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, AllOf(HasSubstr("B cannot play"), HasSubstr(message)));
    EXPECT_FALSE(exists("o/results.json"));
  }
}

TEST_F(Bots, OneThatKeepsFailingAgainstItselfIsCaughtTooAndAnEmptyContestFails) {
  const Finished run =
      play_file("game: uno, games: 30, on_bot_failure: disqualify, agents: [" + bot("B", "illegal") + "]");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, AllOf(HasSubstr("10 games in a row"), HasSubstr("no match is left")));
}

TEST_F(Bots, OneProcessForEachRotationPlaysEveryMatchOfEveryGameAndIsToldOnlyItsShare) {
  for (const std::string game :
       {"war, rules: {max_turns: 30}", "heart_attack, rules: {max_flips: 30}", "video_poker", "uno"}) {
    shell("rm -rf o *.log *.jsonl");
    const Finished run = play_file("seed: 987654321, games: 6, game: " + game +
                                   ", agents: [random, {name: R, type: random}, " + bot("B", "spy") + "]");
    shell("cat heard-*.jsonl > heard.jsonl");
    EXPECT_EQ(run.status, 0) << run.err;
    const int rotations = game == "video_poker" ? 1 : 2;
    EXPECT_EQ(starts(), rotations) << game;
    EXPECT_EQ(shell("grep -c '\"type\":\"rules\"' heard.jsonl; grep -c '\"type\":\"end\"' heard.jsonl").out,
              fmt::format("{}\n12\n", rotations))
        << game;
    EXPECT_EQ(shell("grep -cE '987654321|v1m' heard.jsonl").out, "0\n");
  }
  int own_cards = 0;
  Value seat;
  std::istringstream heard(read("heard.jsonl"));
  for (std::string line; std::getline(heard, line);) {
    const Value message = parse_json("", line);
    if (*message.find("type") == Value("start")) seat = *message.find("seat");
    if (message.find("events") == nullptr) continue;
    for (const Value& event : message.find("events")->list()) {
      if (event.find("hand") == nullptr && event.find("event")->text() != "gets") continue;
      EXPECT_EQ(*event.find("seat"), seat) << line;
      ++own_cards;
    }
  }
  EXPECT_GT(own_cards, 12);
}

TEST_F(Bots, ChooseAnAmountAndForfeitIfItIsOutOfRange) {
  ASSERT_EQ(play_file("game: holdem, games: 30, record: decisions, agents: [caller, " +
                      bot("B", "raising", 4) + "]")
                .status,
            0);
  const ForfeitSummary forfeit = standing_of(stored(), "B").forfeit_causes.at(0);
  EXPECT_EQ(forfeit.cause, "illegal");
  EXPECT_THAT(forfeit.detail, HasSubstr("\"201\" is not a whole number from 4 to 200"));
  const Value all_in = parse_json("", shell(R"(grep -m 1 '"action":"raise"' o/decisions.jsonl)").out);
  EXPECT_EQ(all_in.find("amounts")->show(), "{raise: {min: 4, max: 200}}");
  EXPECT_EQ(*all_in.find("amount"), Value(200));
  EXPECT_EQ(all_in.find("score")->show(), *all_in.find("win") == Value(1) ? "200" : "-200");
  const Finished replay = shell("croupier replay o " + all_in.find("game")->text());
  EXPECT_THAT(replay.out, HasSubstr("raises to: amount 200"));
  EXPECT_EQ(replay.err, "");
}

TEST_F(Bots, OneMayPartnerABuiltInAgent) {
  write("in/t.yaml",
        "{game: spades, games: 4, record: decisions, agents: [steady, {name: Mixed, team: [steady, "
        "{type: external, params: {command: [python3, bot.py]}}]}]}");
  const Finished run = shell(R"(cp "$EXAMPLES/bot.py" in && croupier run in/t.yaml --out o --no-report &&
      croupier check o/tournament.yaml --bots && rm in/bot.py && croupier replay o v1m1g2)");
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Bots, AreNotToldOfAStackedDeck) {
  ASSERT_EQ(
      play_file("game: uno, games: 2, rules: {deck: [R1, G2]}, agents: [random, " + bot("B", "spy") + "]")
          .status,
      0);
  EXPECT_THAT(shell("grep '\"type\":\"rules\"' heard-*.jsonl").out, HasSubstr("\"deck\":[]"));
}

TEST_F(Bots, TheCommandIsSoughtOnTheBotsOwnPath) {
  shell(
      "mkdir bin; ln -s \"$(python3 -c 'import sys; print(sys.executable)')\" bin/snake; cp "
      "\"$EXAMPLES/bot.py\" .");
  const auto with = [&](const std::string& program) {
    return play_file("game: uno, games: 2, agents: [random, {type: external, params: {command: [" + program +
                     ", bot.py], env: {PATH: '/nowhere:bin'}}}]");
  };
  EXPECT_EQ(with("snake").status, 0);
  EXPECT_THAT(with("python3").err, HasSubstr("cannot run python3 from its own PATH"));
}

TEST_F(Bots, TheirFolderIsFoundThroughASymbolicLink) {
  write("real/files/t.yaml",
        "{game: uno, games: 2, agents: [random, {type: external, params: {command: [python3, bot.py], dir: "
        "../bots}}]}");
  const Finished run = shell(R"(mkdir real/bots; cp "$EXAMPLES/bot.py" real/bots; ln -s real/files link
      croupier run link/t.yaml --out o --no-report && croupier check o/tournament.yaml --bots)");
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Bots, AForfeitReplaysAsItWasPlayedWithoutTheBot) {
  ASSERT_EQ(play_file("game: uno, games: 40, agents: [random, " + bot("B", "quitter") + "]").status, 0);
  const ForfeitSummary forfeit = standing_of(stored(), "B").forfeit_causes.at(0);
  const int before = starts();
  const Finished replay = shell("croupier replay o " + forfeit.game);
  EXPECT_THAT(replay.out, HasSubstr("Ending: forfeit, crash: " + forfeit.detail));
  EXPECT_EQ(replay.err, "");
  EXPECT_EQ(starts(), before);
}

TEST_F(Bots, AnEditedOneReplaysFromItsRecordedDecisionsOrElseWithWarnings) {
  write("t.yaml",
        "{game: uno, games: 20, agents: [random, {name: B, type: external, params: {command: [python3, "
        "bot.py]}}]}");
  ASSERT_EQ(shell("cp " + shell_word(CROUPIER_SOURCE "/tests/fixtures/mock_bot.py") + R"( bot.py
      sed -i 's/sys.argv\[1\]/"none"/' bot.py
      for kind in games decisions; do croupier run t.yaml --no-report --out $kind --set record=$kind; done)")
                .status,
            0);
  const std::string id = read_results(folder() / "games").variants[0].metrics.back().max_game;
  const Finished played = shell("croupier replay games --json " + id);
  EXPECT_THAT(played.err, AllOf(HasSubstr("B is asked again"), testing::Not(HasSubstr("changed")),
                                testing::Not(HasSubstr("differently"))));

  shell(R"(sed -i 's/"legal"\]\[0\]/"legal"][-1]/' bot.py)");
  const Finished recorded = shell("croupier replay decisions --json " + id);
  EXPECT_TRUE(recorded.out == played.out);
  EXPECT_EQ(recorded.err, "");
  EXPECT_THAT(shell("croupier replay games " + id).err,
              AllOf(HasSubstr("bot.py of the bot B changed"), HasSubstr("not the game that was played")));
  EXPECT_THAT(shell("croupier run t.yaml --no-report --out games --set record=games --games 22 --resume").err,
              HasSubstr("cannot resume, because bot.py of the bot B changed"));
}

TEST_F(Bots, TuneAndReportWarnOfForfeitsAsRunDoes) {
  const std::string keys =
      "game: uno, games: 10, tune: {agent: greedy, budget: 1000, params: {attack: {from: 0, to: 9}}}, "
      "agents: [greedy, " +
      bot("B", "illegal", 20) + "]";
  ASSERT_EQ(play_file(keys, "--games 200").status, 0);
  EXPECT_THAT(shell("croupier report o").err, HasSubstr("B forfeited"));
  EXPECT_THAT(shell("croupier tune t.yaml --no-report").err, HasSubstr("B forfeited"));
}

TEST_F(Bots, TheShippedOneGivesTheSameResultsOnAnyThreadsAndReplays) {
  EXPECT_EQ(shell("for n in 1 3; do croupier run \"$EXAMPLES/uno_bot.yaml\" --games 100 --out $n --threads "
                  "$n --no-report; done && "
                  "cmp 1/results.json 3/results.json && croupier replay 1 v1m1g9 && croupier check "
                  "1/tournament.yaml --bots")
                .status,
            0);
}

TEST_F(Bots, AContestOfFortyFinishesWithoutItsBrokenOnesWhichCheckFindsBeforehand) {
  std::string agents;
  for (int i = 1; i <= 40; ++i)
    agents += bot(fmt::format("b{}", i), i == 7 ? "unready" : i == 23 ? "illegal" : "fine", i == 23 ? 1 : i);
  const Finished run =
      play_file("game: uno, games: 2, on_bot_failure: disqualify, agents: [" + agents + "]", "--threads 2");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.err, AllOf(HasSubstr("b7 was disqualified"), HasSubstr("b23 was disqualified")));
  const VariantResult result = stored();
  EXPECT_EQ(result.standings.size(), 38);
  EXPECT_EQ(result.games, 38 * 37);
  EXPECT_EQ(result.metrics[0].count + result.unfinished, result.games);

  const int before = starts();
  EXPECT_EQ(shell("croupier check t.yaml").status, 0);
  EXPECT_EQ(starts(), before);
  const Finished check = shell("croupier check t.yaml --bots");
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.err,
              AllOf(HasSubstr("b7 failed"), HasSubstr("b23 failed"), testing::Not(HasSubstr("b8"))));
}

TEST_F(Bots, NoChildOrGrandchildOutlivesAKilledCroupier) {
  write("t.yaml", "{game: uno, agents: [random, " + bot("B", "stubborn", 1, "1h") + "]}");
  // In a file, so that the shell's own command line does not match the patterns.
  write("kill.sh", R"(croupier run t.yaml --threads 1 &
      until pgrep -f "sleep.600.* $PWD" > /dev/null; do sleep 0.05; done
      kill -9 $!
      for i in $(seq 200); do pgrep -f "python.* $PWD" > /dev/null || { echo gone; break; }; sleep 0.05; done)");
  const Finished run = shell("bash kill.sh");
  EXPECT_EQ(run.out, "gone\n");
}

TEST_F(Bots, ASweepWhoseOnlyAgentIsDisqualifiedEndsWithAMessage) {
  const Finished run = play_file(
      "game: uno, on_bot_failure: disqualify, sweep: {seed: [1, 2]}, agents: [{type: external, params: "
      "{command: [./none]}}]");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("no match is left to play"));
}

TEST_F(Bots, AVariantsFolderAndTextSurviveInTheStoredFiles) {
  write("v2/.keep", "");
  const Finished run = play_file("game: uno, games: 2, record: games, agents: [random, " + bot("B", "none") +
                                 "], variants: {y: {agents.B.type: external}, x: {agents.B.params.dir: v2, "
                                 "agents.B.params.env.WHO: 小明}}");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(read("o/games.csv"), testing::StartsWith("\uFEFF"));
  EXPECT_THAT(read("o/tournament.yaml"), AllOf(HasSubstr("小明"), HasSubstr((folder() / "v2").string()),
                                               HasSubstr("{agents.B.type: external}")));
  EXPECT_EQ(shell("croupier check o/tournament.yaml --bots").status, 0);
}

TEST_F(Bots, OneThatOnlyAVariantBringsInIsFoundFromTheStoredTournament) {
  shell("cp \"$EXAMPLES/bot.py\" .");
  ASSERT_EQ(play_file("game: uno, games: 2, agents: [random], variants: {X: {}, Y: {agents.random: {type: "
                      "external, params: {command: [python3, bot.py]}}}}")
                .status,
            0);
  EXPECT_EQ(shell("croupier check o/tournament.yaml --bots").status, 0);
}

}  // namespace
}  // namespace croupier::test
