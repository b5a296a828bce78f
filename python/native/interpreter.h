// Calling Python from the engine, whose threads do not hold the interpreter's lock.
#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include <cxxabi.h>
#include <nanobind/nanobind.h>

#include "croupier/framework/stop.h"

namespace croupier::python {

namespace nb = nanobind;

// A Python object that any thread may copy or drop, with or without the lock.
using Held = std::shared_ptr<const nb::object>;
Held hold(nb::object object);

// An exception that Python code raised. Its text is a line that sums it up, and then its traceback.
class Raised : public std::runtime_error {
 public:
  explicit Raised(const nb::python_error& error);
  const nb::object& exception() const { return *exception_; }

 private:
  Held exception_;
};

[[noreturn]] void sleep_forever();

// Once Python is exiting, it ends any other thread that asks for the lock by unwinding it, which would abort
// the process at the first destructor. Such a thread sleeps here instead, until the process is gone.
template <class Call>
auto surviving_exit(Call call) {
  try {
    return call();
  } catch (const abi::__forced_unwind&) {
    sleep_forever();
  }
}

// Lets go of the interpreter's lock while it lives.
class Unlock {
 public:
  Unlock() : state_(PyEval_SaveThread()) {}
  Unlock(const Unlock&) = delete;
  Unlock& operator=(const Unlock&) = delete;
  ~Unlock() {
    surviving_exit([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

// Holds the interpreter's lock while it lives.
class Lock {
 public:
  Lock();
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock();

 private:
  PyGILState_STATE state_;
};

// Runs `call` under the lock. A Python exception comes out as `Raised`.
template <class Call>
auto with_python(Call call) {
  const Lock lock;
  return surviving_exit([&] {
    try {
      return call();
    } catch (const nb::python_error& error) {
      throw Raised(error);
    }
  });
}

// While it lives, this thread runs a user's code, which can be interrupted. Use it under the lock.
class Interruptible {
 public:
  explicit Interruptible(const StopFlag* stop) : stop_(stop) { all.push_back(this); }
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible() { std::erase(all, this); }

  // Raises KeyboardInterrupt in each such thread whose flag is raised.
  static void interrupt_stopped();

 private:
  static inline std::vector<const Interruptible*> all;

  const StopFlag* stop_;
  unsigned long thread_ = PyThread_get_thread_ident();
};

// Makes the engine's exceptions arrive in Python as those of croupier/_errors.py.
void translate_exceptions();

}  // namespace croupier::python
