// A one-line progress bar with the rate and the time left. It shows only on a terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "croupier/api/run.h"

namespace croupier::cli {

class ProgressBar {
 public:
  explicit ProgressBar(bool wanted);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  // The same options, with their progress and their notices shown here.
  RunOptions watching(RunOptions options);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  void show(std::int64_t done, std::int64_t total, const std::string& unit);

  bool enabled_;
  bool visible_ = false;
  Clock::time_point began_;
  Clock::time_point drawn_;
  std::string unit_;
  std::int64_t at_start_ = 0;
  std::int64_t done_ = 0;
};

}  // namespace croupier::cli
