// The adapters that put a `Game` behind AnyGame and AnyTable.
#pragma once

#include <memory>
#include <utility>

#include "croupier/framework/any_game.h"
#include "croupier/framework/detail/players.h"
#include "croupier/framework/detail/processor.h"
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
  void answer(const Question& question, Action action, Duration delay, Amount amount) override {
    table_.answer(question, action, delay, amount);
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

  std::optional<Question> play(Players& players) override {
    const bool followed = table_.tracing() || players.are_overheard();
    return !followed && has_newer_instructions() ? play_untraced(players) : play_anywhere(players);
  }

  std::optional<Question> ask_agents(Players& players) override {
    return table_.answer_for(players.answering(), responder(players));
  }

  std::int64_t score(Seat seat) const override { return game().score(seat); }
  SeatSet to_move() const override { return table_.to_move(); }
  void reseed(const DealKey& key) override { table_.reseed(key); }
  void note_forfeit(Seat seat) override { table_.note_forfeit(seat); }

  std::unique_ptr<AnyTable> clone() const override { return std::make_unique<TableOf>(*this); }

  Value view([[maybe_unused]] Seat seat) const override {
    if constexpr (HasView<G>) {
      return game().view(seat).fields();
    } else {
      return Value::Map{};
    }
  }

  void encode([[maybe_unused]] Seat seat, [[maybe_unused]] Encoder& encoder) const override {
    if constexpr (Encodable<G>) {
      using Kinds = Events<typename G::Event>;
      encoder.begin(seat, seats(), G::kSeats.max);
      game().view(seat).encode(encoder);
      Kinds::any_question([&]<class Q>(std::type_identity<Q>) {
        encoder.add_asked(Kinds::template kKind<Q>);
        return false;
      });
      encoder.end();
    }
  }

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

  std::optional<std::int64_t> place_key([[maybe_unused]] Seat seat) const override {
    if constexpr (requires { game().place_key(seat); }) {
      return game().place_key(seat);
    } else {
      return std::nullopt;
    }
  }

  SeatSet leaders(SeatSet among) const override {
    if constexpr (requires { game().standing(Seat{}); }) {
      return highest(among, [this](Seat seat) { return game().standing(seat); });
    } else {
      return among;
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
  void pass_on_trace(Players& players) {
    if (!table_.trace().empty()) [[unlikely]]
      players.pass_on_trace(*this);
  }

  template <bool kMayBeOverheard = true>
  auto responder(Players& players) {
    return [this, &players](const Question& question, double scale) {
      return players.respond<kMayBeOverheard>(*this, question, scale);
    };
  }

  [[gnu::flatten]] std::optional<Question> play_anywhere(Players& players) {
    return table_.template play<true>(
        players.answering(), [this, &players] { pass_on_trace(players); }, responder(players),
        [this, &players] { players.after_event(*this); });
  }

  // A run spends its time here. Flattening inlines the game's handlers, and lets the compiler drop every
  // check for tracing and use the newer bit instructions.
  [[gnu::flatten]] CROUPIER_NEWER_INSTRUCTIONS std::optional<Question> play_untraced(Players& players) {
    return table_.template play<false>(players.answering(), [] {}, responder<false>(players), [] {});
  }

  const typename G::Rules* rules_;
  Table<G> table_;
};

template <class G>
concept Solvable = requires(const typename G::Rules& rules, const SolveRequest& request) {
  { G::solve(rules, request) } -> std::same_as<Value>;
};

template <class G>
std::vector<std::string> hooks_of() {
  std::vector<std::string> hooks;
  if (requires(const G game) { game.still_in(); }) hooks.emplace_back("still_in");
  if (requires(const G game) { game.cards_held(Seat{}); }) hooks.emplace_back("cards_held");
  if (requires(const G game) { game.place_key(Seat{}); }) hooks.emplace_back("place_key");
  if (requires(const G game) { game.standing(Seat{}); }) hooks.emplace_back("standing");
  if (requires(const G game) { game.cards(); }) hooks.emplace_back("cards");
  if (requires(const G game) { game.hidden(); }) hooks.emplace_back("hidden");
  if (Imaginable<G>) hooks.emplace_back("imagine");
  if (Encodable<G>) hooks.emplace_back("encode");
  if (Solvable<G>) hooks.emplace_back("solve");
  static_assert(
      requires(const G game) { game.place_key(Seat{}); } || !requires { &G::place_key; },
      "place_key must be a const member function that takes a Seat.");
  static_assert(
      Encodable<G> || !requires { &G::View::encode; },
      "encode must be a const member function that takes an Encoder&.");
  return hooks;
}

template <class G>
std::vector<EventInfo> events_of() {
  if constexpr (requires { G::kTrace; }) {
    return {std::begin(G::kTrace), std::end(G::kTrace)};
  } else {
    return {};
  }
}

template <class G>
class GameOf final : public AnyGame {
 public:
  using Rules = typename G::Rules;

  GameOf(Rules rules, int seats)
      : AnyGame(G::kName, seats, describe<G>(rules, seats), options_of(rules).values()),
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
    check_teams();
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
