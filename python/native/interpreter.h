// Calling Python from the engine, whose threads do not hold the interpreter's lock.
#pragma once

#include <memory>
#include <stdexcept>

#include <cxxabi.h>
#include <nanobind/nanobind.h>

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

// Throws `Raised`, or `Stopped` if the exception is one such as KeyboardInterrupt that stops this thread's
// job.
[[noreturn]] void throw_for(const nb::python_error& error);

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

// Runs `call` under the lock. A Python exception goes to `throw_for`.
template <class Call>
auto with_python(Call call) {
  const Lock lock;
  return surviving_exit([&] {
    try {
      return call();
    } catch (const nb::python_error& error) {
      throw_for(error);
    }
  });
}

// Makes the engine's exceptions arrive in Python as those of croupier/_errors.py.
void translate_exceptions();

}  // namespace croupier::python
