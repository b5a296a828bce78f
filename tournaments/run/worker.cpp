#include "croupier/tournaments/run/worker.h"

#include <deque>
#include <exception>
#include <ranges>
#include <utility>

#include "croupier/framework/lockstep.h"
#include "croupier/tournaments/run/recorder.h"
#include "croupier/tournaments/run/scorer.h"

namespace croupier {
namespace {

// A table, with all that is noted of its game until that is scored.
struct NotedTable {
  NotedTable(const Spec& spec, const Batch& batch, const StopFlag& halted)
      : id{batch.variant, batch.match},
        table(spec.variants[batch.variant], spec.variants[batch.variant].matches[batch.match], &halted,
              [&](std::unique_ptr<AnyAgent> agent, const Member& member) {
                if (member.type->external) agent = with_moves_noted(std::move(agent), bot_moves);
                if (spec.record != Record::kDecisions) return agent;
                return decisions.wrap(std::move(agent), member.name);
              }) {}

  GameId id;
  BotMoves bot_moves;
  DecisionLines decisions{id};
  MatchTable table;
};

class BatchPlayer {
 public:
  BatchPlayer(const Spec& spec, const Batch& batch, const StopFlag& halted)
      : spec_(&spec),
        variant_(&spec.variants[batch.variant]),
        rotations_(variant_->matches[batch.match].rotations),
        batch_(batch),
        halted_(&halted),
        id_{batch.variant, batch.match, batch.first_deal * rotations_},
        scorer_(*variant_, batch, tally_) {
    if (spec.record != Record::kNone) rows_.emplace(spec, batch.variant);
  }

  BatchTally play() {
    const auto began = std::chrono::steady_clock::now();
    try {
      const int tables = variant_->tables_at_once(variant_->matches[batch_.match]);
      tables > 1 ? play_side_by_side(tables) : play_one_by_one();
    } catch (const EntrantFailure&) {
      throw;
    } catch (const std::exception& error) {
      std::throw_with_nested(GameFailure(id_.text(), "game " + id_.text() + " failed: " + error.what()));
    } catch (...) {
      throw GameFailure(id_.text(),
                        "game " + id_.text() + " failed with an exception that is no std::exception");
    }
    scorer_.end_batch();
    tally_.work = std::chrono::steady_clock::now() - began;
    return std::move(tally_);
  }

 private:
  void play_one_by_one() {
    NotedTable noted(*spec_, batch_, *halted_);
    for (std::int64_t deal = batch_.first_deal; deal < batch_.first_deal + batch_.deals; ++deal) {
      noted.table.choose_deal(deal);
      for (int rotation = 0; rotation < rotations_; ++rotation, ++id_.game) {
        throw_if_raised(halted_);
        noted.id.game = id_.game;
        noted.table.choose_rotation(rotation);
        noted.bot_moves.clear();
        score(noted, noted.table.play());
      }
      scorer_.end_deal();
    }
  }

  // The games are played in waves, and each wave is scored in order.
  void play_side_by_side(std::int64_t most_tables) {
    const Encoding encoding = encoding_of(*variant_->game);
    const std::int64_t end = (batch_.first_deal + batch_.deals) * rotations_;
    std::deque<NotedTable> tables;
    while (id_.game < end) {
      const std::int64_t count = std::min(most_tables, end - id_.game);
      while (std::ssize(tables) < count) tables.emplace_back(*spec_, batch_, *halted_);
      play_wave(tables, count, encoding);
      for (NotedTable& noted : tables | std::views::take(count)) {
        score(noted, noted.table.outcome());
        if (++id_.game % rotations_ == 0) scorer_.end_deal();
      }
    }
  }

  void play_wave(std::deque<NotedTable>& tables, std::int64_t count, const Encoding& encoding) {
    Lockstep lockstep(encoding);
    std::vector<Lockstep::Lane> lanes(count);
    try {
      lockstep.play(lanes, [&](int position) {
        choose_game(tables[position], id_.game + position);
        lanes[position] = Lockstep::Lane(tables[position].table.start());
      });
    } catch (const PlayerFailure& failure) {
      throw tables[lockstep.last_played()].table.blame(failure);
    } catch (...) {
      const std::int64_t first = id_.game;
      find_failing_game(count);
      id_.game = first + lockstep.last_played();
      throw;
    }
  }

  // A policy's exception does not say which table it is about. This plays the games again one by one, so that
  // the error names a game whose replay shows it. It returns if none of them fails alone.
  void find_failing_game(std::int64_t count) {
    NotedTable noted(*spec_, batch_, *halted_);
    for (const std::int64_t end = id_.game + count; id_.game < end; ++id_.game) {
      throw_if_raised(halted_);
      choose_game(noted, id_.game);
      noted.table.play();
    }
  }

  static void choose_game(NotedTable& noted, std::int64_t game) {
    noted.id.game = game;
    noted.table.choose_game(game);
  }

  void score(NotedTable& noted, const Outcome& outcome) {
    scorer_.add_game(id_, outcome, noted.table, noted.bot_moves);
    if (rows_) rows_->append(id_, outcome, noted.table, tally_.game_rows);
    if (spec_->record == Record::kDecisions)
      noted.decisions.end_game(*variant_->game, outcome, tally_.decision_lines);
  }

  const Spec* spec_;
  const Variant* variant_;
  int rotations_;
  Batch batch_;
  const StopFlag* halted_;
  GameId id_;  // The next game to be scored, or the one that has failed.
  BatchTally tally_;
  Scorer scorer_;
  std::optional<GameRows> rows_;
};

}  // namespace

BatchTally play_batch(const Spec& spec, const Batch& batch, const StopFlag& halted) {
  return BatchPlayer(spec, batch, halted).play();
}

}  // namespace croupier
