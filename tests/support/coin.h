// A game whose true win rates are known, for testing the statistics.
//
// In `coin`, each seat names a strength from 1 to 20 and one of three styles. A seat wins with chance
// strength / (sum of all strengths). The draw is mixed with the styles, so equally strong agents of different
// styles win different games. Its rules:
//   contested  the share of deals that go like that; seat 1 wins the others, whatever is named
//   circle     the strength of a style counts threefold against the next style
//   teams      the number of teams; the winner's partners win too
//   penalties  the losers score 1, and agents are ranked by that score, in which lower is better
//
// Its agent `namer` has the parameters `strength`, `style`, and `fault`: none, throws, forfeits or cheats.
#pragma once

namespace croupier {

class Registry;

namespace test {

void add_coin(Registry& registry);

}  // namespace test
}  // namespace croupier
