#include "croupier/tournaments/spec/pairings.h"

#include <set>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace croupier {
namespace {

std::string lineups(const Pairing& pairing) {
  std::string text;
  for (const Match& match : make_matches(pairing)) {
    for (const auto [entrant, copies] : match.sides) text.append(copies, static_cast<char>('A' + entrant));
    text += ' ';
  }
  return text;
}

TEST(Pairings, EachFormatFillsTheSeatsItsOwnWay) {
  EXPECT_EQ(lineups({Format::kRoundRobin, 2, {1, 1, 1, 1}}), "AB AC BC AD BD CD ");
  EXPECT_EQ(lineups({Format::kRoundRobin, 3, {1, 3, 1}}), "ABB BBB ABC BBC ");
  EXPECT_EQ(lineups({Format::kGauntlet, 3, {1, 1, 1, 1}}), "ABC ABD ACD ");
  EXPECT_EQ(lineups({Format::kOneVsMany, 4, {1, 1, 1}}), "ABBB ACCC ");
}

RC_GTEST_PROP(Pairings, TheCountIsTheNumberOfDistinctMatches, ()) {
  Pairing pairing{*rc::gen::element(Format::kRoundRobin, Format::kGauntlet), *rc::gen::inRange(2, 7)};
  pairing.copies = *rc::gen::container<std::vector<int>>(*rc::gen::inRange(1, 8), rc::gen::inRange(1, 4));
  std::set<std::uint64_t> keys;
  const std::vector<Match> matches = make_matches(pairing);
  for (const Match& match : matches) keys.insert(match.key);
  RC_ASSERT(keys.size() == matches.size());
  RC_ASSERT(count_matches(pairing) == static_cast<double>(matches.size()));
}

RC_GTEST_PROP(Pairings, RandomTablesSeatEveryAgentEquallyOften, (std::uint64_t seed)) {
  const int seats = *rc::gen::inRange(2, 7);
  const int agents = seats + *rc::gen::inRange(0, 30);
  std::vector<int> sat(agents);
  for (const Match& match : make_matches({Format::kRandomTables, seats, std::vector(agents, 1), 40, seed})) {
    RC_ASSERT(std::ssize(match.sides) == seats);
    for (const Match::Side& side : match.sides) ++sat[side.entrant];
  }
  RC_ASSERT(std::ranges::max(sat) - std::ranges::min(sat) <= 1);
}

}  // namespace
}  // namespace croupier
