#include "croupier/cli/terminal/progress_bar.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier::cli {
namespace {

constexpr int kLongestBar = 30;
constexpr std::chrono::milliseconds kRedrawEvery(100);

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string show_time(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressBar::ProgressBar(bool wanted) : enabled_(wanted && isatty(STDERR_FILENO) == 1) {}

RunOptions ProgressBar::watching(RunOptions options) {
  options.on_progress = [this](const Progress& progress) { show(progress.games, progress.total, "games"); };
  options.on_preparing = [this](const Preparing& work) {
    show(work.done, work.total, printable(shorten(work.unit, 32)));
  };
  options.on_notice = [this](const std::string& notice) {
    clear();
    warn(notice);
  };
  return options;
}

void ProgressBar::show(std::int64_t done, std::int64_t total, const std::string& unit) {
  const auto now = Clock::now();
  const bool goes_back = done < std::exchange(done_, done);
  if (std::exchange(unit_, unit) != unit || goes_back) {
    at_start_ = done;
    began_ = drawn_ = now;
  }
  if (!enabled_ || now - drawn_ < kRedrawEvery) return;
  drawn_ = now;

  const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
  const double rate =
      static_cast<double>(done - at_start_) / std::chrono::duration<double>(now - began_).count();
  std::string text = fmt::format(" {:3.0f}%  {} {}", std::floor(share * 100), show_count(done), unit);
  if (rate > 0) {
    text += fmt::format("  {}/s  {} left", show_fixed(rate, rate < 10 ? 2 : 0),
                        show_time(static_cast<double>(total - done) / rate));
  }
  const int width = terminal_width() - 1;
  const int cells = std::clamp(width - 46 - display_width(unit), 0, kLongestBar);
  std::string bar;
  for (int cell = 0; cell < cells; ++cell) bar += cell < share * cells - 0.5 ? "█" : "░";
  std::fputs(("\r" + shorten(bar + text, width) + "\x1B[K").c_str(), stderr);
  visible_ = true;
}

void ProgressBar::clear() {
  if (visible_) std::fputs("\r\x1B[K", stderr);
  visible_ = false;
}

}  // namespace croupier::cli
