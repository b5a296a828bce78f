// What the page and the program say to each other, without the sockets.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace croupier::web {

enum class Status : std::uint16_t {
  kOk = 200,
  kMalformed = 400,
  kForbidden = 403,
  kNotFound = 404,
  kStale = 409,
  kTooLarge = 413,
  kIllegal = 422,
  kFailed = 500,
};

struct Request {
  std::string method;
  std::string path;
  std::string body;
};

struct Response {
  Status status = Status::kOk;
  std::string type;
  std::string body;
};

// Thrown for a request that is refused. Nothing has changed.
class Refusal : public std::runtime_error {
 public:
  Refusal(Status status, const std::string& cause) : std::runtime_error(cause), status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace croupier::web
