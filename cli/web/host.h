// Serves the page, and the table behind it.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/cli/web/http.h"
#include "croupier/framework/value.h"

namespace croupier::cli::web {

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

// Prints "<subject> at <address>", and serves until Ctrl-C.
void host(Attraction& attraction, std::uint16_t port, const std::string& subject);

// A field that a message must have. Throws InputError.
const Value& part_of(const Value& message, const char* name);

}  // namespace croupier::cli::web
