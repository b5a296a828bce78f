#include "croupier/plots/draw/gnuplot.h"

#include <algorithm>
#include <fstream>
#include <list>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>

#include "croupier/engine/support/child_process.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

// Starting gnuplot and loading its fonts costs about as much as three charts.
constexpr std::size_t kLeastScriptsPerProcess = 4;
constexpr std::size_t kMostProcesses = 8;
constexpr std::size_t kMostLogBytes = 1000;

class GnuplotProcess {
 public:
  GnuplotProcess(const Launch& launch, std::filesystem::path log) : log_(std::move(log)) {
    const FileDescriptor nothing("/dev/null", O_RDONLY, "read");
    const FileDescriptor output(log_, O_WRONLY | O_CREAT | O_EXCL, "write");
    try {
      process_.emplace(launch, std::array{nothing.get(), output.get(), output.get()});
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::no_such_file_or_directory) throw;
      throw std::runtime_error("gnuplot is not installed, or not on the PATH");
    }
  }

  void finish(const StopFlag* stop) const {
    while (!process_->poll()) {
      throw_if_raised(stop);
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    throw_if_raised(stop);  // The signal that raised it may have ended gnuplot too.
    const ChildProcess::Exit exit = process_->wait();
    if (exit.succeeded()) return;
    const std::string words = last_words();
    throw std::runtime_error(
        fmt::format("gnuplot {}{}{}", exit.describe(), words.empty() ? "" : ": ", words));
  }

 private:
  // Only the end of the log is quoted, because the error comes after any warnings.
  std::string last_words() const {
    std::ifstream log(log_);
    std::string words;
    for (std::string word; log >> word;) words += (words.empty() ? "" : " ") + word;
    return printable(words.substr(words.size() - std::min(words.size(), kMostLogBytes)));
  }

  std::filesystem::path log_;
  std::optional<ChildProcess> process_;
};

}  // namespace

void run_gnuplot(const std::vector<std::string>& scripts, const std::filesystem::path& folder,
                 const StopFlag* stop) {
  const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, kMostProcesses);
  const std::size_t count = std::clamp<std::size_t>(scripts.size() / kLeastScriptsPerProcess, 1, cores);
  std::list<GnuplotProcess> processes;
  for (std::size_t first = 0; first < std::min(count, scripts.size()); ++first) {
    std::vector<std::string> words{"gnuplot", "-d"};
    for (std::size_t i = first; i < scripts.size(); i += count) words.push_back("./" + scripts[i]);
    processes.emplace_back(Launch{std::move(words), folder}, folder / fmt::format("{}.log", first));
  }
  for (const GnuplotProcess& process : processes) process.finish(stop);
}

}  // namespace croupier::plots
