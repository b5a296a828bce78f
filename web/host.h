// Serves the page, and the table behind it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "croupier/api/run.h"
#include "croupier/framework/stop.h"
#include "croupier/framework/value.h"
#include "croupier/web/server.h"

namespace croupier::web {

// What the page shows: a game to play, or one to watch.
class Attraction {
 public:
  virtual ~Attraction() = default;

  // The answer, as JSON, to a message such as {"type": "open"}. Throws Refusal, or InputError for a message
  // of the wrong shape.
  virtual std::string answer(const std::string& type, const Value& message) = 0;
};

// `GET` gives the page's files, and `POST /table` passes a message on. Throws Refusal.
Response respond(Attraction& attraction, const Request& request);

// It begins to listen when it first has something to show.
class Host {
 public:
  // `on_ready` then gets the page's address. Port 0 means any that is free.
  Host(std::uint16_t port, std::function<void(const std::string&)> on_ready);

  bool is_listening() const { return server_.has_value(); }
  // Answers the requests that are waiting with this progress, and returns.
  void show(const Preparing& progress);
  // Serves the page until `stop` is raised.
  void serve(Attraction& attraction, const StopFlag& stop);

 private:
  void serve_for(Attraction& attraction, std::chrono::milliseconds time);

  std::uint16_t port_;
  std::function<void(const std::string&)> on_ready_;
  Attraction* attraction_ = nullptr;
  std::optional<Server> server_;
};

// A field that a message must have. Throws InputError.
const Value& part_of(const Value& message, const char* name);

}  // namespace croupier::web
