
#include <future>

#include "croupier/api/worker.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

nb::bytes to_bytes(const std::string& text) { return nb::bytes(text.data(), text.size()); }
std::string from_bytes(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

class Workers final : public ProcessPool {
 public:
  explicit Workers(Held workers) : workers_(std::move(workers)) {}
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  // Only the main thread gets KeyboardInterrupt, so on another it cannot leave a worker behind.
  ~Workers() override {
    std::async(std::launch::async, [this] { with_python([&] { workers_->attr("close")(); }); }).wait();
  }

  std::string call(const std::string& request, const StopFlag* stop) override {
    return with_python([&] {
      const auto stopped = nb::cpp_function([stop] { return stop != nullptr && stop->raised(); });
      const nb::object reply = workers_->attr("call")(to_bytes(request), stopped);
      if (reply.is_none()) throw Stopped();
      if (nb::isinstance<nb::str>(reply)) throw std::runtime_error(text_of(reply));
      return from_bytes(nb::borrow<nb::bytes>(reply));
    });
  }

 private:
  Held workers_;
};

class PythonScript final : public Script {
 public:
  PythonScript(Held definition, bool is_plugin) : definition_(std::move(definition)), is_plugin_(is_plugin) {}

  bool is_plugin() const override { return is_plugin_; }

  bool uses_sets() const override {
    return with_python([&] { return nb::cast<bool>(reach("Reach").attr("uses_sets")()); });
  }

  std::vector<CodePart> parts() const override {
    return with_python([&] {
      std::vector<CodePart> parts;
      for (const nb::handle found : reach("parts_of", is_plugin_)) {
        CodePart& part =
            parts.emplace_back(CodePart{.name = text_of(found[0]), .is_data = nb::cast<bool>(found[2])});
        if (nb::isinstance<nb::str>(found[1])) {
          part.file = text_of(found[1]);
        } else {
          part.digest = [hash = hold(found[1])] { return with_python([&] { return text_of((*hash)()); }); };
        }
      }
      return parts;
    });
  }

  std::unique_ptr<ProcessPool> start_workers(int count, const std::string& setup,
                                             const std::vector<const Script*>& sent) const override {
    return std::make_unique<Workers>(with_python([&] {
      nb::list definitions;
      for (const Script* script : sent) {
        if (!script->is_plugin()) definitions.append(*static_cast<const PythonScript*>(script)->definition_);
      }
      return hold(
          nb::module_::import_("croupier._workers").attr("Workers")(count, to_bytes(setup), definitions));
    }));
  }

 private:
  template <class... More>
  nb::object reach(const char* function, More... more) const {
    return nb::module_::import_("croupier._reach")
        .attr(function)(definition_->attr("target"), definition_->attr("file"), more...);
  }

  Held definition_;
  bool is_plugin_;
};

}  // namespace

std::shared_ptr<const Script> script_of(const nb::object& definition, bool is_plugin) {
  return std::make_shared<PythonScript>(hold(definition), is_plugin);
}

// A worker keeps the interpreter's lock while it plays, which makes each call into Python cheaper.
void bind_worker(nb::module_& module) {
  nb::class_<Worker>(module, "Worker")
      .def("__init__", [](Worker* place, const nb::bytes& setup,
                          const Registry& registry) { new (place) Worker(from_bytes(setup), registry); })
      .def("answer", [](Worker& worker, const nb::bytes& request) {
        return to_bytes(worker.answer(from_bytes(request)));
      });
}

}  // namespace croupier::python
