// Makes sure that no child process outlives this program, however it ends.
#pragma once

#include <sys/types.h>

namespace croupier {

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
