#include "croupier/web/server.h"

#include <exception>
#include <numeric>
#include <optional>
#include <random>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"

namespace croupier::web {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

namespace {

// The path of the page, with 128 random bits. A cookie would also go to every other port of this machine.
std::string secret_path() {
  std::random_device random;
  return fmt::format("/{:08x}{:08x}{:08x}{:08x}/", random(), random(), random(), random());
}

// It looks at every character, so that its time does not tell how much of a guess was right.
bool starts_with_secret(std::string_view target, std::string_view secret) {
  return target.size() >= secret.size() && std::inner_product(secret.begin(), secret.end(), target.begin(), 0,
                                                              std::bit_or(), std::bit_xor()) == 0;
}

}  // namespace

struct Server::Listener {
  void accept();

  asio::io_context io{1};
  Tcp::acceptor acceptor{io};
  std::uint16_t port = 0;
  std::string root = secret_path();
  Handler handler;
  std::vector<std::weak_ptr<Connection>> connections;  // The oldest is first.
  std::exception_ptr failure;
};

class Server::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Listener& listener, Tcp::socket socket) : listener_(&listener), socket_(std::move(socket)) {}

  void read() {
    parser_.emplace();
    parser_->header_limit(kMostHeaderBytes);
    parser_->body_limit(kMostBodyBytes);
    http::async_read(socket_, received_, *parser_,
                     [self = shared_from_this()](ErrorCode error, std::size_t) { self->answer(error); });
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
  }

 private:
  static Response plain(Status status, const std::string& text) {
    return {status, "text/plain; charset=utf-8", text};
  }

  bool is_head() const { return parser_->get().method() == http::verb::head; }

  void answer(ErrorCode error) {
    if (error == http::error::body_limit || error == http::error::header_limit) {
      return write(plain(Status::kTooLarge, "this request is too large"), false);
    }
    if (error) return;
    const http::request<http::string_body>& message = parser_->get();
    if (!is_from_own_page(message)) {
      return write(plain(Status::kForbidden, "this table answers only its own page"), false);
    }
    std::string target(message.target());
    if (!starts_with_secret(target, listener_->root)) {
      return write(
          plain(Status::kForbidden, "open the whole address that croupier printed when it last started"),
          false);
    }
    target.erase(0, listener_->root.size() - 1);
    try {
      write(listener_->handler({is_head() ? "GET" : std::string(message.method_string()),
                                target.substr(0, target.find('?')), message.body()}),
            message.keep_alive());
    } catch (const Refusal& refusal) {
      write(plain(refusal.status(), refusal.what()), message.keep_alive());
    } catch (const std::exception& failure) {
      listener_->failure = std::current_exception();
      write(plain(Status::kFailed, failure.what()), false);
    }
  }

  // Host stops a foreign name that resolves to this machine. Origin stops a foreign page that posts here.
  bool is_from_own_page(const http::request<http::string_body>& message) const {
    const std::string host = fold_name(std::string(message[http::field::host]));
    const std::string port = listener_->port == 80 ? "" : fmt::format(":{}", listener_->port);
    const auto origin = message.find(http::field::origin);
    return (host == "127.0.0.1" + port || host == "localhost" + port) &&
           (origin == message.end() || origin->value() == "http://" + host);
  }

  void write(Response response, bool keep_alive) {
    sending_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    sending_.set(http::field::content_type, response.type);
    sending_.set(http::field::cache_control, "no-store");
    sending_.set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'");
    sending_.set("Cross-Origin-Resource-Policy", "same-origin");
    sending_.set("X-Content-Type-Options", "nosniff");
    sending_.keep_alive(keep_alive);
    sending_.prepare_payload();
    if (is_head()) sending_.body().clear();
    http::async_write(socket_, sending_,
                      [self = shared_from_this(), keep_alive](ErrorCode error, std::size_t) {
                        if (self->listener_->failure) return self->listener_->io.stop();
                        if (!error && keep_alive) self->read();
                      });
  }

  Listener* listener_;
  Tcp::socket socket_;
  boost::beast::flat_buffer received_{2 * std::size_t{kMostHeaderBytes}};
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> sending_;
};

void Server::Listener::accept() {
  acceptor.async_accept([this](ErrorCode error, Tcp::socket socket) {
    if (!error) {
      socket.set_option(Tcp::no_delay(true), error);
      std::erase_if(connections, std::mem_fn(&std::weak_ptr<Connection>::expired));
      if (connections.size() == kMostConnections) {
        connections.front().lock()->close();
        connections.erase(connections.begin());
      }
      const auto connection = std::make_shared<Connection>(*this, std::move(socket));
      connections.push_back(connection);
      connection->read();
    }
    accept();
  });
}

Server::Server(std::uint16_t port, Handler handler) : listener_(std::make_unique<Listener>()) {
  try {
    listener_->acceptor = Tcp::acceptor(listener_->io, {asio::ip::address_v4::loopback(), port});
  } catch (const boost::system::system_error& error) {
    const bool taken = error.code() == asio::error::address_in_use;
    throw InputError(
        "", fmt::format("port {} {}; choose another with --port, or leave it out for any free one", port,
                        taken ? "is in use" : "cannot be opened: " + error.code().message()));
  }
  listener_->port = listener_->acceptor.local_endpoint().port();
  listener_->handler = std::move(handler);
  listener_->accept();
}

Server::~Server() = default;

std::string Server::address() const {
  return fmt::format("http://127.0.0.1:{}{}", listener_->port, listener_->root);
}

void Server::serve_for(std::chrono::milliseconds time) {
  listener_->io.run_for(time);
  if (listener_->failure) std::rethrow_exception(listener_->failure);
}

}  // namespace croupier::web
