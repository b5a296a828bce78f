// The metrics that a tournament adds agree with counts that are made from `replay --json` alone.
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tests/support/program.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

// One game of two sides, as its replay tells it.
struct Story {
  Value::List events;
  Value end;

  static std::string text(const Value& event, const char* field) { return event.find(field)->show(); }
  static int index_of_seat(const Value& event) { return std::stoi(text(event, "seat")) - 1; }

  // `change` says how far an event moves the first side ahead. Events at the same time are one step.
  template <class Change>
  std::pair<int, bool> lead_changes_and_comeback(Change change) const {
    int gap = 0;
    int leader = 0;
    int changes = 0;
    std::optional<int> gap_at_half;
    for (std::size_t i = 0; i < events.size(); ++i) {
      gap += change(events[i]);
      if (i + 1 < events.size() && text(events[i + 1], "time") == text(events[i], "time")) continue;
      changes += gap * leader < 0 ? 1 : 0;
      if (gap != 0) leader = gap > 0 ? 1 : -1;
      if (!gap_at_half && 2 * (i + 1) >= events.size()) gap_at_half = gap;
    }
    const auto has_won = [&](int seat) {
      return std::ranges::count(end.find("winners")->list(), Value(seat)) > 0;
    };
    return {changes, (*gap_at_half < 0 && !has_won(2)) || (*gap_at_half > 0 && !has_won(1))};
  }
};

class UserMetrics : public ProgramTest {
 protected:
  static constexpr int kGames = 30;

  std::vector<Story> play_and_replay(const std::string& keys) {
    write("t.yaml", fmt::format("{{games: {}, {}}}", kGames, keys));
    EXPECT_EQ(shell("croupier run t.yaml --out o --no-report").status, 0);
    result_ = read_results(folder() / "o").variants.at(0);
    std::vector<Story> stories;
    for (int game = 1; game <= kGames; ++game) {
      // Without gnuplot, a replay draws no chart, which would take most of the time.
      std::istringstream lines(
          shell(fmt::format("PATH= {} replay o v1m1g{} --json", CROUPIER_PROGRAM, game)).out);
      Story& story = stories.emplace_back();
      for (std::string line; std::getline(lines, line);) story.events.push_back(parse_json("", line));
      story.end = story.events.at(story.events.size() - 1);
      story.events.pop_back();
    }
    return stories;
  }

  void expect_total(const std::string& agent, const std::string& name, int total) const {
    const MetricSummary* metric = find_metric(result_, agent, name);
    ASSERT_NE(metric, nullptr) << name;
    EXPECT_GT(total, 0) << name;
    EXPECT_NEAR(metric->mean.mean * static_cast<double>(metric->count), total, 1e-5) << agent << " " << name;
  }

  template <class Change>
  void expect_leads(const std::vector<Story>& stories, Change change) const {
    int all_changes = 0;
    int comebacks = 0;
    for (const Story& story : stories) {
      const auto [changes, comeback] = story.lead_changes_and_comeback(change);
      EXPECT_EQ(read_number(*story.end.find("metrics")->find("lead_changes")), changes);
      all_changes += changes;
      comebacks += comeback ? 1 : 0;
    }
    expect_total("", "lead_changes", all_changes);
    expect_total("", "comeback", comebacks);
  }

 private:
  VariantResult result_;
};

std::string metric_that_counts(const Value& event) {
  const std::string verb = Story::text(event, "event");
  if (verb == "plays" && Story::text(event, "card").starts_with("wild")) return "wilds";
  if (verb == "draws" && Story::text(event, "penalty") == "true") return "fines";
  return verb == "turns up" ? verb : "";
}

TEST_F(UserMetrics, UnoCountsEventsAndLeads) {
  const std::vector<Story> stories = play_and_replay(
      "game: uno, agents: [greedy, random], metrics: [lead_changes, comeback, {event: turns up}, "
      "{name: wilds, event: Plays, where: {card: [wild, WILD+4]}}, {name: fines, event: draws, where: "
      "{penalty: yes}}]");
  std::map<std::pair<std::string, std::string>, int> counts;
  for (const Story& story : stories) {
    for (const Value& event : story.events) {
      const std::string name = metric_that_counts(event);
      if (name.empty()) continue;
      ++counts[{"", name}];
      if (!event.find("agent")->is_null()) ++counts[{Story::text(event, "agent"), name}];
    }
  }
  EXPECT_EQ(counts.size(), 7);
  for (const auto& [whose, count] : counts) expect_total(whose.first, whose.second, count);
  expect_leads(stories, [](const Value& event) {
    const std::string verb = Story::text(event, "event");
    const int shed = verb == "plays" ? 1 : verb == "gets" ? -1 : 0;
    return shed != 0 && Story::index_of_seat(event) == 1 ? -shed : shed;
  });
}

