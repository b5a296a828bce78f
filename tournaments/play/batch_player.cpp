#include <deque>
#include <exception>
#include <ranges>
#include <utility>

#include "croupier/engine/lockstep.h"
#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/play/scorer.h"

namespace croupier {
namespace {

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
    if (spec.record != Record::kNone) recorder_.emplace(spec, batch.variant);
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
  MatchTable make_table() const {
    return {*variant_, variant_->matches[batch_.match], halted_, spec_->record};
  }

  void play_one_by_one() {
    MatchTable table = make_table();
    for (std::int64_t deal = batch_.first_deal; deal < batch_.first_deal + batch_.deals; ++deal) {
      table.choose_deal(deal);
      for (int rotation = 0; rotation < rotations_; ++rotation, ++id_.game) {
        throw_if_raised(halted_);
        table.choose_rotation(rotation);
        score(table, table.play());
      }
      scorer_.end_deal();
    }
  }

  // The games are played in waves, and each wave is scored in order.
  void play_side_by_side(std::int64_t most_tables) {
    const Encoding encoding = encoding_of(*variant_->game);
    const std::int64_t end = (batch_.first_deal + batch_.deals) * rotations_;
    std::deque<MatchTable> tables;
    while (id_.game < end) {
      const std::int64_t count = std::min(most_tables, end - id_.game);
      while (std::ssize(tables) < count) tables.push_back(make_table());
      play_wave(tables, count, encoding);
      for (MatchTable& table : tables | std::views::take(count)) {
        score(table, table.outcome());
        if (++id_.game % rotations_ == 0) scorer_.end_deal();
      }
    }
  }

  void play_wave(std::deque<MatchTable>& tables, std::int64_t count, const Encoding& encoding) {
    Lockstep lockstep(encoding);
    std::vector<Lockstep::Lane> lanes(count);
    try {
      lockstep.play(lanes, [&](int position) {
        tables[position].choose_game(id_.game + position);
        lanes[position] = Lockstep::Lane(tables[position].start());
      });
    } catch (const PlayerFailure& failure) {
      throw tables[lockstep.last_played()].blame(failure);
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
    MatchTable table = make_table();
    for (const std::int64_t end = id_.game + count; id_.game < end; ++id_.game) {
      throw_if_raised(halted_);
      table.choose_game(id_.game);
      table.play();
    }
  }

  void score(const MatchTable& table, const Outcome& outcome) {
    scorer_.add_game(id_, outcome, table);
    if (recorder_) recorder_->append(id_, outcome, table, tally_.records);
  }

  const Spec* spec_;
  const Variant* variant_;
  int rotations_;
  Batch batch_;
  const StopFlag* halted_;
  GameId id_;  // The next game to be scored, or the one that has failed.
  BatchTally tally_;
  Scorer scorer_;
  std::optional<Recorder> recorder_;
};

}  // namespace

BatchTally play_batch(const Spec& spec, const Batch& batch, const StopFlag& halted) {
  return BatchPlayer(spec, batch, halted).play();
}

}  // namespace croupier
