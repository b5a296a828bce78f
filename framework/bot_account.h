// Adds up a bot's report while it plays.
#pragma once

#include <mutex>
#include <optional>
#include <string_view>

#include "croupier/framework/bot_report.h"

namespace croupier {

// Any thread may use it.
class BotAccount {
 public:
  void add_answer(std::optional<BotReport::Seconds> time);  // A first answer has no time.
  void add_memory(std::int64_t bytes);
  void add_log(std::string_view text);
  void add(const BotReport& more);

  BotReport report(const std::string& agent) const;

 private:
  mutable std::mutex mutex_;
  BotReport report_;
  std::int64_t timed_answers_ = 0;
  BotReport::Seconds total_time_{};
};

}  // namespace croupier
