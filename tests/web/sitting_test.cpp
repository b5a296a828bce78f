#include "croupier/web/sitting.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using web::Status;

// The page's side of a sitting.
class Page {
 public:
  explicit Page(const std::string& yaml) : sitting_(OpenTable(Source::text(yaml), 1, registry())) {
    send("{\"type\": \"open\"}");
  }

  Status send(const std::string& body) {
    try {
      const std::string answer = web::respond(sitting_, {"POST", "/table", body}).body;
      heard_ += answer;
      changed_ = answer != "null";
      if (changed_) frame_ = parse_json("", answer);
      return Status::kOk;
    } catch (const web::Refusal& refusal) {
      return refusal.status();
    }
  }

  // Whether anything changed. Without a time, it waits for as long as it takes.
  bool wait(std::optional<double> milliseconds = {}) {
    send(to_json(Value::Map{{"type", "wait"}, {"frame", (*this)["id"]}, {"elapsed", milliseconds}}));
    return changed_;
  }

  std::string move_message(const std::string& action, double milliseconds = 0) const {
    Value id = -1;
    for (const Value& question : (*this)["questions"].list()) {
      if (id == Value(-1) || std::ranges::count(question.find("legal")->list(), Value(action)) > 0)
        id = *question.find("id");
    }
    return to_json(Value::Map{{"type", "move"},
                              {"frame", (*this)["id"]},
                              {"question", id},
                              {"action", action},
                              {"elapsed", milliseconds}});
  }
  Status move(const std::string& action, double milliseconds) {
    return send(move_message(action, milliseconds));
  }
  void again() { send(to_json(Value::Map{{"type", "again"}, {"deal", (*this)["deal"]}})); }

  void play_out() {
    while ((*this)["end"].is_null()) {
      const Value::List& questions = (*this)["questions"].list();
      if (questions.empty()) {
        wait();
      } else {
        ASSERT_EQ(move(questions.front().find("legal")->list().front().text(), 100), Status::kOk);
      }
    }
  }

  const Value& operator[](const char* field) const { return *frame_.find(field); }
  std::string story() const { return (*this)["events"].show(); }
  const std::string& heard() const { return heard_; }

 private:
  web::Sitting sitting_;
  Value frame_;
  std::string heard_;
  bool changed_ = false;
};

std::string slapping(const std::string& rules) {
  return "{game: heart_attack, reaction: 200ms, agents: [reflex], rules: {match: jack, " + rules + "}}";
}

TEST(Sitting, TheFasterHandWinsByThePagesClock) {
  for (const auto& [time, winner] : {std::pair{199.9, 1}, {200.1, 2}}) {
    Page page(slapping("deck: [JS]"));
    page.wait();
    EXPECT_FALSE(page.wait(199));
    page.move("slap", time);
    EXPECT_THAT(page.story(), HasSubstr(fmt::format("takes the pile, seat: {}", winner)));
  }
}

TEST(Sitting, TheNextFlipWaitsForASlapOnlyIfTheRulesSaySo) {
  Page waiting(slapping("deck: [2S, 3S], flip_rate: 1000"));
  waiting.wait();
  EXPECT_FALSE(waiting.wait(749));
  waiting.move("slap", 749);
  EXPECT_THAT(waiting.story(), testing::AllOf(HasSubstr("pays, seat: 1"), Not(HasSubstr("3S"))));

  Page patient(slapping("deck: [2S, 3S], flip_rate: 1000"));
  patient.wait();
  EXPECT_TRUE(patient.wait(750));

  Page hurried(slapping("deck: [2S, 3S], flip_rate: 1000, flips_wait: false"));
  hurried.wait();
  EXPECT_TRUE(hurried.wait(100));
}

TEST(Sitting, ABlindSlapTakesHalfThePersonsTime) {
  for (const auto& [time, winner] : {std::pair{399, 1}, {401, 2}}) {
    Page page(slapping("deck: [JS], blind_slaps: true, flip_rate: 1000"));
    page.move("commit", 500);
    page.wait();
    EXPECT_EQ(page["to_move"].show(), "[]") << "A commitment is private.";
    EXPECT_FALSE(page.wait(398));
    page.move("slap", time);
    EXPECT_THAT(page.story(), HasSubstr(fmt::format("takes the pile, seat: {}", winner)));
  }
}

TEST(Sitting, ABlindSlapLandsEvenIfThePersonHoldsBack) {
  Page page(slapping("deck: [2S], blind_slaps: true, flip_rate: 1000"));
  page.move("commit", 0);
  page.wait();
  EXPECT_FALSE(page.wait(749));
  EXPECT_TRUE(page.wait(750));
  EXPECT_THAT(page.story(), HasSubstr("pays, seat: 1"));
}

TEST(Sitting, AMoveThatCrossesAChangeKeepsItsTime) {
  for (const auto& [time, winner] : {std::pair{199, 1}, {201, 2}}) {
    Page page(slapping("deck: [JS, JH, JD], flip_rate: 20, flips_wait: false"));
    page.wait();
    const Value first = page["id"];
    ASSERT_TRUE(page.wait(150));
    Value move = parse_json("", page.move_message("slap", time));
    move.set("frame", first);
    page.send(to_json(move));
    while (page.story().find("slaps") == std::string::npos) page.wait();
    EXPECT_THAT(page.story(), HasSubstr(fmt::format("event: slaps, seat: {}", winner)));
  }
}