bool has_choice_in_spades(const std::vector<std::string>& hand, const std::vector<std::string>& played) {
  const std::size_t in_trick = played.size() % 4;
  const bool broken = std::ranges::any_of(played, [](const std::string& card) { return card[1] == 'S'; });
  const auto wanted = std::ranges::count_if(hand, [&](const std::string& card) {
    return in_trick > 0 ? card[1] == played[played.size() - in_trick][1] : broken || card[1] != 'S';
  });
  return (wanted > 0 ? wanted : std::ssize(hand)) > 1;
}

TEST_F(UserMetrics, SpadesCountsChoicesAndTheLeadsOfTeams) {
  const std::vector<Story> stories =
      play_and_replay("game: spades, agents: [steady, random], metrics: [choices, lead_changes, comeback]");
  std::map<std::string, int> choices;
  for (const Story& story : stories) {
    std::array<std::vector<std::string>, 4> hands;
    std::vector<std::string> played;
    for (const Value& event : story.events) {
      const std::string verb = Story::text(event, "event");
      std::vector<std::string>& hand = hands.at(Story::index_of_seat(event));
      for (const Value& card : verb == "is dealt" ? event.find("hand")->list() : Value::List{})
        hand.push_back(card.text());
      choices[Story::text(event, "agent")] += verb == "bids" ? 1 : 0;
      if (verb != "plays") continue;
      choices[Story::text(event, "agent")] += has_choice_in_spades(hand, played) ? 1 : 0;
      std::erase(hand, played.emplace_back(Story::text(event, "card")));
    }
  }
  for (const char* agent : {"steady", "random"}) expect_total(agent, "choices", choices[agent]);
  expect_leads(stories, [](const Value& event) {
    const std::string verb = Story::text(event, "event");
    const int gain = verb == "takes the trick" ? 1
                     : verb == "scores"        ? 100 * std::stoi(Story::text(event, "points"))
                                               : 0;
    return Story::index_of_seat(event) % 2 == 0 ? gain : -gain;
  });
}

TEST_F(UserMetrics, AnEventThatNeverOccursGetsAWarningWithTheNearestName) {
  write("t.yaml",
        "{game: uno, games: 20, agents: [random], metrics: [{event: playz}, {name: b, event: plays, where: "
        "{crad: R5}},"
        "{name: c, event: names, where: {color: gren}}, {name: d, event: plays, where: {card: wild4}}, "
        "{event: jumps in}]}");
  for (const char* command : {"check t.yaml", "run t.yaml --no-report"}) {
    const Finished run = shell(std::string("croupier ") + command);
    EXPECT_EQ(run.status, 0);
    for (const char* name : {"plays", "card", "green", "wild+4"})
      EXPECT_THAT(run.err, HasSubstr(fmt::format("did you mean \"{}\"", name)));
    EXPECT_EQ(run.err.find("jumps in counted nothing") != std::string::npos, command[0] == 'r');
  }
  EXPECT_THAT(shell("croupier list uno").out, testing::ContainsRegex("challenges +right"));
}

TEST(UserMetricsKey, WhereUnderstandsTheSpellingsOfTheRules) {
  for (const auto& [game, event, written, as_in_events] : std::vector<std::array<std::string, 4>>{
           {"uno", "plays", "card: [wild, wild_four]", "card: [wild, wild+4]"},
           {"uno", "plays", "card: [Draw Two, G skip]", "card: [R+2, Y+2, G+2, B+2, G-skip]"},
           {"uno", "is dealt", "hand: reverse", "hand: [R-reverse, Y-reverse, G-reverse, B-reverse]"},
           {"holdem", "shows", "kind: [flush, full house]", "kind: [flush, full_house]"},
           {"war", "shows", "card: [A, 10♥]", "card: [AC, AD, AH, AS, TH]"}}) {
    const VariantResult result = play(fmt::format(
        "{{game: {0}, games: 400, agents: [{4}], metrics: [{{name: a, event: {1}, where: {{{2}}}}}, "
        "{{name: b, event: {1}, where: {{{3}}}}}]}}",
        game, event, written, as_in_events, game == "holdem" ? "caller" : "random"));
    EXPECT_GT(metric_of(result.metrics, "b").max, 0) << written;
    EXPECT_EQ(metric_of(result.metrics, "a").mean.mean, metric_of(result.metrics, "b").mean.mean) << written;
    EXPECT_THAT(result.cautions, testing::IsEmpty());
  }
}

