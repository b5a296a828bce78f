#include "croupier/cli/terminal/interruption.h"

#include <csignal>

namespace croupier::cli {
namespace {

StopFlag interruption;

}  // namespace

const StopFlag* catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { interruption.raise(); };
  action.sa_flags = SA_RESTART;
  sigaction(SIGTERM, &action, nullptr);
  action.sa_flags |= static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGXFSZ, SIG_IGN);  // So that a limit on file size is an error like a full disk.
  return &interruption;
}

}  // namespace croupier::cli
