#include "croupier/cli/terminal/bot_reports.h"

#include <sstream>

#include <fmt/format.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/counts.h"
#include "croupier/engine/support/text_table.h"

namespace croupier::cli {

void print_costs(const std::vector<BotReport>& bots) {
  if (bots.empty()) return;
  const auto show_time = [](BotReport::Seconds time) {
    return time.count() > 0 ? fmt::format("{:.2f} ms", time.count() * 1000) : "n/a";
  };
  TextTable table({"bot", "answers", "mean time", "longest", "peak memory"}, "l");
  for (const BotReport& bot : bots) {
    table.add({bot.agent, show_count(bot.answers), show_time(bot.mean_time), show_time(bot.max_time),
               show_count(bot.peak_memory >> 20) + " MB"});
  }
  say(table.text());
}

void print_log(const BotReport& bot) {
  std::istringstream lines(bot.log);
  for (std::string line; std::getline(lines, line);) warn(fmt::format("[{}] {}", bot.agent, line));
}

}  // namespace croupier::cli
