// Heart Attack's options.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/options.h"

namespace croupier::heart_attack {

enum class Match : std::uint8_t { kAny, kTop, kCount, kJack };
enum class FalseSlap : std::uint8_t { kPay, kTakesPile };

struct Rules {
  Match match = Match::kAny;
  double flip_rate = 2;
  bool flips_wait = true;
  FalseSlap false_slap = FalseSlap::kPay;
  int penalty = 2;
  bool blind_slaps = false;
  std::optional<Duration> time_limit;
  int max_flips = 100'000;
  std::vector<Card> deck;

  void declare(Options& options) {
    options.add(
        "match", match, {"any", "top", "count", "jack"},
        "a card matches if its rank is anywhere in the pile, on top, its place in the count, or a jack");
    options.add("flip_rate", flip_rate, {0.01, 1000}, "flips a second, on average");
    options.add("flips_wait", flips_wait, "nobody flips while a slap is under way");
    options.add("false_slap", false_slap, {"pay", "takes_pile"},
                "after a false slap, a seat pays a penalty or takes the pile");
    options.add("penalty", penalty, {0, kDeckSize}, "cards paid for a false slap");
    options.add("blind_slaps", blind_slaps,
                "a seat may commit to slap the next card unseen, in half its time");
    options.add("time_limit", time_limit, {kTick, std::chrono::hours(1000)},
                "after this time, the seat with the most cards wins");
    options.add("max_flips", max_flips, {1, 1'000'000},
                "a game that needs more flips than this ends unfinished");
    add_deck_option(options, deck, Suits::kDoNotMatter);
  }
};

}  // namespace croupier::heart_attack
