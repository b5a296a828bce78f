#include "croupier/web/server.h"

#include <future>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <unistd.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using web::Server;

class ServerTest : public ProgramTest {
 protected:
  int connect_to_server() const {
    const int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    return client;
  }

  // PORT in `headers` stands for the server's.
  std::string post(std::string headers, const std::string& body = "{}", const char* method = "POST") {
    return ask(root_ + "table", std::move(headers), body, method);
  }

  std::string ask(const std::string& target, std::string headers, const std::string& body,
                  const char* method) {
    for (std::size_t at = 0; (at = headers.find("PORT")) != std::string::npos;)
      headers.replace(at, 4, std::to_string(port_));
    const std::string request =
        fmt::format("{} {} HTTP/1.1\r\n{}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}", method,
                    target, headers, body.size(), body);
    auto answer = std::async(std::launch::async, [&] {
      const int client = connect_to_server();
      send(client, request.data(), request.size(), MSG_NOSIGNAL);
      std::string text(4096, '\0');
      text.resize(std::max<ssize_t>(0, recv(client, text.data(), text.size(), MSG_WAITALL)));
      close(client);
      return text;
    });
    while (answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      server_.serve_for(std::chrono::milliseconds(1));
    return answer.get();
  }

  int handled_ = 0;
  std::string path_;
  Server server_{0, [this](const web::Request& request) {
                   ++handled_;
                   path_ = request.path;
                   return web::Response{.type = "text/plain", .body = "got " + request.body};
                 }};
  std::uint16_t port_ = std::stoi(server_.address().substr(server_.address().rfind(':') + 1));
  std::string root_ = server_.address().substr(server_.address().find('/', std::size("http://")));
};

TEST_F(ServerTest, AnswersItsOwnPage) {
  EXPECT_THAT(post("Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT"), testing::EndsWith("got {}"));
  EXPECT_THAT(post("Host: localhost:PORT"), HasSubstr("Content-Security-Policy: default-src 'self'"));
}

TEST_F(ServerTest, AnswersHeadWithoutABody) {
  EXPECT_THAT(post("Host: localhost:PORT", "", "HEAD"),
              testing::AllOf(HasSubstr("Content-Length: 4"), testing::EndsWith("\r\n\r\n")));
}

TEST_F(ServerTest, RefusesAnotherHostOrOrigin) {
  for (const char* headers :
       {"Host: example.test:PORT", "Host: 127.0.0.1", "Host: localhost:PORT.example.test", "Accept: */*",
        "Host: 127.0.0.1:PORT\r\nOrigin: http://example.test", "Host: 127.0.0.1:PORT\r\nOrigin: null",
        "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:1"}) {
    EXPECT_THAT(post(headers), StartsWith("HTTP/1.1 403")) << headers;
  }
  EXPECT_EQ(handled_, 0);
}

TEST_F(ServerTest, RefusesEveryRequestWithoutTheSecret) {
  std::string nearly = root_;
  nearly[nearly.size() - 2] ^= 1;
  for (const std::string& target :
       std::vector<std::string>{"/", "/table", "/main.js", "//table", nearly + "table",
                                root_.substr(0, root_.size() - 1), "/table?" + root_}) {
    for (const char* method : {"GET", "POST"}) {
      const std::string answer = ask(target, "Host: localhost:PORT", "{}", method);
      EXPECT_THAT(answer, StartsWith("HTTP/1.1 403")) << target;
      EXPECT_THAT(answer, testing::Not(HasSubstr(root_)));
    }
  }
  EXPECT_EQ(handled_, 0);
  EXPECT_THAT(ask(root_ + "parts/cards.js?x", "Host: localhost:PORT", "", "GET"), StartsWith("HTTP/1.1 200"));
  EXPECT_EQ(path_, "/parts/cards.js");
}

TEST_F(ServerTest, EachServerHasASecretOfItsOwn) {
  EXPECT_THAT(root_, testing::MatchesRegex("/[0-9a-f]{32}/"));
  EXPECT_THAT(Server(0, {}).address(), testing::Not(HasSubstr(root_)));
}

TEST_F(ServerTest, BoundsTheSizeOfMessages) {
  EXPECT_THAT(post("Host: localhost:PORT", std::string(Server::kMostBodyBytes, ' ')),
              StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(post("Host: localhost:PORT", std::string(Server::kMostBodyBytes + 1, ' ')),
              StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(post("Host: localhost:PORT\r\nCookie: " + std::string(2 * Server::kMostHeaderBytes, 'c')),
              testing::Not(StartsWith("HTTP/1.1 200")));
  EXPECT_EQ(handled_, 1);
}

TEST_F(ServerTest, SilentConnectionsKeepNobodyOut) {
  std::vector<int> silent;
  while (silent.size() <= Server::kMostConnections) silent.push_back(connect_to_server());
  EXPECT_THAT(post("Host: localhost:PORT"), StartsWith("HTTP/1.1 200"));
  std::ranges::for_each(silent, close);
}

TEST_F(ServerTest, ListensOnLoopbackOnly) {
  EXPECT_THAT(shell("cat /proc/net/tcp").out,
              HasSubstr(fmt::format("0100007F:{:04X} 00000000:0000 0A", port_)));
}

TEST_F(ServerTest, APortInUseIsExplained) {
  const Finished play = shell(fmt::format("croupier play war --port {}", port_));
  EXPECT_EQ(play.status, 2);
  EXPECT_THAT(play.err, HasSubstr(fmt::format("port {} is in use; choose another with --port", port_)));
}

}  // namespace
}  // namespace croupier::test
