// Serves the page, and the table behind it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "croupier/framework/stop.h"
#include "croupier/framework/value.h"
#include "croupier/web/http.h"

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

// Serves the page until `stop` is raised. `on_ready` gets its address first. Port 0 means any that is free.
void host(Attraction& attraction, std::uint16_t port, const StopFlag& stop,
          const std::function<void(const std::string&)>& on_ready);

// A field that a message must have. Throws InputError.
const Value& part_of(const Value& message, const char* name);

}  // namespace croupier::web
