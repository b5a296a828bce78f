// Starts other programs, such as bots and gnuplot. No shell is involved, so arguments are passed as they are.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace croupier {

struct Launch {
  std::vector<std::string> command;
  std::string folder = ".";
  std::vector<std::string> environment{};  // NAME=value entries, which add to or replace this process's own.

  auto operator<=>(const Launch&) const = default;
};

// A running program in a process group of its own, so Ctrl-C at the terminal does not reach it. Destroying
// this object kills the whole group.
class ChildProcess {
 public:
  struct Exit {
    bool by_signal = false;
    int code = 0;  // The signal's number, or else the exit status.

    bool succeeded() const { return !by_signal && code == 0; }
    std::string describe() const;  // Such as "exited with status 1".
  };

  // `streams` has the descriptors that become its stdin, stdout and stderr. It inherits no others.
  // Throws std::system_error if the program cannot be started.
  ChildProcess(const Launch& launch, const std::array<int, 3>& streams);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  pid_t id() const { return id_; }

  // The most bytes of memory that it has held, or that any of its descendants has that still runs. A sum
  // would count the pages that they share many times. It is 0 once it has ended.
  std::int64_t peak_memory() const;

  // How it ended. `poll` returns nothing while it still runs, and `wait` blocks until it has ended.
  std::optional<Exit> poll() const;
  Exit wait() const;

 private:
  pid_t id_ = 0;
};

// A small process that waits on a socket from us. When the socket closes, even through `kill -9`, it kills
// the process groups that it was told to watch.
class Warden {
 public:
  Warden();
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden();

  // Any thread may call these.
  void watch(pid_t group) const { tell(group); }
  void forget(pid_t group) const { tell(-group); }

 private:
  void tell(pid_t message) const;

  pid_t process_ = 0;
  int socket_ = -1;
};

}  // namespace croupier
