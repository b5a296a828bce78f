// Prints what bots wrote and what they cost.
#pragma once

#include <vector>

#include "croupier/engine/bot_report.h"

namespace croupier::cli {

void print_costs(const std::vector<BotReport>& bots);

// The log goes to stderr, where the bot wrote it, with the bot's name before each line.
void print_log(const BotReport& bot);

}  // namespace croupier::cli
