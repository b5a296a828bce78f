#include "croupier/python/native/interpreter.h"

#include <exception>
#include <system_error>

#include <unistd.h>

#include "croupier/api/run.h"
#include "croupier/framework/error.h"
#include "croupier/python/native/job.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

nb::object from_errors(const char* name) { return nb::module_::import_("croupier._errors").attr(name); }

// Python would otherwise build and destroy its state for this thread around every call, which takes longer
// than an agent's decision.
class ThreadState {
 public:
  ThreadState() {
    if (PyGILState_GetThisThreadState() != nullptr) return;
    surviving_exit(PyGILState_Ensure);
    kept_ = PyEval_SaveThread();
  }
  ThreadState(const ThreadState&) = delete;
  ThreadState& operator=(const ThreadState&) = delete;
  ~ThreadState() {
    if (kept_ == nullptr) return;
    surviving_exit([this] { PyEval_RestoreThread(kept_); });
    PyGILState_Release(PyGILState_UNLOCKED);
  }

 private:
  PyThreadState* kept_ = nullptr;
};

void raise_in_python(const nb::object& exception) {
  PyErr_SetObject(exception.type().ptr(), exception.ptr());
}

nb::object python_cause_of(const std::exception& error) {
  try {
    std::rethrow_if_nested(error);
  } catch (const Raised& raised) {
    return raised.exception();
  } catch (const std::exception&) {
    return nb::none();
  }
  return nb::none();
}

}  // namespace

Held hold(nb::object object) {
  return {new nb::object(std::move(object)), [](const nb::object* held) {
            const Lock lock;
            delete held;
          }};
}

Raised::Raised(const nb::python_error& error)
    : std::runtime_error(text_of(from_errors("describe")(error.value(), error.traceback()))),
      exception_(hold(nb::borrow(error.value()))) {}

void throw_for(const nb::python_error& error) {
  if (!error.matches(PyExc_Exception) && Job::stop_current(error)) throw Stopped();
  throw Raised(error);
}

void sleep_forever() {
  while (true) pause();
}

Lock::Lock() {
  thread_local const ThreadState kState;
  state_ = surviving_exit(PyGILState_Ensure);
}

Lock::~Lock() { PyGILState_Release(state_); }

void translate_exceptions() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Raised& raised) {
      raise_in_python(raised.exception());
    } catch (const InputError& error) {
      raise_in_python(from_errors("InputError")(to_python(error.what())));
    } catch (const GameFailure& failure) {
      raise_in_python(from_errors("game_error")(to_python(failure.what()), to_python(failure.game()),
                                                python_cause_of(failure)));
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError, to_python(error.what()).ptr());
    }
  });
}

}  // namespace croupier::python
