#include "croupier/plots/draw/gnuplot.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <list>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "croupier/tournaments/support/text.h"

namespace croupier::plots {
namespace {

// Starting gnuplot and loading its fonts costs about as much as three charts.
constexpr std::size_t kLeastScriptsPerProcess = 4;
constexpr std::size_t kMostProcesses = 8;
constexpr std::size_t kMostLogBytes = 1000;

class Process {
 public:
  Process(std::vector<std::string> words, const std::filesystem::path& folder, std::filesystem::path log)
      : log_(std::move(log)) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log_.c_str(), O_WRONLY | O_CREAT | O_EXCL,
                                     0600);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    const int error = posix_spawnp(&id_, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error == ENOENT) throw std::runtime_error("gnuplot is not installed, or not on the PATH");
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start gnuplot");
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { wait(); }

  void finish() {
    const int status = wait();
    if (status == 0) return;
    const std::string how = WIFSIGNALED(status) ? fmt::format("was ended by signal {}", WTERMSIG(status))
                                                : fmt::format("failed with status {}", WEXITSTATUS(status));
    const std::string words = last_words();
    throw std::runtime_error(fmt::format("gnuplot {}{}{}", how, words.empty() ? "" : ": ", words));
  }

 private:
  int wait() {
    int status = 0;
    while (id_ > 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return status;
  }

  // The end of the log, for the error comes after any warnings.
  std::string last_words() const {
    std::ifstream log(log_);
    std::string words;
    for (std::string word; log >> word;) words += (words.empty() ? "" : " ") + word;
    return printable(words.substr(words.size() - std::min(words.size(), kMostLogBytes)));
  }

  std::filesystem::path log_;
  pid_t id_ = 0;
};

}  // namespace

void run_gnuplot(const std::vector<std::string>& scripts, const std::filesystem::path& folder) {
  const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, kMostProcesses);
  const std::size_t count = std::clamp<std::size_t>(scripts.size() / kLeastScriptsPerProcess, 1, cores);
  std::list<Process> processes;
  for (std::size_t first = 0; first < std::min(count, scripts.size()); ++first) {
    std::vector<std::string> words{"gnuplot", "-d"};
    for (std::size_t i = first; i < scripts.size(); i += count) words.push_back("./" + scripts[i]);
    processes.emplace_back(std::move(words), folder, folder / fmt::format("{}.log", first));
  }
  for (Process& process : processes) process.finish();
}

}  // namespace croupier::plots
