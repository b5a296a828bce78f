// The adapters that put a `Game` behind AnyGame and AnyTable.
#pragma once

#include <memory>
#include <utility>

#include "croupier/framework/any_game.h"
#include "croupier/framework/detail/players.h"
#include "croupier/framework/game.h"

namespace croupier::detail {

template <class G>
class TableOf final : public AnyTable {
 public:
  // The rules must outlive the table.
  TableOf(const typename G::Rules& rules, int seats) : rules_(&rules), table_(rules, seats) {}

  const G& game() const { return table_.game(); }

  void set_tracing(bool tracing) override { table_.set_tracing(tracing); }
  void start(const DealKey& key) override { table_.start(key); }
  std::optional<Question> next_question() override { return table_.next_question(); }
  bool is_open(const Question& question) const override { return table_.is_open(question); }
  void answer(const Question& question, Action action, Duration delay) override {
    table_.answer(question, action, delay);
  }
  std::optional<Time> next_time() const override { return table_.next_time(); }
  void advance() override { table_.advance(); }
  std::optional<Question> step() override { return table_.step(); }
  void forfeit(Seat seat) override { table_.forfeit(seat); }

  Time now() const override { return table_.now(); }
  SeatSet seats() const override { return table_.seats(); }
  bool over() const override { return table_.over(); }
  const Outcome& outcome() const override { return table_.outcome(); }
  std::span<const TraceEntry> trace() const override { return table_.trace(); }
  void clear_trace() override { table_.clear_trace(); }

  // A run spends its time in this loop. Flattening it inlines the game's handlers, so that the only calls
  // left are those to the agents.
  [[gnu::flatten]] std::optional<Question> play(Players& players) override {
    while (!table_.over()) {
      if (table_.has_new_questions()) {
        if (const std::optional<Question> outside = ask_agents(players)) [[unlikely]]
          return outside;
        if (table_.over()) [[unlikely]]
          break;
      }
      table_.advance();
    }
    return std::nullopt;
  }

  std::optional<Question> ask_agents(Players& players) override {
    if (table_.tracing()) [[unlikely]]
      players.pass_on_trace(*this);
    return table_.answer_for(players.seated(), [&](const Question& question, double scale) {
      return players.respond(*this, question, scale);
    });
  }

  void reseed(const DealKey& key) override { table_.reseed(key); }

  std::unique_ptr<AnyTable> clone() const override { return std::make_unique<TableOf>(*this); }

  Value view(Seat seat) const override { return game().view(seat).fields(); }

  std::unique_ptr<AnyTable> imagine([[maybe_unused]] Seat seat,
                                    [[maybe_unused]] Random& random) const override {
    if constexpr (Imaginable<G>) {
      auto imagined = std::make_unique<TableOf>(*rules_, seats().size());
      imagined->table_.imagine(game().view(seat), random);
      return imagined;
    } else {
      return nullptr;
    }
  }

  std::optional<int> cards_held([[maybe_unused]] Seat seat) const override {
    if constexpr (requires { game().cards_held(seat); }) {
      return game().cards_held(seat);
    } else {
      return std::nullopt;
    }
  }

  Value cards() const override {
    if constexpr (requires { game().cards(); }) {
      return game().cards();
    } else {
      return {};
    }
  }

  Value hidden() const override {
    if constexpr (requires { game().hidden(); }) {
      return game().hidden();
    } else {
      return {};
    }
  }

 private:
  const typename G::Rules* rules_;
  Table<G> table_;
};

template <class G>
concept Solvable = requires(const typename G::Rules& rules, const SolveRequest& request) {
  { G::solve(rules, request) } -> std::same_as<Value>;
};

template <class G>
class GameOf final : public AnyGame {
 public:
  using Rules = typename G::Rules;

  GameOf(Rules rules, int seats)
      : AnyGame(G::kName, seats, G::describe(rules), options_of(rules).values()),
        typed_rules_(std::move(rules)) {}

  // Reads the rules as a user wrote them. Throws InputError if one is unknown or out of range.
  static std::shared_ptr<const AnyGame> configure(const Value& written, int seats) {
    Rules rules;
    options_of(rules).apply(written, "rule", " for " + std::string(G::kName));
    return std::make_shared<GameOf>(std::move(rules), seats);
  }

  const Rules& typed_rules() const { return typed_rules_; }

  void check() const override {
    if constexpr (requires { typed_rules_.check(seats()); }) typed_rules_.check(seats());
  }

  std::unique_ptr<AnyTable> make_table() const override {
    return std::make_unique<TableOf<G>>(typed_rules_, seats());
  }

  Value solve([[maybe_unused]] const SolveRequest& request) const override {
    if constexpr (Solvable<G>) {
      return G::solve(typed_rules_, request);
    } else {
      return {};
    }
  }

 private:
  Rules typed_rules_;
};

}  // namespace croupier::detail
