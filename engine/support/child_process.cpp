#include "croupier/engine/support/child_process.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace croupier {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> entries = launch.environment;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string entry = *variable;
    const auto replaces_it = [&](const std::string& own) {
      return own.starts_with(entry.substr(0, entry.find('=') + 1));
    };
    if (std::ranges::none_of(launch.environment, replaces_it)) entries.push_back(entry);
  }
  return entries;
}

// posix_spawnp would search this process's own PATH, even if the launch gives the program another.
std::string program_of(const Launch& launch) {
  constexpr std::string_view kPath = "PATH=";
  const std::string& name = launch.command.front();
  const auto own =
      std::ranges::find_if(launch.environment, [&](const auto& entry) { return entry.starts_with(kPath); });
  if (own == launch.environment.end() || name.find('/') != std::string::npos) return name;
  std::istringstream folders(own->substr(kPath.size()));
  for (std::string folder; std::getline(folders, folder, ':');) {
    const auto file = std::filesystem::absolute(std::filesystem::path(launch.folder) / folder / name);
    if (access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file)) return file;
  }
  throw std::system_error(ENOENT, std::generic_category(),
                          fmt::format("cannot run {} from its own PATH", name));
}

// WNOWAIT leaves the child a zombie, so that no stranger can get its group's number before the group is
// killed.
std::optional<ChildProcess::Exit> exit_of(pid_t child, int options) {
  siginfo_t end{};
  while (waitid(P_PID, child, &end, WEXITED | WNOWAIT | options) != 0) {
    // If SIGCHLD is ignored, the system disposes of the child itself, and its status is lost.
    if (errno != EINTR) return ChildProcess::Exit{};
  }
  if (end.si_pid == 0) return std::nullopt;
  return ChildProcess::Exit{end.si_code != CLD_EXITED, end.si_status};
}

std::int64_t peak_memory_of(pid_t process) {
  std::int64_t kilobytes = 0;
  std::ifstream status(fmt::format("/proc/{}/status", process));
  for (std::string line; kilobytes == 0 && std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) kilobytes = std::stoll(line.substr(line.find(':') + 1));
  }
  std::int64_t bytes = kilobytes << 10;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end;
       !gone && thread != end; thread.increment(gone)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) bytes = std::max(bytes, peak_memory_of(child));
  }
  return bytes;
}

}  // namespace

std::string ChildProcess::Exit::describe() const {
  return (by_signal ? "died of signal " : "exited with status ") + std::to_string(code);
}

ChildProcess::ChildProcess(const Launch& launch, const std::array<int, 3>& streams) {
  std::vector<std::string> command = launch.command;
  command[0] = program_of(launch);  // Python finds its virtual environment by this word.
  std::vector<std::string> environment = environment_of(launch);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  posix_spawn_file_actions_addclosefrom_np(&actions, 3);
  posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&id_, command[0].c_str(), &actions, &attributes, pointers_to(command).data(),
                                 pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return;
  std::error_code ignored;
  const bool searched =
      command[0].find('/') == std::string::npos && std::filesystem::is_directory(launch.folder, ignored);
  throw std::system_error(
      error, std::generic_category(),
      fmt::format("cannot run {} {}", command[0], searched ? "from the PATH" : "in " + launch.folder));
}

ChildProcess::~ChildProcess() {
  kill(-id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::int64_t ChildProcess::peak_memory() const { return peak_memory_of(id_); }

std::optional<ChildProcess::Exit> ChildProcess::poll() const { return exit_of(id_, WNOHANG); }

ChildProcess::Exit ChildProcess::wait() const { return exit_of(id_, 0).value(); }

namespace {

// It runs in the fork of a threaded program, so it allocates nothing and takes no lock.
[[noreturn]] void keep_watch(int socket) {
  setsid();  // Out of reach of Ctrl-C.
  dup2(socket, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  static std::array<pid_t, 16'384> groups;  // More than the most threads times the most seats.
  pid_t message = 0;
  for (ssize_t size = 0; (size = read(STDIN_FILENO, &message, sizeof message)) != 0;) {
    if (size < 0 && errno != EINTR) break;
    auto* const slot = std::ranges::find(groups, message > 0 ? 0 : -message);
    if (size > 0 && slot != groups.end()) *slot = std::max(message, 0);
  }
  for (const pid_t group : groups) {
    if (group > 0) kill(-group, SIGKILL);
  }
  _exit(0);
}

}  // namespace

Warden::Warden() {
  std::array<int, 2> ends{};
  process_ = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0 ? fork() : -1;
  if (process_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (process_ == 0) keep_watch(ends[0]);
  close(ends[0]);
  socket_ = ends[1];
}

Warden::~Warden() {
  shutdown(socket_, SHUT_RDWR);  // A fork of this process may still have it open.
  close(socket_);
  waitpid(process_, nullptr, 0);
}

void Warden::tell(pid_t message) const { send(socket_, &message, sizeof message, MSG_NOSIGNAL); }

}  // namespace croupier
