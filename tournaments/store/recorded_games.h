// Reads the moves back from a folder's decisions.jsonl, one game at a time.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "croupier/tournaments/play/stored_moves.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier {

// A game in which nobody was asked has no lines. Its members throw InputError for a damaged line.
class RecordedGames {
 public:
  explicit RecordedGames(const std::filesystem::path& folder);

  // Whether the next game has all that it takes to do without its agents. Only lines from version 0.3.0 on
  // say how long each agent thought.
  bool is_complete() const { return file_.is_open() && complete_; }

  std::optional<GameId> next_game() const;  // There is none at the end of the file.
  void skip_to(const GameId& id);

  // The moves of that game, if they are next, and otherwise none. It returns nothing if there is no file.
  std::optional<StoredMoves> take(const GameId& id);

 private:
  void read_line();
  std::string place() const { return path_ + ":" + std::to_string(lines_); }

  std::string path_;
  std::ifstream file_;
  std::string line_;
  std::int64_t lines_ = 0;
  bool complete_ = true;
};

}  // namespace croupier
