// Random streams that give the same numbers with every compiler and standard library.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <utility>

#include "croupier/framework/detail/hashing.h"
#include "croupier/framework/duration.h"
#include "croupier/framework/generator.h"
#include "croupier/framework/question.h"
#include "croupier/framework/tape.h"

namespace croupier {

// A stream of draws. If it has a tape, it takes `below`, `chance` and all that builds on them from there, and
// refuses every other draw.
class Random {
 public:
  using result_type = std::uint64_t;

  constexpr Random() : Random(0) {}
  [[gnu::always_inline]] constexpr explicit Random(std::uint64_t seed, std::uint64_t more_seed = 0)
      : generator_(seed, more_seed) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

  constexpr result_type operator()() {
    if (tape_ != nullptr) [[unlikely]]
      tape_->refuse(
          "it draws a raw number, such as a seed, and only picks among a few outcomes can be listed");
    return generator_();
  }

  // A number from 0 up to, but not including, `count`. The chance of each is within 2^-64 of 1 / count.
  constexpr int below(int count) {
    if (tape_ != nullptr) [[unlikely]]
      return tape_->pick(count);
    return generator_.below(count);
  }

  // A number from 0 up to, but not including, 1.
  constexpr double uniform() {
    expect_no_tape();
    return static_cast<double>(static_cast<std::int64_t>(generator_() >> 11)) * 0x1p-53;
  }
  constexpr bool chance(double probability) {
    return tape_ != nullptr ? tape_->flip(probability) : uniform() < probability;
  }

  double normal();             // Mean 0, standard deviation 1.
  double exponential();        // Mean 1.
  double gamma(double shape);  // Scale 1.

  // The time until the next event of a Poisson process, which is at least one tick.
  Duration poisson_gap(double events_a_second) {
    const double mean = 1 / to_seconds(kTick) / events_a_second;
    asm("" : : "g"(mean));  // The slow division then overlaps with the draw.
    const Duration gap = round_to_ticks(exponential() * mean);
    return gap < kTick ? kTick : gap;
  }

  template <class T>
  constexpr T pick(SmallSet<T> set) {
    return set[below(set.size())];
  }

  // A number below `count`, with a chance in proportion to `weight_of(number)`. One weight must be above 0.
  template <class WeightOf>
  int weighted(int count, WeightOf weight_of) {
    if (tape_ != nullptr) [[unlikely]] {
      std::vector<double> weights(count);
      for (int i = 0; i < count; ++i) weights[i] = weight_of(i);
      return tape_->pick(weights);
    }
    decltype(weight_of(0)) total = 0;
    int last = 0;
    for (int i = 0; i < count; ++i) {
      total += weight_of(i);
      last = weight_of(i) > 0 ? i : last;
    }
    double left = uniform() * total;
    for (int i = 0; i < last; left -= weight_of(i++)) {
      if (left < weight_of(i)) return i;
    }
    return last;
  }

  // Throws std::invalid_argument unless each chance is finite and at least 0, and one is above 0.
  Decision decide(const Chances& chances);

  // Picks evenly among the legal actions, and then among the amounts if that action takes one.
  Decision decide(const Question& question) {
    const Action action = pick(question.legal);
    if (!question.takes_amount(action)) return action;
    return {action, question.amounts.min + below(question.amounts.max - question.amounts.min + 1)};
  }

  template <class Items>
  constexpr void shuffle(Items&& items) {
    const auto shuffle_with = [&](auto pick_below) {
      for (int left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[pick_below(left)]);
    };
    if (tape_ != nullptr) [[unlikely]]
      return shuffle_with([this](int count) { return tape_->pick(count); });
    shuffle_with([this](int count) { return generator_.below(count); });
  }

  bool has_tape() const { return tape_ != nullptr; }

 private:
  friend class DealKey;

  constexpr void expect_no_tape() const {
    if (tape_ != nullptr) [[unlikely]]
      tape_->refuse("it draws a continuous number, and only picks among a few outcomes can be listed");
  }

  Generator generator_;
  Tape* tape_ = nullptr;
};

// Each purpose has its own stream, so that a draw for one never shifts the draws for another.
enum class Stream : std::uint8_t { kDeck, kChance, kSeating, kStrategy, kReaction };

// The seed of all the random streams of one deal.
class DealKey {
 public:
  DealKey(std::uint64_t seed, std::uint64_t match, std::uint64_t deal);
  explicit DealKey(Random& random) : words_{random(), random()} {}
  explicit DealKey(Tape& tape) : tape_(&tape) {}  // All its streams read that tape, which must outlive them.

  Random stream(Stream purpose, Seat seat = {}) const {
    const std::uint64_t label =
        (static_cast<std::uint64_t>(purpose) << 8 | seat.index()) * 0xD1B54A32D192ED03;
    Random random(words_[0] ^ label, words_[1] ^ label);
    random.tape_ = tape_;
    return random;
  }

 private:
  std::array<std::uint64_t, 2> words_{};
  Tape* tape_ = nullptr;
};

}  // namespace croupier
