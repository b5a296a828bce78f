#include "croupier/python/native/job.h"

#include <csignal>
#include <utility>

#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

thread_local Job* current_job = nullptr;

}  // namespace

// While it lives, Ctrl-C raises the flag before Python hears of it. A job within a job leaves that to the
// outer.
class Job::CtrlC {
 public:
  explicit CtrlC(StopFlag& stop) : is_outer_(flag == nullptr) {
    if (!is_outer_) return;
    flag = &stop;
    pythons_handler = PyOS_setsig(SIGINT, [](int signal) {
      if (StopFlag* raised = flag) raised->raise();
      pythons_handler(signal);
    });
  }
  CtrlC(const CtrlC&) = delete;
  CtrlC& operator=(const CtrlC&) = delete;
  ~CtrlC() {
    if (!is_outer_) return;
    PyOS_setsig(SIGINT, pythons_handler);
    flag = nullptr;
  }

 private:
  static inline std::atomic<StopFlag*> flag = nullptr;
  static inline PyOS_sighandler_t pythons_handler = [](int /*signal*/) {};
  bool is_outer_;
};

Job::Job(nb::callable on_progress, nb::callable on_preparing, nb::callable on_notice)
    : on_progress_(std::move(on_progress)),
      on_preparing_(std::move(on_preparing)),
      on_notice_(std::move(on_notice)) {}

nb::object Job::carry_out(const nb::callable& work, bool catches_ctrl_c) {
  nb::object result;
  {
    std::optional<CtrlC> ctrl_c;
    if (catches_ctrl_c) ctrl_c.emplace(stop_);
    Job* const outer = std::exchange(current_job, this);
    try {
      result = work();
    } catch (const nb::python_error& error) {
      // Any other error that comes after a stop was caused by it.
      if (!stop_.raised() || !error.matches(PyExc_Exception)) stop_for(error);
    }
    current_job = outer;
  }
  call_back([] {});
  if (!stop_.raised()) return result;
  const nb::object cause = cause_.is_valid() ? std::move(cause_) : nb::handle(PyExc_KeyboardInterrupt)();
  PyErr_SetObject(cause.type().ptr(), cause.ptr());
  nb::raise_python_error();
}

void Job::stop_for(const nb::python_error& error) {
  stop_.raise();
  if (cause_.is_valid()) return;
  cause_ = nb::borrow(error.value());
  if (const nb::object frames = error.traceback()) PyException_SetTraceback(cause_.ptr(), frames.ptr());
}

bool Job::stop_current(const nb::python_error& error) {
  if (current_job != nullptr) current_job->stop_for(error);
  return current_job != nullptr;
}

// Python's handlers of signals get their turn here too.
template <class Call>
void Job::call_back(Call call) {
  with_python([&] {
    try {
      if (PyErr_CheckSignals() != 0) nb::raise_python_error();
      call();
    } catch (const nb::python_error& error) {
      stop_for(error);
    }
  });
}

RunOptions Job::options(int threads, const std::optional<std::filesystem::path>& out) {
  return {
      .threads = threads,
      .out = out,
      .on_progress =
          [this](const Progress& now) {
            call_back([&] {
              if (now.total > 0) on_progress_(now.games, now.total);
            });
          },
      .on_notice = [this](const std::string& notice) { call_back([&] { on_notice_(to_python(notice)); }); },
      .stop = &stop_,
      .on_preparing =
          [this](const Preparing& now) {
            call_back([&] { on_preparing_(now.done, now.total, to_python(now.unit)); });
          }};
}

}  // namespace croupier::python