TEST(Sitting, ARefusedMessageChangesNothing) {
  Page page("{game: uno, agents: [random], rules: {hand_size: 2, deck: [R5, G1, B2, G2, R7]}}");
  const std::string before = page.heard();
  const std::vector<std::pair<std::string, Status>> refused{
      {page.move_message("B2"), Status::kIllegal},
      {page.move_message("R5", -1), Status::kMalformed},
      {page.move_message("R5", 1e300), Status::kMalformed},
      {R"({"type": "move", "frame": 0, "question": 7, "action": "R5", "elapsed": 1})", Status::kStale},
      {R"({"type": "move", "frame": 0, "question": 0, "action": ["R5"], "elapsed": 1})", Status::kMalformed},
      {R"({"type": "move"})", Status::kMalformed},
      {R"({"type": "again", "deal": "0/0"})", Status::kStale},
      {R"({"type": "hint"})", Status::kNotFound},
      {R"({"type": "show", "frame": 0})", Status::kMalformed},
      {"[]", Status::kMalformed},
      {"{", Status::kMalformed}};
  for (const auto& [message, status] : refused) EXPECT_EQ(page.send(message), status) << message;
  page.send(R"({"type": "open"})");
  EXPECT_EQ(page.heard(), before + before);

  const std::string move = page.move_message("R5");
  EXPECT_EQ(page.send(move), Status::kOk);
  EXPECT_EQ(page.send(move), Status::kStale);
}

TEST(Sitting, HiddenCardsAreNeverSent) {
  Page uno(
      "{game: uno, seed: 987654321987, agents: [random], rules: {hand_size: 2, deck: [R5, G1, R6, G2, R7, "
      "Y8, B9]}}");
  uno.play_out();
  EXPECT_THAT(uno.heard(), Not(testing::ContainsRegex("G1|G2|Y8|B9|987654321987")));
  EXPECT_THAT(uno.heard(), HasSubstr("R6"));

  Page war("{game: war, agents: [pickup], rules: {starting_hands: [[2S, 9H, KS], [2D, 8H, 3D]]}}");
  war.play_out();
  EXPECT_THAT(war.heard(), Not(testing::ContainsRegex("9H|8H")));
  EXPECT_THAT(war.heard(), HasSubstr("3D"));
}

TEST(Sitting, AgentsTakeTurnsAtTheTableAndThePersonMovesOn) {
  Page page("{game: uno, seats: 3, agents: [greedy, random, expert]}");
  EXPECT_EQ(page["names"].show(), "[You, greedy, random]");
  page.again();
  EXPECT_EQ(page["names"].show(), "[greedy, You, expert]");

  Page few("{game: uno, seats: 4, seating: fixed, agents: [greedy, random]}");
  few.again();
  EXPECT_EQ(few["names"].show(), "[You, greedy 1, random, greedy 2]");
}

TEST(Sitting, TheRunningScoreFollowsEachPlayerFromSeatToSeat) {
  // Everyone folds to the big blind, who wins the small blind. That is seat 2 in every game.
  Page page("{game: holdem, seats: 3, agents: [folder]}");
  page.play_out();
  page.again();
  page.play_out();
  EXPECT_EQ(page["names"].show(), "[folder 2, You, folder 1]");
  EXPECT_EQ(page["record"].show(),
            "{games: 2, wins: 1, ties: 0, totals: [{name: You, score: 0}, {name: folder 1, score: 1}, "
            "{name: folder 2, score: -1}]}");
}

TEST(Sitting, AGameThatReachesItsCapIsSharedAsInATournament) {
  Page page("{game: war, agents: [pickup], rules: {max_turns: 1}}");
  page.play_out();
  EXPECT_THAT(page["record"].show(), testing::StartsWith("{games: 1, wins: 0, ties: 1,"));
}

TEST(Sitting, EveryGameIsPlayedToItsEndAndCountedOnce) {
  for (const char* yaml :
       {"{game: uno, seats: 3, agents: [expert, random], rules: {jump_in: on, uno_call: on, seven_zero: on}}",
        "{game: war, agents: [random], rules: {concede: on, max_turns: 50}}",
        "{game: heart_attack, agents: [gambler], rules: {blind_slaps: on, time_limit: 20s}}",
        "{game: video_poker, agents: [simple], rules: {hands: 20, max_bet: 5}}",
        "{game: holdem, seats: 3, agents: [odds], rules: {hands: 3}}", "{game: spades, agents: [steady]}",
        "{game: blackjack, agents: [basic], rules: {rounds: 5, max_bet: 9}}"}) {
    Page page(yaml);
    page.play_out();
    EXPECT_FALSE(page.wait());
    EXPECT_EQ(*page["record"].find("games"), Value(1)) << yaml;
  }
}

}  // namespace
}  // namespace croupier::test
