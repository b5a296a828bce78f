#include "croupier/tournaments/run/signature.h"

#include <set>

#include <fmt/core.h>

#include "croupier/framework/detail/players.h"
#include "croupier/framework/random_chooser.h"

namespace croupier {
namespace {

constexpr std::size_t kVariantsProbed = 4;
constexpr std::size_t kAgentsProbed = 12;
constexpr int kGameEvents = 50'000;  // Enough to meet a game's rare turns, such as a reshuffle.
constexpr int kAgentEvents = 300;    // Few, as someone's agent may be slow.
constexpr int kSearchEvents = 8;

class Probe {
 public:
  std::uint64_t hash() const { return hash_; }

  // Plays game after game until `events` have happened.
  // It hashes how the games go, and not how they are worded.
  template <class MakeAgent>
  void play(const AnyGame& game, const Reaction& reaction, int events, MakeAgent make_agent) {
    try {
      const std::unique_ptr<AnyTable> table = game.make_table();
      std::vector<std::unique_ptr<AnyAgent>> agents;
      detail::Players players;
      for (const Seat seat : table->seats()) players.sit(seat, *agents.emplace_back(make_agent()), reaction);
      table->set_tracing(players.observe());
      for (std::uint64_t deal = 0; events-- > 0; ++deal) {
        const DealKey key(0, 0, deal);
        players.begin_game(key);
        table->start(key);
        for (; !table->over() && events > 0; --events) step(*table, players);
        if (table->over()) add(table->outcome(), table->seats());
      }
    } catch (const std::exception&) {
      add(-1);  // The run itself reports a faulty plugin, with a game to replay.
    }
  }

 private:
  void add(std::int64_t number) { hash_ = detail::scramble(hash_ + 1) ^ static_cast<std::uint64_t>(number); }

  void add(const Outcome& outcome, SeatSet seats) {
    add(static_cast<std::int64_t>(outcome.winners.bits()));
    for (const Seat seat : seats) add(outcome.scores[seat]);
    for (const Sample& sample : outcome.samples) add(sample.total);
  }

  void step(AnyTable& table, detail::Players& players) {
    players.hear(table.trace());
    table.clear_trace();
    table.play_event(players);
    add(table.now().count());
    for (const Seat seat : table.seats()) add(table.cards_held(seat).value_or(0));
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::string behavior_signature(const Spec& spec) {
  Probe probe;
  std::set<std::string> probed;
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    const Variant& variant = spec.variants[i];
    if (i < kVariantsProbed) {
      probe.play(*variant.game, variant.entrants.front().reaction, kGameEvents,
                 [] { return std::make_unique<RandomChooser>(); });
    }
    for (const Entrant& entrant : variant.entrants) {
      if (entrant.type->external || probed.size() == kAgentsProbed) continue;
      if (!probed.insert(entrant.type->name + entrant.strategy.params.show()).second) continue;
      probe.play(*variant.game, entrant.reaction, entrant.type->imagines ? kSearchEvents : kAgentEvents,
                 [&] { return entrant.strategy.make(*variant.game); });
    }
  }
  return fmt::format("{:016x}", detail::scramble(probe.hash()));
}

}  // namespace croupier
