#include "croupier/web/host.h"

#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/web/server.h"

namespace croupier {
std::string_view page_file(std::string_view name);  // CMake builds the files of page/ into the library.
}  // namespace croupier

namespace croupier::web {
namespace {

std::string media_type(std::string_view name) {
  if (name.ends_with(".svg")) return "image/svg+xml";
  return std::string(name.ends_with(".js")    ? "text/javascript"
                     : name.ends_with(".css") ? "text/css"
                                              : "text/html") +
         "; charset=utf-8";
}

}  // namespace

Response respond(Attraction& attraction, const Request& request) {
  if (request.method == "POST" && request.path == "/table") {
    try {
      const Value message = parse_json("", request.body);
      return {Status::kOk, "application/json", attraction.answer(part_of(message, "type").text(), message)};
    } catch (const InputError& error) {
      throw Refusal(Status::kMalformed, error.what());
    }
  }
  const std::string name = request.path.size() > 1 ? request.path.substr(1) : "index.html";
  const std::string_view file = page_file(name);
  if (request.method != "GET" || file.empty()) throw Refusal(Status::kNotFound, "there is no such page");
  return {Status::kOk, media_type(name), std::string(file)};
}

void host(Attraction& attraction, std::uint16_t port, const StopFlag& stop,
          const std::function<void(const std::string&)>& on_ready) {
  Server server(port, [&](const Request& request) { return respond(attraction, request); });
  on_ready(server.address());
  while (!stop.raised()) server.serve_for(std::chrono::milliseconds(100));
}

const Value& part_of(const Value& message, const char* name) {
  const Value* part = message.find(name);
  if (part == nullptr) throw InputError("", std::string("the message needs `") + name + "`");
  return *part;
}

}  // namespace croupier::web
