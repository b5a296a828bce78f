#include "croupier/cli/terminal/interruption.h"

#include <atomic>
#include <csignal>

namespace croupier::cli {
namespace {

std::atomic<bool> stop_requested = false;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { stop_requested = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGTERM, &action, nullptr);
  action.sa_flags |= static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGXFSZ, SIG_IGN);  // So that a limit on file size is an error like a full disk.
}

bool interrupted() { return stop_requested; }

}  // namespace croupier::cli
