#include "croupier/tournaments/store/evidence.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/store/code.h"

namespace croupier {

Evidence::Evidence(std::filesystem::path folder, const Spec& spec, const Results& results, const GameId& id,
                   std::optional<StoredMoves> recorded)
    : folder_(std::move(folder)), spec_(&spec), id_(id), moves_(std::move(recorded)) {
  const Variant& variant = spec.variants[id.variant];
  for (const Member* bot : bots_among(variant.members_in(variant.matches[id.match]))) bots_.insert(bot->name);
  if (!results.variants.empty()) variant_ = &results.variants[id.variant];
  if (variant_ != nullptr) find_moves();
}

void Evidence::find_edits() {
  if (moves_ && moves_->complete && spec_->game->built_in) return;
  edits_ = names_edited(read_facts(folder_).code, Code(*spec_).versions());
  for (const Entrant& entrant : spec_->variants[id_.variant].entrants) {
    if (!asks_bots() || !bots_.contains(entrant.name))
      std::erase_if(edits_, [&](const CodeName& edit) { return edit.owner == owner_of_bot(entrant.name); });
  }
}

void Evidence::find_moves() {
  for (const Standing& standing : variant_->standings) {
    const auto found = std::ranges::find(standing.forfeit_causes, id_.text(), &ForfeitSummary::game);
    if (found != standing.forfeit_causes.end()) forfeit_ = &*found;
  }
  const bool complete = moves_ && moves_->complete;
  if (!complete && forfeit_ != nullptr && forfeit_->moves) {
    moves_.emplace();
    for (const std::string& name : *forfeit_->moves) moves_->moves.push_back({name});
  } else if (!complete && moves_) {
    const MatchTable table = table_for(spec_->variants[id_.variant], id_);
    std::erase_if(moves_->moves,
                  [&](const StoredMoves::Move& move) { return !table.member_at(*move.seat).is_bot(); });
  }
  if (moves_) moves_->may_forfeit = variant_->forfeits > 0;
  if (moves_ && forfeit_ != nullptr)
    std::tie(moves_->cause, moves_->detail) = std::tie(forfeit_->cause, forfeit_->detail);
}

std::vector<std::string> Evidence::doubts() const {
  std::vector<std::string> doubts;
  for (const std::string& bot : asks_bots() ? bots_ : std::set<std::string>{})
    doubts.push_back("The bot " + bot +
                     " is asked again, so this is the game as played only if it answers the same.");
  if (!edits_.empty())
    doubts.push_back("This may not be the game as played, because " + in_words(edits_) +
                     " changed after the run.");
  return doubts;
}

bool Evidence::contradicts(const PlayedGame& game) const {
  if (variant_ == nullptr || (bots_.empty() && edits_.empty() && !moves_)) return false;
  if (forfeit_ != nullptr && !game.fault) return true;
  if (game.fault && variant_->forfeits == 0) return true;
  if (const MetricSummary* duration = find_metric(*variant_, "", kDuration)) {
    const double seconds = to_seconds(game.outcome.duration);
    if (duration->min_game == id_.text() && duration->min != seconds) return true;
    if (duration->max_game == id_.text() && duration->max != seconds) return true;
  }
  return contradicts_records(game);
}

bool Evidence::contradicts_records(const PlayedGame& game) const {
  const std::string cell = "," + id_.text() + ",";
  std::ifstream file(folder_ / files::kGames);
  for (std::string row; std::getline(file, row);) {
    if (row.find(cell) != std::string::npos && game.rows.find(row + '\n') == std::string::npos) return true;
  }
  return false;
}

}  // namespace croupier
