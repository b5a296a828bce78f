// Agents that choose from encoded views, for many tables at once.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "croupier/framework/any_game.h"
#include "croupier/framework/encoder.h"

namespace croupier {

// It is empty if the game has no `encode`.
Encoding encoding_of(const AnyGame& game);

// Encoded views, one in each row. The encoding must outlive them.
struct Observations {
  // The rows start out undefined. Clearing each just before it is filled is kinder to the cache.
  Observations(const Encoding& encoded_as, int most_rows);

  const Encoding* encoding;
  int rows;  // It may be lowered.
  std::unique_ptr<float[]> features;
  std::unique_ptr<bool[]> masks;  // Whether each action is legal.
};

// A policy's answer, which fills one of these two.
struct Choices {
  std::vector<std::int64_t> actions{};  // One for each row.
  std::vector<double> chances{};        // One for each action of each row. Only the legal ones count.
};

struct Policy {
  std::function<Choices(Observations)> choose;  // Any thread may call it.
};

// Plays one seat for a policy, or for a learner whose choices come from outside. Whoever plays many tables
// calls `encode` and `choose` before the driver asks it to decide. Otherwise it calls its policy by itself.
class PolicyAgent final : public AnyAgent {
 public:
  explicit PolicyAgent(std::shared_ptr<const Policy> policy = nullptr) : policy_(std::move(policy)) {}

  const Policy* policy() const { return policy_.get(); }  // It is null for a learner.

  // Fills that row. The question is null if the seat has none.
  void encode(const AnyView& view, const Question* question, Observations& into, int row);

  // Whether the mask of the last row that it filled allows that action.
  bool offers(std::int64_t action) const { return std::ranges::count(offers_, action, &Offer::number) > 0; }

  // The next decision follows that row. The choices must last until then.
  void choose(const Choices& choices, int row) {
    choices_ = &choices;
    row_ = row;
  }

  void begin_game(Seat /*seat*/, Random& /*random*/) override { choices_ = nullptr; }

  bool remembers() const override { return false; }
  // An illegal action is an error from a policy, and a forfeit from a learner.
  Decision decide(const AnyView& view, const Question& question, Random& random) override;

 private:
  Decision follow(const Choices& choices, int row, Random& random) const;
  Decision take(std::int64_t action) const;
  Decision draw(std::span<const double> chances, Random& random) const;

  std::shared_ptr<const Policy> policy_;
  std::unique_ptr<Encoding> own_encoding_;  // Made only if it has to call its policy by itself.
  const Encoding* encoding_ = nullptr;
  std::vector<Offer> offers_;
  const Choices* choices_ = nullptr;
  int row_ = 0;
};

}  // namespace croupier
