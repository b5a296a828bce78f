#include "croupier/engine/support/warden.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace croupier {
namespace {

// It runs in the fork of a threaded program, so it allocates nothing and takes no lock.
[[noreturn]] void keep_watch(int socket) {
  setsid();  // Out of reach of Ctrl-C.
  dup2(socket, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  static std::array<pid_t, 16'384> groups;  // More than the most threads times the most seats.
  pid_t message = 0;
  for (ssize_t size = 0; (size = read(STDIN_FILENO, &message, sizeof message)) != 0;) {
    if (size < 0 && errno != EINTR) break;
    auto* const slot = std::ranges::find(groups, message > 0 ? 0 : -message);
    if (size > 0 && slot != groups.end()) *slot = std::max(message, 0);
  }
  for (const pid_t group : groups) {
    if (group > 0) kill(-group, SIGKILL);
  }
  _exit(0);
}

}  // namespace

Warden::Warden() {
  std::array<int, 2> ends{};
  process_ = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (process_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (process_ == 0) keep_watch(ends[0]);
  close(ends[0]);
  socket_ = ends[1];
}

Warden::~Warden() {
  shutdown(socket_, SHUT_RDWR);  // A fork of this process may still have it open.
  close(socket_);
  waitpid(process_, nullptr, 0);
}

void Warden::tell(pid_t message) const { send(socket_, &message, sizeof message, MSG_NOSIGNAL); }

}  // namespace croupier
