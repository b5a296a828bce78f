// The running score of a sitting, over the games that have ended.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "croupier/framework/game_info.h"
#include "croupier/web/live_game.h"

namespace croupier::web {

class Record {
 public:
  // Call this once for each change of the game.
  void add_if_over(const LiveGame& game, const GameInfo& info);

  Value to_value() const;

 private:
  std::int64_t games_ = 0;
  std::int64_t wins_ = 0;                 // The person's.
  std::int64_t ties_ = 0;                 // Wins that the person shared with a rival.
  std::map<std::string, double> totals_;  // The sum of each player's scores, by name.
};

}  // namespace croupier::web
