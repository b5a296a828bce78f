// Adds up a bot's report while it plays.
#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "croupier/engine/bot_report.h"

namespace croupier {

// Any thread may use it.
class BotAccount {
 public:
  // Agents of different names never share a process. Call this before the bot plays.
  void name_as(const std::string& agent) { report_.agent = agent; }
  const std::string& agent() const { return report_.agent; }

  void add_answer(std::optional<BotReport::Seconds> time);  // A first answer has no time.
  void add_memory(std::int64_t bytes);
  void add_log(std::string_view text);
  void add(const BotReport& more);

  BotReport report() const;

 private:
  mutable std::mutex mutex_;
  BotReport report_;
  std::int64_t timed_answers_ = 0;
  BotReport::Seconds total_time_{};
};

}  // namespace croupier
