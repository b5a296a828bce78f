#include "croupier/cli/terminal/output.h"

#include <cstdio>
#include <sstream>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier::cli {

void say(std::string_view line) { std::fputs((printable(line) + "\n").c_str(), stdout); }

void print(std::string_view lines) { std::fputs(printable(lines).c_str(), stdout); }

void warn(std::string_view line) {
  std::fflush(stdout);
  std::fputs((printable(line) + "\n").c_str(), stderr);
}

void warn_of(const std::vector<std::string>& cautions) {
  for (const std::string& caution : cautions) warn("warning: " + caution);
}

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
