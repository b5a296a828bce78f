#include "croupier/tournaments/store/recorded_games.h"

#include "croupier/engine/support/fields.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

constexpr std::string_view kBeforeGameId = R"({"game":")";

std::string start_of_lines(const GameId& id) { return std::string(kBeforeGameId) + id.text() + '"'; }

StoredMoves::Move read_move(const std::string& path, const std::string& line) {
  const Value decision = parse_json(path, line);
  const std::int64_t seat = read_integer(required_field(decision, "seat", "a decision"));
  const Value& thinking = field_or_null(decision, "thinking");
  const double seconds = thinking.is_null() ? 0 : read_number(thinking);
  if (seat < 1 || seat > kMaxSeats || seconds < 0 || seconds > 1e9)
    throw InputError(path, "this file is damaged: a decision's seat or time is impossible");
  return {
      move_name(required_field(decision, "action", "a decision").text(), field_or_null(decision, "amount")),
      Seat(static_cast<int>(seat) - 1), round_to_ticks(seconds * kTicksPerSecond)};
}

}  // namespace

RecordedGames::RecordedGames(const std::filesystem::path& folder)
    : path_(folder / files::kDecisions), file_(path_) {
  read_line();
}

void RecordedGames::read_line() {
  line_.clear();
  ++lines_;
  if (std::getline(file_, line_)) complete_ = line_.find(R"("thinking":)") != std::string::npos;
}

std::optional<GameId> RecordedGames::next_game() const {
  if (file_.fail()) return std::nullopt;
  const std::string_view rest = line_.starts_with(kBeforeGameId) ? line_.c_str() + kBeforeGameId.size() : "";
  if (const std::optional<GameId> id = GameId::parse(rest.substr(0, rest.find('"')))) return id;
  throw InputError(place(), "this file is damaged: this line names no game");
}

void RecordedGames::skip_to(const GameId& id) {
  for (const std::string start = start_of_lines(id); file_ && !line_.starts_with(start);) read_line();
}

std::optional<StoredMoves> RecordedGames::take(const GameId& id) {
  if (!file_.is_open()) return std::nullopt;
  StoredMoves stored{.from_record = true, .complete = complete_};
  for (const std::string start = start_of_lines(id); line_.starts_with(start); read_line())
    stored.moves.push_back(read_move(place(), line_));
  return stored;
}

}  // namespace croupier
