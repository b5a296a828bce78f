#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "croupier/framework/card.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"

namespace croupier {
namespace {

using namespace std::chrono_literals;

template <class Read>
auto refuses(Read read, const Value& value, const std::string& cause) {
  EXPECT_THAT([&] { read(value); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)))
      << value.show();
}

TEST(Scalars, WholeNumbersReadAsPeopleWriteThem) {
  for (const char* text : {"1000000", "1e6", "1_000_000", "1,000,000", "+1000000", "1.0e6", "01000000"}) {
    EXPECT_EQ(read_integer(text), 1'000'000) << text;
  }
  EXPECT_EQ(read_integer("9223372036854775807"), 9223372036854775807);
  refuses(read_integer, "10.000", "ambiguous");
  refuses(read_integer, "1,5", "comma");
  refuses(read_integer, "2.5", "whole number");
  EXPECT_EQ(read_integer("0x10"), 16);
  refuses(read_integer, "0x-1", "whole number");
  refuses(read_integer, "0x1G", "whole number");
  refuses(read_integer, "99999999999999999999", "out of range");
}

TEST(Scalars, APercentageIsTheSameNumberAsItsDecimal) {
  EXPECT_EQ(read_number("0.7%"), 0.007);
  EXPECT_EQ(read_number("5 %"), 0.05);
  refuses(read_number, "0,5", "comma");
  refuses(read_number, "nan", "not a number");
  refuses(read_number, "inf", "not a number");
}

TEST(Scalars, TimesNeedAUnit) {
  EXPECT_EQ(read_duration("250 ms"), 250ms);
  EXPECT_EQ(read_duration("1.5 s"), 1500ms);
  EXPECT_EQ(read_duration("2min"), 2min);
  EXPECT_EQ(read_duration("0"), 0s);
  refuses(read_duration, "250", "needs a unit");
  refuses(read_duration, "2m", "unknown unit");
  refuses(read_duration, "1e30s", "out of range");
}

RC_GTEST_PROP(Scalars, ATimeReadsBackAsShown, (std::uint32_t ticks, std::uint8_t factor)) {
  const Duration time{std::int64_t{ticks} * factor};
  RC_ASSERT(read_duration(show_duration(time)).count() == time.count());
}

TEST(Cards, ReadInEverySpelling) {
  const auto cards = parse_cards(Value::List{"A", "as", "10H", "td", "9♥", "13", "AC"}, Suits::kDoNotMatter);
  EXPECT_EQ(Value::list_of(cards).show(), "[AD, AS, TH, TD, 9H, KC, AC]");
}

TEST(Cards, ThatDoNotExistOrAreUsedTooOftenAreRefusedByName) {
  const auto read = [](const Value& cards) { return parse_cards(cards, Suits::kDoNotMatter); };
  refuses(read, Value::List{"1X"}, "no card \"1X\"");
  refuses(read, Value::List{"14"}, "no card \"14\"");
  refuses(read, Value::List{"AS", "as"}, "\"as\" is used too often");
  refuses(read, Value::List{"7", "7", "7", "7", "7H"}, "\"7\" is used too often");
  refuses([](const Value& cards) { return parse_cards(cards, Suits::kMatter); }, Value::List{"K"},
          "needs a suit");
}

}  // namespace
}  // namespace croupier
