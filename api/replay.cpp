#include "croupier/api/replay.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/bots/bots.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/store/evidence.h"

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

void check_same_play(const Spec& spec, int variant, const Results& results, const Evidence& evidence,
                     const std::string& place) {
  if (results.signature == behavior_signature(spec) &&
      plays_as_stored(spec, variant, results.variants[variant]))
    return;
  std::string cause =
      "this program plays this tournament differently from the one that wrote these results (croupier " +
      results.version + ")";
  if (!results.unrepeatable.empty())
    cause = join(results.unrepeatable, ", ") + " cannot play a deal the same way twice";
  if (!evidence.edits().empty()) cause = in_words(evidence.edits()) + " changed after the run";
  if (!results.mixed.empty()) cause = "these results mix different versions of " + in_words(results.mixed);
  throw InputError(place, cause +
                              ", so the game ids name other games; replay them with the code that played "
                              "them, or run the tournament again");
}

// Lists the plugins and the commands that a tournament names, without loading it.
void list_code(const std::string& key, const Value& value, std::set<std::string>& code) {
  if (fold_name(key) == "plugins") {
    for (const Value& plugin : one_or_list(value)) code.insert("the plugin " + plugin.show());
  } else if (fold_name(key).ends_with("command")) {
    code.insert("the command " + value.show());
  } else if (value.is_map()) {
    for (const Field& field : value.map()) list_code(field.name, field.value, code);
  } else if (value.is_list()) {
    for (const Value& item : value.list()) list_code("", item, code);
  }
}

InputError refusal_of_code(const std::filesystem::path& folder, const TournamentFile& file) {
  std::set<std::string> code;
  list_code("", file.document, code);
  return {folder.string(),
          printable(fmt::format(
              "these results are not from a run of yours, and replaying them would run this "
              "code, from {}:\n  {}\nRead it and the folder's results.json first, and then add --trust",
              file.folder.string(), join({code.begin(), code.end()}, "\n  ")))};
}

}  // namespace

struct StoredGame::Parts {
  std::filesystem::path folder;
  Tournament tournament;
  GameId id;
  std::vector<std::string> agents;
  Results results;
  std::optional<StoredMoves> recorded;
  Evidence evidence{folder, spec(), results, id, std::move(recorded)};

  const Spec& spec() const { return tournament.loaded().spec; }
  const Variant& variant() const { return spec().variants[id.variant]; }
};

StoredGame::StoredGame(const std::filesystem::path& folder, const std::string& id, Registry registry,
                       Trust trust) {
  // A run that failed leaves only its tournament, and the game that failed is well worth a replay.
  const bool failed = !std::filesystem::exists(folder / files::kResults) &&
                      std::filesystem::exists(folder / files::kTournament);
  Results results = failed ? Results{} : read_results(folder);
  TournamentFile file{
      failed ? TournamentFile::read(folder / files::kTournament).document : results.tournament, "",
      read_facts(folder).source_folder};
  const bool trusted = trust == Trust::kAnyFolder ||
                       is_own(file.folder, failed ? read_stored_tournament(folder) : to_json(file.document));
  const InputError refusal = refusal_of_code(folder, file);
  std::optional<StoredMoves> recorded;
  if (!failed && was_played(results, read_game_id(id))) recorded = recorded_moves(folder, read_game_id(id));
  const bool needs_agents = !recorded || !recorded->complete;
  if (!trusted && !one_or_list(field_or_null(file.document, "plugins")).empty()) {
    if (needs_agents || !registry.has_game(results.game)) throw InputError(refusal);
    file.document.set("plugins", Value::List{});
  }
  if (!needs_agents) do_without_agents(file, registry);
  const auto loaded = std::make_shared<detail::Loaded>(file, std::move(registry));
  detail::load_prepared(loaded->spec, folder, results);
  const Tournament tournament(loaded);
  const Spec& spec = loaded->spec;
  const GameId game = find_game(spec, id);
  if (!failed && results.variants.size() != spec.variants.size()) {
    throw InputError(folder.string(),
                     "these results are damaged: their variants are not those of their tournament");
  }
  const auto parts = std::make_shared<Parts>(folder, tournament, game,
                                             agents_at(table_for(spec.variants[game.variant], game)),
                                             std::move(results), std::move(recorded));
  parts_ = parts;
  if (!trusted && parts->evidence.asks_bots()) throw InputError(refusal);
  if (trusted) parts->evidence.find_edits();
  if (!failed && needs_agents)
    check_same_play(spec, game.variant, parts_->results, parts_->evidence, folder.string());
}

const Tournament& StoredGame::tournament() const { return parts_->tournament; }
std::string StoredGame::id() const { return parts_->id.text(); }
const std::string& StoredGame::variant() const {
  const std::vector<VariantResult>& stored = parts_->results.variants;
  return stored.empty() ? parts_->variant().name : stored[parts_->id.variant].name;
}
const AnyGame& StoredGame::game() const { return *parts_->variant().game; }
const std::vector<std::string>& StoredGame::agents() const { return parts_->agents; }
std::vector<std::string> StoredGame::cautions() const {
  if (!was_played(parts_->results, parts_->id))
    return {"The run did not play this game, and its figures leave it out."};
  std::vector<std::string> doubts = parts_->evidence.doubts();
  if (!parts_->results.mixed.empty()) doubts.push_back(mixture_in_words(parts_->results.mixed));
  const std::filesystem::path later = working_place(parts_->folder);
  if (later != parts_->folder && std::filesystem::exists(later / files::kResults))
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
          was_played(parts_->results, parts_->id) && parts_->evidence.contradicts(played), std::move(bots)};
}

Value StoredGame::describe(const TraceEntry& event) const { return describe_event(event, agents()); }

std::filesystem::path StoredGame::draw(const Replay& replay, const StopFlag* stop) const {
  const std::filesystem::path stem = parts_->folder / "replays" / id();
  write_timeline({.agents = tournament().agents()}, replay.timeline, stem, stop);
  return stem.string() + ".png";
}

}  // namespace croupier
