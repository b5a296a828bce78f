#include "croupier/api/replay.h"

#include <algorithm>

#include "croupier/api/detail/stored_run.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/bots/bots.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/store/recorded_games.h"

namespace croupier {
namespace {

// A run that was interrupted, or that stopped early, never reached some of its tournament's games.
bool was_played(const Results& results, const GameId& id) {
  if (results.variants.empty()) return true;
  if (id.variant >= std::ssize(results.variants)) return false;
  const std::vector<MatchResult>& matches = results.variants[id.variant].matches;
  const auto match = std::ranges::find(matches, id.match + 1, &MatchResult::match);
  return match != matches.end() && id.game < match->games;
}

// A run that failed leaves only its tournament, and the game that failed is well worth a replay.
Results results_if_any(const std::filesystem::path& folder) {
  const bool failed = !std::filesystem::exists(folder / files::kResults) &&
                      std::filesystem::exists(folder / files::kTournament);
  return failed ? Results{} : read_results(folder);
}

}  // namespace

struct StoredGame::Parts : detail::StoredRun {
  Parts(StoredRun run, const std::string& game, std::optional<StoredMoves> recorded)
      : StoredRun(std::move(run)),
        id(find_game(spec(), game)),
        evidence(folder(), spec(), results(), id, std::move(recorded)) {}

  const Variant& variant() const { return spec().variants[id.variant]; }

  Tournament tournament{loaded()};
  GameId id;
  std::vector<std::string> agents = agents_at(table_for(variant(), id));
  Evidence evidence;
};

StoredGame::StoredGame(const std::filesystem::path& folder, const std::string& id, Registry registry,
                       Trust trust) {
  Results results = results_if_any(folder);
  std::optional<StoredMoves> recorded;
  if (const GameId game = read_game_id(id); !results.variants.empty() && was_played(results, game)) {
    RecordedGames games(folder);
    games.skip_to(game);
    recorded = games.take(game);
  }
  const bool needs_agents = !recorded || !recorded->complete;
  const auto parts = std::make_shared<Parts>(
      detail::StoredRun(folder, std::move(results), std::move(registry), trust, needs_agents), id,
      std::move(recorded));
  parts->check_trust(parts->evidence);
  parts->check_same_play(parts->id.variant, parts->evidence);
  parts_ = parts;
}

const Tournament& StoredGame::tournament() const { return parts_->tournament; }

std::string StoredGame::id() const { return parts_->id.text(); }

const std::string& StoredGame::variant() const {
  const std::vector<VariantResult>& stored = parts_->results().variants;
  return stored.empty() ? parts_->variant().name : stored[parts_->id.variant].name;
}
const AnyGame& StoredGame::game() const { return *parts_->variant().game; }
const std::vector<std::string>& StoredGame::agents() const { return parts_->agents; }
std::vector<std::string> StoredGame::cautions() const {
  if (!was_played(parts_->results(), parts_->id))
    return {"The run did not play this game, and its figures leave it out."};
  std::vector<std::string> doubts = parts_->evidence.doubts();
  if (!parts_->results().mixed.empty()) doubts.push_back(mixture_in_words(parts_->results().mixed));
  const std::filesystem::path later = working_place(parts_->folder());
  if (later != parts_->folder() && std::filesystem::exists(later / files::kResults))
    doubts.push_back("This game is from the finished run. The games of a later, unfinished one are in " +
                     later.string() + ".");
  return doubts;
}

Replay StoredGame::replay(const ReplayOptions& options) const {
  Spec spec = parts_->spec().with_fresh_bots();
  const PlayedGame played = play_again(spec, parts_->id, {options.on_event, options.on_step}, options.stop,
                                       parts_->evidence.moves());
  std::vector<BotReport> bots = retire_bots(spec);
  std::erase_if(bots, [](const BotReport& bot) { return bot.answers == 0 && bot.log.empty(); });
  return {played.end, played.fault, played.timeline,
          was_played(parts_->results(), parts_->id) && parts_->evidence.contradicts(played), std::move(bots)};
}

Value StoredGame::describe(const TraceEntry& event) const { return describe_event(event, agents()); }

std::filesystem::path StoredGame::draw(const Replay& replay, const StopFlag* stop) const {
  const std::filesystem::path stem = parts_->folder() / "replays" / id();
  write_timeline({.agents = tournament().agents()}, replay.timeline, stem, stop);
  return stem.string() + ".png";
}

}  // namespace croupier
