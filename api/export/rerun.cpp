#include "croupier/api/export/rerun.h"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "croupier/tournaments/results/lookup.h"

namespace croupier::detail {
namespace {

struct Mean {
  long double total = 0;
  std::int64_t count = 0;

  void add(double value) {
    total += value;
    ++count;
  }

  // The results keep ten digits.
  bool contradicts(double stored) const {
    return std::abs(total / count - stored) > 1e-9 * std::abs(stored) + 1e-12;
  }
};

class Rerun {
 public:
  using Play = std::function<void(const GameId&, MatchTable&)>;

  Rerun(const StoredRun& run, RecordedGames& recorded, const RunOptions& options, const Play& play)
      : run_(&run),
        spec_(run.spec().with_fresh_bots()),
        recorded_(&recorded),
        options_(&options),
        play_(&play) {
    for (int variant = 0; variant < std::ssize(run.results().variants); ++variant) {
      for (const MatchResult& match : run.results().variants[variant].matches) {
        if (match.games == 0) continue;
        const GameId last = find_game(spec_, GameId{variant, match.match - 1, match.games - 1}.text());
        matches_[{last.variant, last.match}].stored = &match;
        progress_.total += match.games;
      }
    }
  }

  // A run that was extended has recorded its matches in several parts, so the records set the order.
  void play_all() {
    while (const std::optional<GameId> id = recorded_->next_game()) {
      const auto match = matches_.find({id->variant, id->match});
      const bool is_due = match != matches_.end() && match->second.games <= id->game &&
                          id->game < match->second.stored->games;
      if (is_due) play_up_to(*id);
      recorded_->take(*id);  // This drops the lines of a game that the results do not count.
    }
    for (const auto& [key, match] : matches_) {
      play_up_to({key.first, key.second, match.stored->games - 1});
      check_sums(key.first, match);
    }
    for (const auto& [variant, durations] : durations_) {
      const MetricSummary* stored = find_metric(run_->results().variants[variant], "", kDuration);
      if (stored != nullptr && durations.contradicts(stored->mean.mean)) refuse(variant);
    }
  }

 private:
  struct MatchSoFar {
    const MatchResult* stored = nullptr;
    std::int64_t games = 0;
    std::map<std::string, Mean> scores;
  };

  struct Setting {
    int variant = 0;
    int match = 0;
    bool repeats_bots = false;
    bool repeats_all = false;

    bool operator==(const Setting&) const = default;
  };

  void play_up_to(const GameId& last) {
    for (MatchSoFar& match = matches_.at({last.variant, last.match}); match.games <= last.game;
         ++match.games) {
      const GameId id{last.variant, last.match, match.games};
      MatchTable& table = table_for_game(id);
      try {
        (*play_)(id, table);
      } catch (const InputError& error) {
        throw InputError(run_->folder().string(), fmt::format("game {}: {}", id.text(), error.cause()));
      }
      const Outcome& outcome = table.outcome();
      const AnyGame& game = *table.variant().game;
      for (const Seat seat : SeatSet::first(game.positions()))
        match.scores[table.member_at(seat).name].add(game.info().score.in_units(outcome.scores[seat]));
      if (outcome.ending == Ending::kFinished) durations_[id.variant].add(to_seconds(outcome.duration));
      ++progress_.games;
      if (options_->on_progress) options_->on_progress(progress_);
    }
  }

  // One table serves for as long as its setting stays. Only the first game is checked as a replay is, since
  // that is slow and the sums check them all.
  MatchTable& table_for_game(const GameId& id) {
    Evidence evidence(run_->folder(), spec_, run_->results(), id, recorded_->take(id));
    run_->check_trust(evidence);
    if (!table_) run_->check_same_play(id.variant, evidence);
    moves_ = evidence.moves().value_or(StoredMoves());
    const Setting setting{id.variant, id.match, evidence.moves().has_value(), moves_.complete};
    if (!table_ || setting != setting_) {
      table_.reset();
      setting_ = setting;
      variant_ =
          evidence.moves() ? repeating(moves_, spec_.variants[id.variant]) : spec_.variants[id.variant];
      table_.emplace(variant_, variant_.matches[id.match], options_->stop);
    }
    table_->choose_game(id.game);
    return *table_;
  }

  void check_sums(int variant, const MatchSoFar& match) const {
    for (const Standing& standing : match.stored->standings) {
      const auto scores = match.scores.find(standing.agent);
      if (scores != match.scores.end() && scores->second.contradicts(standing.score.mean)) refuse(variant);
    }
  }

  [[noreturn]] void refuse(int variant) const {
    const char* cause = moves_.complete ? "decisions.jsonl is damaged"
                                        : "an agent now chooses otherwise; run the tournament again with "
                                          "`record: decisions`, which keeps every move";
    throw InputError(run_->folder().string(),
                     fmt::format("the games of variant {} do not come out as they were played, because {}",
                                 variant + 1, cause));
  }

  const StoredRun* run_;
  Spec spec_;
  RecordedGames* recorded_;
  const RunOptions* options_;
  const Play* play_;
  Progress progress_;
  std::map<std::pair<int, int>, MatchSoFar> matches_;  // By variant and match.
  std::map<int, Mean> durations_;                      // By variant.

  StoredMoves moves_;
  Setting setting_;
  Variant variant_;
  std::optional<MatchTable> table_;
};

}  // namespace

void play_all_again(const StoredRun& run, RecordedGames& recorded, const RunOptions& options,
                    const std::function<void(const GameId&, MatchTable&)>& play) {
  Rerun(run, recorded, options, play).play_all();
}

}  // namespace croupier::detail
