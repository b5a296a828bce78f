#include "croupier/tests/benchmarks/process.h"

#include <array>
#include <chrono>
#include <stdexcept>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace croupier::bench {
namespace {

void spawn(Command command, int output) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

}  // namespace

Usage run_together(const std::vector<Command>& commands) {
  std::array<int, 2> ends{};  // What they print fits in the pipe.
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  const auto began = std::chrono::steady_clock::now();
  for (const Command& command : commands) spawn(command, ends[1]);
  close(ends[1]);
  Usage usage;
  for (std::size_t i = 0; i < commands.size(); ++i) {
    int status = 0;
    if (wait(&status) < 0 || status != 0) throw std::runtime_error(commands[0][0] + " failed");
    usage.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() /
                     static_cast<double>(commands.size());
  }
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(ends[0], buffer.data(), buffer.size())) > 0;)
    usage.output.append(buffer.data(), size);
  close(ends[0]);
  return usage;
}

}  // namespace croupier::bench
