#include "croupier/theory/probe.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"

namespace croupier::theory {
namespace {

constexpr int kProbes = 200;
constexpr int kEventsToSpend = 20'000;  // A long game gets fewer probes.

// Each answer takes a random time within that range. With a few ticks to spare, no tie draws on the game's
// chance.
Value::List result_of_random_game(Walk& walk, int number, Duration least, Duration most) {
  const DealKey key(0, 0, number);
  PerSeat<Random> strategies;
  for (const Seat seat : walk.table().seats()) strategies[seat] = key.stream(Stream::kStrategy, seat);
  Random reactions = key.stream(Stream::kReaction);
  walk.start(key);
  while (const std::optional<Question> question = walk.next_question()) {
    const Duration extra = round_to_ticks(reactions.uniform() * static_cast<double>((most - least).count()));
    walk.answer(*question, strategies[question->seat].decide(*question),
                least + extra + 10 * kTick * question->seat.number());
  }
  const Outcome& outcome = walk.table().outcome();
  return {Value::list_of(outcome.winners),
          list_by_seat(walk.table().seats(), [&](Seat seat) { return outcome.scores[seat]; })};
}

void check_that_time_plays_no_part(const Subject& subject, const StopFlag* stop) {
  const AnyGame& game = *subject.game;
  const Duration pace = subject.pace;
  Walk walk(subject, stop);
  std::vector<Value::List> results;
  for (int number = 0, events = 0; number < kProbes && events < kEventsToSpend; ++number) {
    results.push_back(result_of_random_game(walk, number, pace, pace));
    if (results.back() != result_of_random_game(walk, number, pace, pace))
      throw Unsolvable(
          game, "the same deal and choices give other results, so not all its chance is from the table");
    events += walk.events();
  }
  // Time is blamed only once every game has repeated itself, since one may do so by luck.
  for (int number = 0; number < std::ssize(results); ++number) {
    if (results[number] != result_of_random_game(walk, number, {}, 3 * pace + std::chrono::seconds(2)))
      throw Unsolvable(game, "time decides it: the same deal and choices give other results at other speeds");
  }
}

// It takes sorted log10 values, and returns log10 of their mean.
double log10_of_mean(std::span<const double> sizes) {
  double share_of_largest = 0;
  for (const double size : sizes) share_of_largest += std::pow(10, size - sizes.back()) / std::ssize(sizes);
  return sizes.back() + std::log10(share_of_largest);
}

std::string show_size(double log10_of_size) {
  const double digits = std::floor(log10_of_size);
  return fmt::format("{:.1f}e{:.0f}", std::pow(10, log10_of_size - digits), digits);
}

}  // namespace

// The product of the numbers of outcomes along a random game is an unbiased estimate of the number of games.
// This is from Knuth, "Estimating the efficiency of backtrack programs" (1975).
std::int64_t probe(const Subject& subject, const StopFlag* stop) {
  check_that_time_plays_no_part(subject, stop);
  Tape tape;
  Walk walk(subject, stop);
  const auto size_along = [&](const std::function<int(int)>& pick) {
    tape = Tape({}, pick);
    walk.follow(tape, [&] {
      while (const std::optional<Question> question = walk.next_question()) {
        const std::vector<Decision> choices = walk.choices(*question);
        walk.answer(*question, choices[tape.choose(static_cast<int>(choices.size()))]);
      }
    });
    return tape.log10_of_outcomes();
  };
  Random random;
  std::vector<double> sizes;
  for (int events = 0; std::ssize(sizes) < kProbes && events < kEventsToSpend; events += walk.events())
    sizes.push_back(size_along([&](int count) { return random.below(count); }));
  // Seats that always make the same choice often show that a game need not end.
  size_along([](int /*count*/) { return 0; });
  size_along([](int count) { return count - 1; });

  // In an uneven tree, a few deep games can put the mean far too high, so they alone refuse nothing.
  std::ranges::sort(sizes);
  const double mean = log10_of_mean(sizes);
  if (log10_of_mean(std::span(sizes).first(sizes.size() - sizes.size() / 50)) > std::log10(kMostGames)) {
    throw Unsolvable(*subject.game,
                     fmt::format("it is too large: it can go in about {} ways, and the limit is {}",
                                 show_size(mean), show_count(kMostGames)));
  }
  return std::llround(std::min<double>(std::pow(10, mean), kMostGames));
}

}  // namespace croupier::theory
