#include "croupier/framework/table.h"

#include <gmock/gmock.h>

#include "croupier/framework/game_info.h"

namespace croupier {
namespace {

using namespace std::chrono_literals;

// Asks two kinds of question of each seat, sets a bell for 1 s, and writes down what lands.
struct Notebook {
  struct Rules {};
  struct Plain : Answer {
    static constexpr std::string_view kName = "plain";
    static std::string action_name(Action) { return "go"; }
  };
  struct Urgent : Plain {
    static constexpr std::string_view kName = "urgent";
    static constexpr int kPriority = 1;
  };
  struct Bell {};
  using Event = std::variant<Bell, Plain, Urgent>;

  Notebook(const Rules& /*rules*/, int /*seats*/) {}
  void start(Table<Notebook>& table) {
    table.schedule(1s, Bell{});
    for (const Seat seat : table.seats()) {
      table.ask<Plain>(seat, {Action(0), kPass});
      table.ask<Urgent>(seat, {Action(0), kPass});
    }
  }
  void on(Bell, Table<Notebook>& /*table*/) { landed += "b"; }
  void on(Plain plain, Table<Notebook>& /*table*/) { landed += std::to_string(plain.seat.number()); }
  void on(Urgent, Table<Notebook>& /*table*/) { landed += "u"; }

  std::string landed;
};

class TableTest : public testing::Test {
 protected:
  // The questions are then: plain for seats 1 to 3, and urgent for seats 1 to 3.
  void start(std::uint64_t deal = 0) {
    table.start(DealKey(1, 1, deal));
    questions.clear();
    while (const auto question = table.next_question()) questions.push_back(*question);
  }
  std::string run() {
    while (table.next_time()) table.advance();
    return table.game().landed;
  }

  Notebook::Rules rules;
  Table<Notebook> table{rules, 3};
  std::vector<Question> questions;
};

TEST_F(TableTest, OnOneTickPriorityGoesFirstThenChanceAndTimersLast) {
  std::map<std::string, int> orders;
  for (int deal = 0; deal < 6000; ++deal) {
    start(deal);
    for (int i = 0; i < 4; ++i) table.answer(questions[i], Action(0), 1s);
    ++orders[run()];
  }
  EXPECT_EQ(orders.size(), 6);
  for (const auto& [order, count] : orders) {
    EXPECT_THAT(order, testing::MatchesRegex("u[123]{3}b"));
    EXPECT_NEAR(count, 1000, 4 * 29);
  }
}

TEST_F(TableTest, ASeatsQuestionsAreWithdrawnSeparatelyAndAWithdrawnAnswerNeverLands) {
  start();
  table.answer(questions[0], Action(0), 10ms);
  table.answer(questions[1], Action(0), 20ms);
  table.answer(questions[3], Action(0), 30ms);
  table.withdraw<Notebook::Plain>({Seat(0), Seat(2)});
  EXPECT_FALSE(table.is_open(questions[2]));
  EXPECT_TRUE(table.is_open(questions[5]));
  EXPECT_EQ(run(), "2ub");
}

TEST_F(TableTest, APassSchedulesNothing) {
  start();
  for (const Question& question : questions) table.answer(question, kPass, {});
  EXPECT_EQ(run(), "b");
}

TEST_F(TableTest, RefusesAnIllegalActionASecondAnswerAndANegativeDelay) {
  start();
  EXPECT_THROW(table.answer(questions[0], Action(1), {}), std::logic_error);
  table.answer(questions[0], Action(0), {});
  EXPECT_THROW(table.answer(questions[0], Action(0), {}), std::logic_error);
  EXPECT_THROW(table.answer(questions[1], Action(0), -1s), std::logic_error);
}

TEST_F(TableTest, RefusesAnEventLaterThanTheClockCanCount) {
  start();
  table.advance();
  EXPECT_THAT([&] { table.answer(questions[0], Action(0), Duration::max()); },
              testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("later than the clock can count")));
}

TEST_F(TableTest, AGameWithNothingPendingIsReportedAndDoesNotHang) {
  start();
  EXPECT_THROW(table.step(), std::logic_error);
}

TEST(Trace, ADetailIsNotReadAsAnotherType) {
  const TraceEntry entry({}, {}, "pays", std::nullopt, with("cards", 2));
  EXPECT_EQ(entry.get<int>("cards"), 2);
  EXPECT_THROW(entry.get<std::int64_t>("cards"), std::logic_error);
}

}  // namespace
}  // namespace croupier
