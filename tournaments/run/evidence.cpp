#include "croupier/tournaments/run/evidence.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "croupier/framework/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/support/fields.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/run/code.h"

namespace croupier {

Evidence::Evidence(std::filesystem::path folder, const Spec& spec, const Results& results, const GameId& id)
    : folder_(std::move(folder)), spec_(&spec), id_(id) {
  const Variant& variant = spec.variants[id.variant];
  for (const Match::Side& side : variant.matches[id.match].sides) {
    const Entrant& entrant = variant.entrants[side.entrant];
    if (entrant.has_bot()) bots_.push_back(entrant.name);
  }
  if (!results.variants.empty()) variant_ = &results.variants[id.variant];
  if (variant_ != nullptr && !bots_.empty()) find_moves();
  find_edits();
}

void Evidence::find_edits() {
  edits_ = names_edited(read_facts(folder_).code, Code(*spec_).versions());
  for (const Entrant& entrant : spec_->variants[id_.variant].entrants) {
    if (!asks_bots() || !is_bot(entrant.name))
      std::erase_if(edits_, [&](const CodeName& edit) { return edit.owner == owner_of_bot(entrant.name); });
  }
}

void Evidence::find_moves() {
  for (const Standing& standing : variant_->standings) {
    const auto found = std::ranges::find(standing.forfeit_causes, id_.text(), &ForfeitSummary::game);
    if (found != standing.forfeit_causes.end()) forfeit_ = &*found;
  }
  moves_ = forfeit_ != nullptr && forfeit_->moves ? StoredMoves{*forfeit_->moves} : recorded_moves();
  if (moves_ && forfeit_ != nullptr) moves_ = {moves_->moves, forfeit_->cause, forfeit_->detail};
}

bool Evidence::is_bot(const std::string& agent) const { return std::ranges::count(bots_, agent) > 0; }

// Only some members of a team may be bots.
bool Evidence::is_bot_at(const std::string& agent, std::int64_t seat_index) const {
  if (!is_bot(agent)) return false;
  const Variant& variant = spec_->variants[id_.variant];
  const std::span<const Member> members = variant.entrants[variant.entrant_named(agent)].members();
  return members[seat_index / variant.game->positions() % members.size()].type->external;
}

std::optional<StoredMoves> Evidence::recorded_moves() const {
  const std::filesystem::path path = folder_ / files::kDecisions;
  const std::string start = fmt::format(R"({{"game":"{}",)", id_.text());
  std::optional<StoredMoves> stored;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line) && (!stored || line.starts_with(start));) {
    if (!line.starts_with(start)) continue;
    if (!stored) stored = {.seats = std::vector<Seat>()};
    const Value decision = parse_json(path.string(), line);
    const std::int64_t seat = read_integer(required_field(decision, "seat", "a decision")) - 1;
    if (!is_bot_at(required_field(decision, "agent", "a decision").text(), seat)) continue;
    stored->moves.push_back(move_text(required_field(decision, "action", "a decision").text(),
                                      field_or_null(decision, "amount")));
    stored->seats->emplace_back(static_cast<int>(seat));
  }
  return stored;
}

std::vector<std::string> Evidence::doubts() const {
  std::vector<std::string> doubts;
  for (const std::string& bot : asks_bots() ? bots_ : std::vector<std::string>{})
    doubts.push_back("The bot " + bot +
                     " is asked again, so this is the game as played only if it answers the same.");
  if (!edits_.empty())
    doubts.push_back("This may not be the game as played, because " + in_words(edits_) +
                     " changed after the run.");
  return doubts;
}

bool Evidence::contradicts(const PlayedGame& game) const {
  if (variant_ == nullptr || (bots_.empty() && edits_.empty())) return false;
  if (forfeit_ != nullptr && !game.fault) return true;
  if (game.fault && variant_->forfeits == 0) return true;
  if (!variant_->metrics.empty()) {
    const MetricSummary& duration = variant_->metrics.back();
    const double seconds = to_seconds(game.outcome.duration);
    if (duration.min_game == id_.text() && duration.min != seconds) return true;
    if (duration.max_game == id_.text() && duration.max != seconds) return true;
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
