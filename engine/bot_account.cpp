#include "croupier/engine/bot_account.h"

#include <algorithm>

#include "croupier/framework/text.h"

namespace croupier {
namespace {

constexpr std::size_t kLogEndBytes = std::size_t{64} << 10;
constexpr std::string_view kLogGap = "\n[The middle of this log is left out.]\n";

// Keeps both ends of the log, once it holds `slack` bytes too many.
void trim_log(std::string& log, std::size_t slack) {
  if (log.size() > 2 * kLogEndBytes + kLogGap.size() + slack)
    log.replace(kLogEndBytes, log.size() - 2 * kLogEndBytes, kLogGap);
}

}  // namespace

void BotAccount::add_answer(std::optional<BotReport::Seconds> time) {
  const std::lock_guard lock(mutex_);
  ++report_.answers;
  if (!time) return;
  ++timed_answers_;
  total_time_ += *time;
  report_.max_time = std::max(report_.max_time, *time);
}

void BotAccount::add_memory(std::int64_t bytes) {
  const std::lock_guard lock(mutex_);
  report_.peak_memory = std::max(report_.peak_memory, bytes);
}

void BotAccount::add_log(std::string_view text) {
  const std::lock_guard lock(mutex_);
  report_.log += text;
  trim_log(report_.log, kLogEndBytes);
}

void BotAccount::add(const BotReport& more) {
  add_log(more.log);
  add_memory(more.peak_memory);
  const std::lock_guard lock(mutex_);
  report_.answers += more.answers;
  timed_answers_ += more.answers;
  total_time_ += more.mean_time * more.answers;
  report_.max_time = std::max(report_.max_time, more.max_time);
}

BotReport BotAccount::report() const {
  const std::lock_guard lock(mutex_);
  BotReport report = report_;
  report.mean_time = total_time_ / std::max<std::int64_t>(timed_answers_, 1);
  // A log ends up in the organizer's terminal, so it must hold no control codes.
  std::erase(report.log, '\r');
  std::ranges::replace(report.log, '\t', ' ');
  report.log = printable(report.log);
  trim_log(report.log, 0);
  report.log = printable(report.log);  // The cut may have split a character.
  return report;
}

}  // namespace croupier
