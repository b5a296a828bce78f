#include "croupier/web/host.h"

#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"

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

// What the page gets while an agent is being prepared.
class Lobby final : public Attraction {
 public:
  explicit Lobby(Preparing progress) : progress_(std::move(progress)) {}

  std::string answer(const std::string& /*type*/, const Value& /*message*/) override {
    const auto& [done, total, unit] = progress_;
    return to_json(Value::Map{{"preparing", Value::Map{{"done", done}, {"total", total}, {"unit", unit}}}});
  }

 private:
  Preparing progress_;
};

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

Host::Host(std::uint16_t port, std::function<void(const std::string&)> on_ready)
    : port_(port), on_ready_(std::move(on_ready)) {}

void Host::show(const Preparing& progress) {
  Lobby lobby(progress);
  serve_for(lobby, std::chrono::milliseconds(1));
}

void Host::serve(Attraction& attraction, const StopFlag& stop) {
  while (!stop.raised()) serve_for(attraction, std::chrono::milliseconds(100));
}

void Host::serve_for(Attraction& attraction, std::chrono::milliseconds time) {
  attraction_ = &attraction;
  if (!server_) {
    server_.emplace(port_, [this](const Request& request) { return respond(*attraction_, request); });
    on_ready_(server_->address());
  }
  server_->serve_for(time);
}

const Value& part_of(const Value& message, const char* name) {
  const Value* part = message.find(name);
  if (part == nullptr) throw InputError("", std::string("the message needs `") + name + "`");
  return *part;
}

}  // namespace croupier::web
