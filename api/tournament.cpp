#include "croupier/api/tournament.h"

#include <set>

#include "croupier/api/detail/loaded.h"
#include "croupier/tournaments/play/idle_metrics.h"

namespace croupier {

Source::Source(Kind kind, std::string name, Value content)
    : kind_(kind), name_(std::move(name)), content_(std::move(content)) {}

Source Source::file(const std::filesystem::path& path) { return {Kind::kFile, path}; }
Source Source::game(const std::string& name) { return {Kind::kGame, name}; }
Source Source::file_or_game(const std::string& name) { return {Kind::kFileOrGame, name}; }
Source Source::text(const std::string& text, const std::string& name) { return {Kind::kText, name, text}; }
Source Source::value(const Value& map, const std::string& name) { return {Kind::kValue, name, map}; }

Source& Source::set(const std::string& path, const std::string& value, const std::string& place) {
  changes_.push_back({path, value, place.empty() ? path : place});
  return *this;
}

const std::string& Tournament::name() const { return loaded_->spec.name; }
const std::string& Tournament::game() const { return game_type().name; }
const GameType& Tournament::game_type() const { return *loaded_->spec.game; }
std::int64_t Tournament::matches() const { return loaded_->spec.matches(); }
std::int64_t Tournament::games() const { return loaded_->spec.games(); }
int Tournament::trainings() const { return loaded_->trainings; }
bool Tournament::may_stop_early() const { return loaded_->spec.stop.has_value(); }
const Value& Tournament::document() const { return loaded_->spec.filled; }

std::vector<std::string> Tournament::agents() const {
  std::vector<std::string> names;
  for (const Entrant& entrant : loaded_->spec.variants.front().entrants) names.push_back(entrant.name);
  return names;
}

std::vector<std::string> Tournament::variants() const {
  std::vector<std::string> names;
  for (const Variant& variant : loaded_->spec.variants) names.push_back(variant.name);
  return names;
}

std::vector<std::string> Tournament::cautions() const {
  std::set<std::string> all;
  for (const Variant& variant : loaded_->spec.variants)
    all.insert(variant.game->info().cautions.begin(), variant.game->info().cautions.end());
  for (const std::string& caution : foresee_idle_metrics(loaded_->spec)) all.insert(caution);
  return {all.begin(), all.end()};
}

std::filesystem::path Tournament::default_folder() const {
  const std::string stem = std::filesystem::path(loaded_->stem).filename();
  const bool only_dots = stem.find_first_not_of('.') == std::string::npos;
  return std::filesystem::path("results") / (only_dots ? "tournament" : stem);
}

Tournament load(const Source& source, Registry registry) {
  return Tournament(std::make_shared<detail::Loaded>(source, std::move(registry)));
}

}  // namespace croupier
