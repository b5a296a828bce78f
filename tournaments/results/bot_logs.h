// The folder logs/ of a run, which has a file with each bot's stderr.
#pragma once

#include <filesystem>
#include <vector>

#include "croupier/engine/bot_report.h"

namespace croupier {

// The paths, within the run's folder, of the logs that croupier wrote. Their first line marks them.
std::vector<std::filesystem::path> bot_log_files(const std::filesystem::path& folder);

// Replaces those logs. A bot that wrote nothing gets no file.
void write_bot_logs(const std::filesystem::path& folder, const std::vector<BotReport>& bots);

// Fills in each report's `log`.
void read_bot_logs(const std::filesystem::path& folder, std::vector<BotReport>& bots);

}  // namespace croupier
