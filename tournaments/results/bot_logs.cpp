
#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

constexpr std::string_view kLogMark = "# Written by croupier: the stderr of ";
constexpr std::size_t kMostLogBytes = std::size_t{4} << 20;

std::string first_line_for(const BotReport& bot) { return std::string(kLogMark) + to_json(bot.agent) + "\n"; }

std::filesystem::path free_log_path(const std::filesystem::path& logs, const std::string& agent) {
  std::string stem = shorten(agent, 50);
  std::ranges::replace(stem, '/', '_');
  if (stem.starts_with('.') || stem.starts_with('-')) stem.front() = '_';
  if (stem.size() > 200) stem = "bot";
  std::filesystem::path path = logs / (stem + ".log");
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(path)); ++number)
    path = logs / fmt::format("{}-{}.log", stem, number);
  return path;
}

}  // namespace

std::vector<std::filesystem::path> bot_log_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> found;
  if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder / files::kLogs))) return found;
  for (const auto& entry : std::filesystem::directory_iterator(folder / files::kLogs)) {
    if (entry.path().extension() == ".log" && file_starts_with(entry.path(), kLogMark))
      found.push_back(files::kLogs / entry.path().filename());
  }
  return found;
}

void write_bot_logs(const std::filesystem::path& folder, const std::vector<BotReport>& bots) {
  for (const std::filesystem::path& file : bot_log_files(folder)) std::filesystem::remove(folder / file);
  // Someone else's file or link of that name is left alone, at the price of the logs.
  const std::filesystem::file_status status = std::filesystem::symlink_status(folder / files::kLogs);
  if (std::filesystem::exists(status) && !std::filesystem::is_directory(status)) return;
  for (const BotReport& bot : bots) {
    if (bot.log.empty()) continue;
    std::filesystem::create_directory(folder / files::kLogs);
    write_file(free_log_path(folder / files::kLogs, bot.agent), first_line_for(bot) + bot.log);
  }
}

void read_bot_logs(const std::filesystem::path& folder, std::vector<BotReport>& bots) {
  for (const std::filesystem::path& file : bot_log_files(folder)) {
    const std::string text = read_file(folder / file, kMostLogBytes);
    for (BotReport& bot : bots) {
      if (text.starts_with(first_line_for(bot))) bot.log = text.substr(first_line_for(bot).size());
    }
  }
}

}  // namespace croupier
