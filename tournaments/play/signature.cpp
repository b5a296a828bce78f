#include "croupier/tournaments/play/signature.h"

#include <set>

#include "croupier/engine/driver.h"
#include "croupier/engine/support/display.h"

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
  void add(std::int64_t number) { hash_ = detail::scramble(hash_ + 1) ^ static_cast<std::uint64_t>(number); }

  void add_revision(int revision) {
    if (revision != 0) add(revision);
  }

  // Plays game after game until `events` have happened. It hashes how the games go, and not how they are
  // worded. A faulty plugin only ends the probe, because the run itself reports it, with a game to replay.
  void play(const AnyGame& game, const Reaction& reaction, int events, const TrialDriver::Make& make_agent) {
    throw_if_raised(stop_);
    try {
      TrialDriver driver(game, reaction, make_agent, stop_);
      const AnyTable& table = driver.table();
      for (std::uint64_t deal = 0; events-- > 0 && !driver.last_fault(); ++deal) {
        driver.start(DealKey(0, 0, deal));
        for (; !table.over() && events > 0; --events) {
          driver.step();
          if (!driver.last_fault()) add_position(table);
        }
        if (table.over() && !driver.last_fault()) add(table.outcome(), table.seats());
      }
      if (driver.last_fault()) add(kFailed);
    } catch (const Stopped&) {
      throw;
    } catch (const std::exception&) {
      add(kFailed);
    }
  }

 private:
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
    if (i < kVariantsProbed) probe.play(*variant.game, variant.entrants.front().reaction, kGameEvents, {});
    // Up to version 0.2.0, each table of a cooperative game had deals of its own.
    if (variant.game->info().is_cooperative() && variant.entrants.size() > 1) probe.add(1);
    probe.add_revision(variant.game->info().revision);
    for (const Member* member : variant.members()) {
      if (member->type->revision != nullptr) probe.add_revision(member->type->revision(*variant.game));
      if (member->is_bot() || member->is_prepared() || probed.size() == kAgentsProbed) continue;
      if (!probed.insert(member->type->name + member->strategy.params.show()).second) continue;
      probe.play(*variant.game, member->reaction, member->type->imagines ? kSearchEvents : kAgentEvents,
                 [&] { return variant.make_agent(*member); });
    }
  }
  return in_hex(detail::scramble(probe.hash()));
}

}  // namespace croupier
