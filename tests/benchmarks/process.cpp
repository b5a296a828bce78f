#include "croupier/tests/benchmarks/process.h"

#include <chrono>
#include <future>
#include <stdexcept>

#include <fcntl.h>
#include <unistd.h>

#include "croupier/engine/support/child_process.h"
#include "croupier/engine/support/files.h"

namespace croupier::bench {

Usage run_together(const std::vector<Command>& commands) {
  const ScratchFolder scratch(std::filesystem::temp_directory_path() / "croupier-output-");
  const FileDescriptor nothing("/dev/null", O_RDONLY, "read");
  const FileDescriptor output(scratch.path() / "output", O_WRONLY | O_CREAT | O_APPEND, "write");
  const auto seconds_of = [&](const Command& command) {
    const auto began = std::chrono::steady_clock::now();
    const ChildProcess::Exit exit =
        ChildProcess({command}, {nothing.get(), output.get(), STDERR_FILENO}).wait();
    if (!exit.succeeded()) throw std::runtime_error(command.front() + " " + exit.describe());
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  std::vector<std::future<double>> times;
  times.reserve(commands.size());
  for (const Command& command : commands)
    times.push_back(std::async(std::launch::async, seconds_of, command));
  Usage usage;
  for (std::future<double>& time : times) usage.seconds += time.get() / static_cast<double>(commands.size());
  usage.output = read_file(scratch.path() / "output", std::size_t{1} << 20);
  return usage;
}

}  // namespace croupier::bench
