// Asking a long operation, such as a run, to stop early.
#pragma once

#include <atomic>
#include <stdexcept>

namespace croupier {

// Once it is raised, it stays raised. Any thread may raise it, and so may a signal handler.
class StopFlag {
 public:
  constexpr StopFlag() = default;

  // This flag also counts as raised when `parent` is. The parent may be null, and must outlive this flag.
  constexpr explicit StopFlag(const StopFlag* parent) : parent_(parent) {}

  void raise() { raised_ = true; }
  bool raised() const { return raised_ || (parent_ != nullptr && parent_->raised()); }

 private:
  const StopFlag* parent_ = nullptr;
  std::atomic<bool> raised_ = false;
};

// Thrown to leave work unfinished because a StopFlag was raised. Nothing has gone wrong.
class Stopped : public std::runtime_error {
 public:
  Stopped() : std::runtime_error("stopped on request") {}
};

inline void throw_if_raised(const StopFlag* stop) {
  if (stop != nullptr && stop->raised()) throw Stopped();
}

}  // namespace croupier
