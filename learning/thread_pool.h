// Threads that do one round of jobs after another. A round takes only milliseconds, so they stay alive.
#pragma once

#include <atomic>
#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace croupier::learning {

class ThreadPool {
 public:
  // The caller's thread is one of them.
  explicit ThreadPool(int threads) : meeting_(threads) {
    while (std::ssize(others_) < threads - 1) {
      others_.emplace_back([this] {
        for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait()) work();
      });
    }
  }
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() {
    job_ = nullptr;
    meeting_.arrive_and_wait();
  }

  // Calls the job with each number below `count`. If any call throws, so does this, with the first exception.
  void run(int count, const std::function<void(int)>& job) {
    job_ = &job;
    next_ = 0;
    failures_.assign(count, nullptr);
    meeting_.arrive_and_wait();
    work();
    for (const std::exception_ptr& failure : failures_) {
      if (failure) std::rethrow_exception(failure);
    }
  }

 private:
  void work() {
    for (int number = next_++; number < std::ssize(failures_); number = next_++) {
      try {
        (*job_)(number);
      } catch (const std::exception&) {
        failures_[number] = std::current_exception();
        next_ = static_cast<int>(failures_.size());
      }
    }
    meeting_.arrive_and_wait();
  }

  std::barrier<> meeting_;
  const std::function<void(int)>* job_ = nullptr;
  std::atomic<int> next_ = 0;
  std::vector<std::exception_ptr> failures_;
  std::vector<std::jthread> others_;
};

}  // namespace croupier::learning
