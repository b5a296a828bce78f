#include <algorithm>
#include <thread>

#include "croupier/api/remote.h"

namespace croupier::remote {

std::optional<Message> Wire::poll_patiently() {
  using namespace std::chrono_literals;
  std::optional<Message> message = poll();
  nap_ = message ? 0us : std::clamp(2 * nap_, 250us, 2000us);
  std::this_thread::sleep_for(nap_);
  return message;
}

Message Wire::receive() {
  while (true) {
    if (std::optional<Message> message = poll_patiently()) return std::move(*message);
  }
}

}  // namespace croupier::remote
