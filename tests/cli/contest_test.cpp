#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tests/support/program.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Contest : public ProgramTest {
 protected:
  static std::string entry(const std::string& name, const std::string& manner,
                           const std::string& limits = "") {
    return fmt::format(
        "  - {{name: \"{}\", type: external, params: {{command: [python3, -S, secret_entry.py, {}], "
        "env: {{TOKEN: hunter2}}, {}}}}}\n",
        name, manner, limits);
  }

  void SetUp() override {
    std::filesystem::copy_file(CROUPIER_SOURCE "/tests/fixtures/entrant.py", folder() / "secret_entry.py");
  }

  Finished play_file(const std::string& text, const std::string& flags) const {
    write("t.yaml", text);
    return shell("croupier run t.yaml --no-report " + flags);
  }

  static Value bot_named(const Value& run, const std::string& name) {
    const Value::List& bots = run.find("bots")->list();
    const auto found =
        std::ranges::find(bots, name, [](const Value& bot) { return bot.find("agent")->text(); });
    return bots.at(found - bots.begin());
  }

  // The page's text, and that of the charts in it.
  std::string published(const std::string& file) const {
    return read(file) + shell("grep -o 'base64,[^\"]*' " + file + " | cut -d, -f2 | base64 -d").out;
  }
};

TEST_F(Contest, TwelveBotsAndALateOneGiveALeaderboardWithoutLeaks) {
  std::string file =
      "name: Spring cup\ngame: uno\ngames: 2\nseed: 918273645\nseating: shuffle\non_bot_failure: "
      "disqualify\nagents:\n";
  for (const char* name : {"Ann", "Bo", "<b>Cy</b>", "闪电", "../up"})
    file += entry(name, "sound", "memory: 100MB");
  file += entry("Chatty", "chatty") + entry("Honest", "honest", "ask_forced: false") +
          entry("Hungry", "hungry", "memory: 100MB") + entry("Slow", "slow", "timeout: 1s") +
          entry("Dawdler", "dawdling", "time_budget: 1s") + entry("Fragile", "fragile") +
          "  - {name: Missing, type: external, params: {command: [./no_such_entry]}}\n";
  // The faults come in each process's second game, and only one thread makes that the same game in every run.
  ASSERT_EQ(play_file(file, "--out o --threads 1").status, 0);
  const Value first_run = parse_json("", read("o/run.json"));

  file += entry("Late", "sound");
  const Finished late = play_file(file, "--out o --threads 1 --resume");
  ASSERT_EQ(late.status, 0) << late.err;
  const Value run = parse_json("", read("o/run.json"));
  EXPECT_EQ(run.find("games")->show(), "22");
  EXPECT_EQ(*run.find("started"), *first_run.find("started"));

  const Results results = read_results(folder() / "o");
  const VariantResult& variant = results.variants.at(0);
  EXPECT_EQ(variant.standings.size(), 12);
  EXPECT_EQ(results.disqualified.at(0).agent, "Missing");
  const std::map<std::string, std::string> causes{
      {"Hungry", "memory"}, {"Slow", "timeout"}, {"Dawdler", "time_budget"}, {"Fragile", "crash"}};
  for (const Standing& standing : variant.standings) {
    const auto cause = causes.find(standing.agent);
    EXPECT_EQ(standing.forfeit_causes.empty() ? "" : standing.forfeit_causes[0].cause,
              cause == causes.end() ? "" : cause->second)
        << standing.agent;
  }

  const auto figure = [&](const Value& facts, const char* bot, const char* name) {
    return read_number(*bot_named(facts, bot).find(name));
  };
  EXPECT_GT(figure(run, "Ann", "answers"), figure(first_run, "Ann", "answers"));
  EXPECT_GE(figure(run, "Dawdler", "max_seconds"), 0.6);
  EXPECT_GE(figure(run, "Slow", "max_seconds"), 1);
  EXPECT_THAT(read("o/logs/Slow.log"), HasSubstr("no answer in 1s"));
  EXPECT_GT(figure(run, "Hungry", "peak_memory"), 100 << 20);
  EXPECT_THAT(figure(run, "Ann", "peak_memory"), AllOf(testing::Gt(1 << 20), testing::Lt(100 << 20)));
  EXPECT_THAT(read("o/results.json"), Not(HasSubstr("peak_memory")));
  EXPECT_THAT(read("o/logs/Fragile.log"), AllOf(HasSubstr("AssertionError"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(read("o/logs/Chatty.log"),
              AllOf(HasSubstr("is left out"), testing::SizeIs(testing::Lt(140'000))));
  EXPECT_TRUE(exists("o/logs/_._up.log"));

  ASSERT_EQ(shell("croupier report o --public site").status, 0);
  EXPECT_THAT(files_in("site"), testing::ElementsAre("index.html"));
  const std::string page = published("site/index.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Spring cup"), HasSubstr("Late"), HasSubstr("Missing"),
                          HasSubstr("time_budget"), HasSubstr("&lt;b&gt;Cy"), HasSubstr("</svg>")));
  ASSERT_EQ(shell("croupier report o").status, 0);
  for (const std::string secret : {"hunter2", "TOKEN", "secret_entry", "no_such_entry", "python3",
                                   "918273645", "private log", "Traceback", "s test-", "v1m"}) {
    EXPECT_THAT(page, Not(HasSubstr(secret)));
    EXPECT_THAT(read("o/report.html"), HasSubstr(secret)) << "the search must be able to find it";
  }
}

TEST_F(Contest, ASweptSeedOrCommandIsNotPublishedAndNoOtherPageIsReplaced) {
  ASSERT_EQ(play_file("game: uno\ngames: 2\nsweep: {seed: [918273645, 7], agents.A.params.env: [{TOKEN: "
                      "hunter2}]}\nagents:\n  - random\n" +
                          entry("A", "sound"),
                      "--out o")
                .status,
            0);
  ASSERT_EQ(shell("croupier report o --public site && croupier report o --public site").status, 0);
  EXPECT_THAT(published("site/index.html"),
              AllOf(HasSubstr("Variant 2"), Not(HasSubstr("918273645")), Not(HasSubstr("hunter2"))));
  write("home/index.html", "mine");
  EXPECT_EQ(shell("croupier report o --public home").status, 2);
  EXPECT_EQ(read("home/index.html"), "mine");
}

TEST_F(Contest, MemoryFromAVariantWithoutALimitIsNotHeldAgainstABot) {
  ASSERT_EQ(play_file("game: uno\nvariants: {Free: {games: 4}, Held: {games: 1, seating: fixed, "
                      "agents.A.params.memory: 100MB}}\n"
                      "agents:\n  - random\n" +
                          entry("A", "hungry"),
                      "--out o --threads 1")
                .status,
            0);
  EXPECT_EQ(read_results(folder() / "o").variants.at(1).forfeits, 0);
}

TEST_F(Contest, ABotsLogShowsUnderCheckAndReplay) {
  ASSERT_EQ(play_file("game: uno\ngames: 2\nagents:\n  - random\n" + entry("A", "sound"), "--out o").status,
            0);
  EXPECT_THAT(read("o/logs/A.log"), HasSubstr("private log: hunter2"));
  for (const char* command : {"croupier check t.yaml --bots", "croupier replay o v1m1g1 --json"})
    EXPECT_THAT(shell(command).err, HasSubstr("[A] private log: hunter2")) << command;
}

TEST_F(Contest, LateEntrantsEndWithTheBytesOfAFreshRun) {
  for (const std::string keys :
       {"record: decisions", "seats: 3, seating: shuffle, metrics: [choices, comeback], rank_by: place",
        "format: gauntlet, sweep: {rules.hand_size: [3, 7]}", "format: one_vs_many, seats: 4"}) {
    const std::string start =
        "{game: uno, games: 300, " + keys + ", agents: [greedy, random, {name: C, type: greedy}";
    shell("rm -rf late fresh");
    ASSERT_EQ(play_file(start + "]}", "--out late").status, 0);
    const std::int64_t before = read_results(folder() / "late").variants.at(0).games;
    ASSERT_EQ(play_file(start + ", expert, {name: E, type: random}]}", "--out late --resume").status, 0)
        << keys;
    ASSERT_EQ(shell("croupier run t.yaml --no-report --out fresh").status, 0);
    EXPECT_EQ(shell("diff -r -x run.json -x previous late fresh").out, "") << keys;
    const Results results = read_results(folder() / "late");
    EXPECT_EQ(read_integer(*parse_json("", read("late/run.json")).find("games")),
              (results.variants[0].games - before) * std::ssize(results.variants));
  }
}

TEST_F(Contest, ALateEntrantIsRefusedWhereAFreshRunWouldDiffer) {
  const auto expect_refused = [&](const std::string& first, const std::string& second,
                                  const std::string& cause) {
    shell("rm -rf o");
    ASSERT_EQ(play_file("game: uno\ngames: 20\n" + first, "--out o").status, 0);
    const std::string results = read("o/results.json");
    shell("echo >> secret_entry.py");
    const Finished refused = play_file("game: uno\ngames: 20\n" + second, "--out o --resume");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_EQ(read("o/results.json"), results);
  };
  const std::string two = "agents:\n  - greedy\n  - random\n";
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {"format: random_tables\nmatches: 3\n" + two, "random tables are drawn anew"},
           {"stop: {decided: true}\n" + two, "under `stop`"},
           {"record: games\nsweep: {seed: [1, 2]}\n" + two, "`record`"},
           {"agents:\n  - greedy\n", "its only agent"},
           {two + entry("A", "sound"), "secret_entry.py of the bot A changed"}})
    expect_refused(keys, keys + "  - expert\n", cause);
  expect_refused(two, "agents:\n  - expert\n  - greedy\n  - random\n", "agents.1.name was");
}

TEST(Shuffle, NoDealRepeatsAndEveryAgentGetsEverySeat) {
  const Spec spec = spec_of(
      "{game: uno, games: 150, seating: shuffle, agents: [greedy, random, expert], sweep: {rules.stacking: "
      "[no, yes]}}");
  std::set<std::string> hands;
  int first_seats = 0;
  for (int game = 0; game < 900; ++game) {
    std::string deal;
    const GameId id{game / 450, game / 150 % 3, game % 150};
    const PlayedGame played = play_again(spec, id, {[&](const TraceEntry& event) {
                                           if (event.event == "is dealt")
                                             deal += Value(event.details()).show();
                                         }});
    hands.insert(deal);
    first_seats += id.match == 0 && played.timeline.agents[0] == "greedy" ? 1 : 0;
  }
  EXPECT_EQ(hands.size(), 900);
  EXPECT_NEAR(first_seats, 150, 35);
}

}  // namespace
}  // namespace croupier::test
