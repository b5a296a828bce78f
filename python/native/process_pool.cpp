#include "croupier/python/native/process_pool.h"

#include "croupier/framework/process_pool.h"
#include "croupier/python/native/interpreter.h"

namespace croupier::python {
namespace {

nb::bytes to_bytes(const std::string& text) { return nb::bytes(text.data(), text.size()); }
std::string from_bytes(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

class Processes final : public ProcessPool {
 public:
  // A child keeps the interpreter's lock while it works, which makes each call into Python cheaper.
  Processes(int count, std::function<std::string(const std::string&)> work)
      : processes_(with_python([&] {
          const nb::object answer = nb::cpp_function([work = std::move(work)](const nb::bytes& request) {
            return to_bytes(work(from_bytes(request)));
          });
          return hold(nb::module_::import_("croupier._processes").attr("Processes")(count, answer));
        })) {}
  Processes(const Processes&) = delete;
  Processes& operator=(const Processes&) = delete;

  ~Processes() override {
    with_python([&] {
      if (!nb::steal(PyObject_CallMethod(processes_->ptr(), "close", nullptr)).is_valid())
        PyErr_WriteUnraisable(processes_->ptr());
    });
  }

  std::optional<std::string> call(const std::string& request, const StopFlag& stop) override {
    return with_python([&]() -> std::optional<std::string> {
      const nb::object reply =
          processes_->attr("call")(to_bytes(request), nb::cpp_function([&stop] { return stop.raised(); }));
      return reply.is_none() ? std::nullopt : std::optional(from_bytes(nb::borrow<nb::bytes>(reply)));
    });
  }

  void give_up() override {
    with_python([&] { processes_->attr("give_up")(); });
  }

 private:
  Held processes_;
};

}  // namespace

std::unique_ptr<ProcessPool> start_processes(int count, std::function<std::string(const std::string&)> work) {
  return std::make_unique<Processes>(count, std::move(work));
}

}  // namespace croupier::python