// The agents show down in every game, so the run meets kinds that the trial games do not.
TEST_F(UserMetrics, EachAlternativeThatNoGameHadIsNamed) {
  write("t.yaml",
        "{game: holdem, games: 30000, agents: [caller], metrics: [{name: m, event: shows, where: "
        "{kind: [flush, ful house, straight_flush, five_aces]}}]}");
  const std::string misspelled = R"(If that is misspelled, did you mean "full_house"?)";
  EXPECT_THAT(shell("croupier check t.yaml").err, HasSubstr(misspelled));
  // The second run plays only one more game, so the checkpoint must know what the first one met.
  for (const std::string flags : {"", "--resume --games 30001"}) {
    EXPECT_EQ(shell("croupier run t.yaml --out o --no-report " + flags).status, 0);
    EXPECT_THAT(
        read_results(folder() / "o").variants.at(0).cautions,
        testing::ElementsAre(R"(The metric m counted no event with the kind "ful house". )" + misspelled,
                             HasSubstr("\"five_aces\"")));
  }
}

TEST(UserMetricsKey, AnAlternativeThatTheRulesLeaveOutIsNamed) {
  const std::string keys =
      "{game: uno, games: 20, agents: [random], rules: {without: wild_four}, "
      "metrics: [{event: plays, where: {card: [wild, wild_four]}}]";
  EXPECT_THAT(play(keys + "}").cautions,
              testing::ElementsAre(HasSubstr("no event with the card \"wild_four\"")));
  EXPECT_THAT(play(keys + ", sweep: {rules.without: [wild_four, wild]}}").cautions, testing::IsEmpty());
}

TEST(UserMetricsKey, AChoiceOfAmountIsAChoice) {
  for (const auto& [max_bet, choices] : {std::pair{1, 3}, std::pair{5, 6}}) {
    const VariantResult result =
        play(fmt::format("{{game: video_poker, games: 4, agents: [simple], metrics: [choices], rules: "
                         "{{hands: 3, max_bet: {}}}}}",
                         max_bet));
    EXPECT_EQ(find_metric(result, "simple", "choices")->mean.mean, choices);
  }
}

TEST(UserMetricsKey, AWrongEntryIsRefusedWithItsPlace) {
  for (const auto& [entry, cause] : std::vector<std::pair<std::string, std::string>>{
           {"choises", "did you mean \"choices\""},
           {"comeback", "needs a game that reports each seat's `standing`"},
           {"{name: a}", "needs `event`"},
           {"{name: Score, event: hits}", "already have a figure named"},
           {"{name: duration, event: hits}", "already have a figure named"},
           {"{name: seat, event: hits}", "already have a figure named"},
           {"duration", "always measures duration"},
           {"choices, choices", "already have a figure named"},
           {"{event: hits, were: {}}", "did you mean \"where\""},
           {"{event: gets, where: {card: []}}", "at least one value"}}) {
    EXPECT_THAT(refusal_of("game: blackjack\nagents: [basic]\nmetrics: [" + entry + "]"),
                testing::AllOf(testing::StartsWith("t.yaml:3:"), HasSubstr(cause)));
  }
}

TEST(UserMetricsKey, TheyChangeNoGameAndAreComparedBetweenVariants) {
  for (const std::string game : {"war", "heart_attack", "uno", "holdem", "spades"}) {
    const std::string keys =
        "{game: " + game + ", games: 40, agents: [random, {name: B, type: random}], sweep: {seed: [1, 2]}";
    const Results plain = results_of(keys + "}");
    const Results measured = results_of(keys + ", metrics: [choices, lead_changes, comeback]}");
    EXPECT_EQ(measured.signature, plain.signature);
    const VariantResult& variant = measured.variants.at(1);
    EXPECT_EQ(variant.metrics.back().mean.mean, plain.variants[1].metrics.back().mean.mean) << game;
    EXPECT_GT(metric_of(variant.metrics, "lead_changes").max, 0) << game;
    EXPECT_NE(find_change(variant, "", "comeback"), nullptr);
    EXPECT_NE(find_change(variant, "B", "choices"), nullptr);
    EXPECT_TRUE(results_to_json(results_of(keys + ", metrics: [choices, lead_changes, comeback]}", 1)) ==
                results_to_json(measured));
  }
}

TEST(UserMetricsKey, AHoldemHandThatWasBehindCanWin) {
  const auto comeback = [](const char* board) {
    return metric_of(play(fmt::format("{{game: holdem, games: 1, agents: [caller], metrics: [comeback], "
                                      "rules: {{deck: [AS, KH, AD, QH, {}]}}}}",
                                      board))
                         .metrics,
                     "comeback")
        .max;
  };
  EXPECT_EQ(comeback("2H, 7H, 9C, 3D, 4H"), 1);
  EXPECT_EQ(comeback("2H, 7H, 9C, 3D, 4C"), 0);
}

}  // namespace
}  // namespace croupier::test
