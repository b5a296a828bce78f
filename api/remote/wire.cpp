#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "croupier/api/remote.h"
#include "croupier/api/remote/errors.h"
#include "croupier/tournaments/store/packing.h"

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

std::string encode_error(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const EntrantFailure& failure) {
    return pack(Texts{"entrant", failure.what(), std::to_string(failure.entrant()), failure.cause()});
  } catch (const GameFailure& failure) {
    return pack(Texts{"game", failure.what(), failure.game()});
  } catch (const std::exception& failure) {
    return pack(Texts{"other", failure.what()});
  }
}

void throw_decoded(const Message& message) {
  const auto parts = unpack<Texts>(message.bytes);
  const std::string what = fmt::format("on rank {}, {}", message.from, parts.at(1));
  if (parts.front() == "game") throw GameFailure(parts.at(2), what);
  if (parts.front() == "entrant") throw EntrantFailure(std::stoi(parts.at(2)), what, parts.at(3));
  throw std::runtime_error(what);
}

}  // namespace croupier::remote
