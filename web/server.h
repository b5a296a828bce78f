// An HTTP server for one person's browser. It listens on loopback, and answers only its own page, whose
// address holds a secret.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "croupier/web/http.h"

namespace croupier::web {

class Server {
 public:
  static constexpr std::uint32_t kMostHeaderBytes = 32'768;  // Cookies from other local servers come along.
  static constexpr std::size_t kMostBodyBytes = 1024;
  static constexpr std::size_t kMostConnections = 64;

  using Handler = std::function<Response(const Request&)>;

  // Port 0 stands for any that is free. Throws InputError if it cannot listen there.
  Server(std::uint16_t port, Handler handler);
  ~Server();

  // A request for anything outside this address is refused. The handler gets the path from its last slash on.
  std::string address() const;

  // Answers requests, one at a time. If the handler throws anything but a Refusal, the browser gets the
  // message, and the exception is rethrown here.
  void serve_for(std::chrono::milliseconds time);

 private:
  struct Listener;
  class Connection;
  std::unique_ptr<Listener> listener_;
};

}  // namespace croupier::web
