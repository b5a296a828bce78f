#include "croupier/tournaments/run/signature.h"

#include <deque>
#include <set>

#include <fmt/format.h>

#include "croupier/framework/driver.h"
#include "croupier/framework/random_chooser.h"

namespace croupier {
namespace {

constexpr std::size_t kVariantsProbed = 4;
constexpr std::size_t kAgentsProbed = 12;
constexpr int kGameEvents = 50'000;  // Enough to meet a game's rare turns, such as a reshuffle.
constexpr int kAgentEvents = 300;    // Few, as someone's agent may be slow.
constexpr int kSearchEvents = 8;
constexpr std::int64_t kFailed = -1;

class Probe {
 public:
  explicit Probe(const StopFlag* stop) : stop_(stop) {}

  std::uint64_t hash() const { return hash_; }

  // Plays game after game until `events` have happened. It hashes how the games go, and not how they are
  // worded. A faulty plugin only ends the probe, because the run itself reports it, with a game to replay.
  template <class MakeAgent>
  void play(const AnyGame& game, const Reaction& reaction, int events, MakeAgent make_agent) {
    throw_if_raised(stop_);
    try {
      std::deque<Player> players;
      Driver driver(game, stop_);
      const AnyTable& table = driver.table();
      for (const Seat seat : table.seats())
        driver.sit(seat, players.emplace_back(Player{"", make_agent(), reaction}));
      for (std::uint64_t deal = 0; events-- > 0 && !driver.fault(); ++deal) {
        driver.start(DealKey(0, 0, deal));
        for (; !table.over() && events > 0; --events) {
          driver.step();
          if (!driver.fault()) add_position(table);
        }
        if (table.over() && !driver.fault()) add(table.outcome(), table.seats());
      }
      if (driver.fault()) add(kFailed);
    } catch (const Stopped&) {
      throw;
    } catch (const std::exception&) {
      add(kFailed);
    }
  }

 private:
  void add(std::int64_t number) { hash_ = detail::scramble(hash_ + 1) ^ static_cast<std::uint64_t>(number); }

  void add(const Outcome& outcome, SeatSet seats) {
    add(static_cast<std::int64_t>(outcome.winners.bits()));
    for (const Seat seat : seats) add(outcome.scores[seat]);
    for (const Sample& sample : outcome.samples) add(sample.total);
  }

  void add_position(const AnyTable& table) {
    add(table.now().count());
    for (const Seat seat : table.seats()) add(table.cards_held(seat).value_or(0));
  }

  const StopFlag* stop_;
  std::uint64_t hash_ = 0;
};

}  // namespace

std::string behavior_signature(const Spec& spec, const StopFlag* stop) {
  Probe probe(stop);
  std::set<std::string> probed;
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    const Variant& variant = spec.variants[i];
    if (i < kVariantsProbed) {
      probe.play(*variant.game, variant.entrants.front().reaction, kGameEvents,
                 [] { return std::make_unique<RandomChooser>(); });
    }
    for (const Entrant& entrant : variant.entrants) {
      for (const Member& member : entrant.members()) {
        if (member.type->external || probed.size() == kAgentsProbed) continue;
        if (!probed.insert(member.type->name + member.strategy.params.show()).second) continue;
        probe.play(*variant.game, member.reaction, member.type->imagines ? kSearchEvents : kAgentEvents, [&] {
          std::unique_ptr<AnyAgent> agent = member.strategy.make(*variant.game);
          agent->play_for(variant.measure);
          return agent;
        });
      }
    }
  }
  return fmt::format("{:016x}", detail::scramble(probe.hash()));
}

}  // namespace croupier
