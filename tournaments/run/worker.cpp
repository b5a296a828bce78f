#include "croupier/tournaments/run/worker.h"

#include <utility>

#include "croupier/tournaments/run/recorder.h"
#include "croupier/tournaments/run/scorer.h"

namespace croupier {
namespace {

// Returns nothing if the run is halted meanwhile.
std::optional<BatchTally> play_batch(const Spec& spec, const Batch& batch, const StopFlag& halted) {
  const auto began = std::chrono::steady_clock::now();
  const Variant& variant = spec.variants[batch.variant];
  const Match& match = variant.matches[batch.match];
  BatchTally tally;
  Scorer scorer(variant, batch, tally);
  GameId id{batch.variant, batch.match, batch.first_deal * match.rotations};
  try {
    BotMoves bot_moves;
    DecisionLines decisions(id);
    std::optional<GameRows> rows;
    if (spec.record != Record::kNone) rows.emplace(spec, batch.variant);
    MatchTable table(variant, match, &halted, [&](std::unique_ptr<AnyAgent> agent, const Member& member) {
      if (member.type->external) agent = with_moves_noted(std::move(agent), bot_moves);
      if (spec.record != Record::kDecisions) return agent;
      return decisions.wrap(std::move(agent), member.name);
    });
    for (std::int64_t deal = batch.first_deal; deal < batch.first_deal + batch.deals; ++deal) {
      table.choose_deal(deal);
      for (int rotation = 0; rotation < match.rotations; ++rotation, ++id.game) {
        if (halted.raised()) return std::nullopt;
        table.choose_rotation(rotation);
        bot_moves.clear();
        const Outcome& outcome = table.play();
        scorer.add_game(id, outcome, table, bot_moves);
        if (rows) rows->append(id, outcome, table, tally.game_rows);
        if (spec.record == Record::kDecisions)
          decisions.end_game(*variant.game, outcome, tally.decision_lines);
      }
      scorer.end_deal();
    }
  } catch (const EntrantFailure&) {
    throw;
  } catch (const std::exception& error) {
    throw GameFailure(id.text(), "game " + id.text() + " failed: " + error.what());
  } catch (...) {
    throw GameFailure(id.text(), "game " + id.text() + " failed with an exception that is no std::exception");
  }
  scorer.end_batch();
  tally.work = std::chrono::steady_clock::now() - began;
  return tally;
}

}  // namespace

void work(const Spec& spec, BatchSource& source) noexcept {
  try {
    while (const std::optional<Batch> batch = source.take()) {
      if (auto tally = play_batch(spec, *batch, source.halted())) source.give(std::move(*tally));
    }
  } catch (...) {
    source.fail(std::current_exception());
  }
}

}  // namespace croupier
