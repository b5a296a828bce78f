#include "croupier/api/replay.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/api/detail/loaded.h"
#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/names.h"
#include "croupier/framework/support/fields.h"
#include "croupier/framework/support/text.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/trust.h"
#include "croupier/tournaments/run/bots.h"
#include "croupier/tournaments/run/evidence.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {
namespace {

// A metric's samples in this game: one number, or a list if there are several.
Value samples_of(const Outcome& outcome, const Variant& variant, int metric, std::optional<Seat> seat) {
  Value::List values;
  for (const Sample& sample : outcome.samples) {
    if (sample.metric != metric || (seat && sample.seat != seat)) continue;
    values.emplace_back(static_cast<double>(mean_of(sample.total, sample.weight)) /
                        static_cast<double>(variant.metrics[metric].steps_per_unit));
  }
  return values.size() == 1 ? values.front() : values;
}

// The game's metrics, or one seat's.
Value metrics_of(const Outcome& outcome, const Variant& variant, std::optional<Seat> seat) {
  Value::Map metrics;
  if (outcome.ending != Ending::kFinished) return metrics;
  // The last metric is `duration`, which has no samples.
  for (int i = 0; i + 1 < std::ssize(variant.metrics); ++i) {
    if ((variant.metrics[i].of == Metric::Of::kAgent) != seat.has_value()) continue;
    metrics.push_back({variant.metrics[i].name, samples_of(outcome, variant, i, seat)});
  }
  if (!seat) metrics.push_back({"duration", outcome.duration});
  return metrics;
}

Value describe_end(const PlayedGame& game, const Variant& variant) {
  const Outcome& outcome = game.outcome;
  Value::List seats;
  for (const Seat seat : SeatSet::first(static_cast<int>(game.timeline.agents.size()))) {
    seats.emplace_back(Value::Map{{"seat", seat},
                                  {"agent", game.timeline.agents[seat.index()]},
                                  {"score", variant.game->info().score.in_units(outcome.scores[seat])},
                                  {"metrics", metrics_of(outcome, variant, seat)}});
  }
  return Value::Map{{"time", outcome.duration},
                    {"event", "end"},
                    {"ending", ending_name(outcome.ending)},
                    {"fault", game.fault ? Value(game.fault->cause + ": " + game.fault->detail) : Value()},
                    {"winners", Value::list_of(outcome.winners)},
                    {"metrics", metrics_of(outcome, variant, std::nullopt)},
                    {"seats", seats}};
}

// A run that was interrupted, or that stopped early, never reached some of its tournament's games.
bool was_played(const Results& results, const GameId& id) {
  if (results.variants.empty()) return true;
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
  Evidence evidence{folder, spec(), results, id};

  const Spec& spec() const { return tournament.loaded().spec; }
  const Variant& variant() const { return spec().variants[id.variant]; }
};

StoredGame::StoredGame(const std::filesystem::path& folder, const std::string& id, Registry registry,
                       Trust trust) {
  // A run that failed leaves only its tournament, and the game that failed is well worth a replay.
  const bool failed = !std::filesystem::exists(folder / files::kResults) &&
                      std::filesystem::exists(folder / files::kTournament);
  Results results = failed ? Results{} : read_results(folder);
  const TournamentFile file{
      failed ? TournamentFile::read(folder / files::kTournament).document : results.tournament, "",
      read_facts(folder).source_folder};
  const bool trusted = trust == Trust::kAnyFolder ||
                       is_own(file.folder, failed ? read_stored_tournament(folder) : to_json(file.document));
  if (!trusted && !one_or_list(field_or_null(file.document, "plugins")).empty())
    throw refusal_of_code(folder, file);
  const Tournament tournament(std::make_shared<detail::Loaded>(file, std::move(registry)));
  const Spec& spec = tournament.loaded().spec;
  const GameId game = find_game(spec, id);
  if (!failed && results.variants.size() != spec.variants.size()) {
    throw InputError(folder.string(),
                     "these results are damaged: their variants are not those of their tournament");
  }
  parts_ = std::make_shared<Parts>(folder, tournament, game, seating_of(spec, game), std::move(results));
  if (!trusted && parts_->evidence.asks_bots()) throw refusal_of_code(folder, file);
  if (!failed) check_same_play(spec, game.variant, parts_->results, parts_->evidence, folder.string());
}

const Tournament& StoredGame::tournament() const { return parts_->tournament; }
std::string StoredGame::id() const { return parts_->id.text(); }
const std::string& StoredGame::variant() const { return parts_->variant().name; }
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
  return {describe_end(played, parts_->variant()),
          played.fault ? std::optional(played.fault->detail) : std::nullopt, played.timeline,
          was_played(parts_->results, parts_->id) && parts_->evidence.contradicts(played), std::move(bots)};
}

Value StoredGame::describe(const TraceEntry& event) const {
  Value fields = event;
  fields.set("agent", event.seat ? Value(agents().at(event.seat->index())) : Value());
  fields.set("seen_by", Value::list_of(event.audience & SeatSet::first(game().seats())));
  return fields;
}

std::filesystem::path StoredGame::draw(const Replay& replay, const StopFlag* stop) const {
  const std::filesystem::path stem = parts_->folder / "replays" / id();
  write_timeline({.agents = tournament().agents()}, replay.timeline, stem, stop);
  return stem.string() + ".png";
}

}  // namespace croupier
