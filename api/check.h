// Checks that go beyond loading a tournament, because they play games.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/engine/bot_report.h"
#include "croupier/framework/stop.h"

namespace croupier {

struct BotTrial {
  std::string agent;
  std::optional<std::string> fault;  // Empty if the bot played well enough to take part.
  BotReport report{};
};

// Lets each of the tournament's bots play two games against random opponents. Throws Stopped.
std::vector<BotTrial> try_bots(const Tournament& tournament, const StopFlag* stop = nullptr);

struct SuiteResult {
  int games = 0;  // How many games passed. Random rules that do not fit together are skipped.
  std::optional<std::string> fault{};  // The first fault that was found.
  std::vector<std::string> skipped{};  // A sentence for each kind of check that the game does not allow.
};

// Puts the tournament's game through the checks that every game must pass. Half of the games are played under
// the tournament's own rules, and half under random ones, with every number of seats. Throws Stopped.
SuiteResult run_game_suite(const Tournament& tournament, const StopFlag* stop = nullptr);

}  // namespace croupier
