// The tables behind the environments. croupier/_tables.py keeps them from being used by two callers at once.
#include "croupier/api/environment.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>
#include <unistd.h>

#include "croupier/python/native/bindings.h"
#include "croupier/python/native/interpreter.h"
#include "croupier/python/native/job.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

// A fork leaves its copy of the tables alone, because destroying that would end the bots of the parent.
class Tables {
 public:
  Tables(const Registry& registry, const nb::dict& settings, bool all_seats, int tables, int threads,
         Job& job) {
    const auto setting = [&](const char* name) { return to_value(settings.attr("get")(name), name); };
    environment_ = new Environment(
        {setting("game"), setting("plugins"), setting("rules"), setting("seats"), setting("opponents"),
         setting("partner"), setting("reaction"), all_seats, tables, threads, job.options(0, {})},
        registry);
  }
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;
  ~Tables() {
    if (getpid() == process_) delete environment_;
  }

  Environment* operator->() const { return environment_; }

 private:
  Environment* environment_;
  pid_t process_ = getpid();
};

nb::object describe_encoding(const Tables& tables) {
  Value::List features;
  for (const auto& [name, size, help, bounds] : tables->encoding().features)
    features.emplace_back(Value::List{name, size, help, bounds.min, bounds.max});
  return to_python(Value::List{features, Value::list_of(tables->encoding().actions)});
}

template <class Play>
nb::tuple take_step(Play play) {
  Environment::Step step = [&] {
    const Unlock unlocked;
    return play();
  }();
  const std::size_t tables = step.rewards.size();
  const nb::tuple seen = to_arrays<std::int8_t>(std::move(step.seen));
  return nb::make_tuple(seen[0], seen[1], to_array<double>(std::move(step.rewards), {tables}),
                        to_array<bool>(std::move(step.terminated), {tables}),
                        to_array<bool>(std::move(step.unfinished), {tables}),
                        to_array<bool>(std::move(step.illegal), {tables}),
                        to_python(Value::list_of(step.cautions)));
}

}  // namespace

void bind_environment(nb::module_& module) {
  nb::class_<Tables>(module, "Environment")
      .def(nb::init<const Registry&, const nb::dict&, bool, int, int, Job&>())
      .def("encoding", describe_encoding)
      .def("seats", [](const Tables& tables) { return tables->seats(); })
      .def("reset",
           [](const Tables& tables, const std::vector<std::optional<std::uint64_t>>& seeds) {
             return take_step([&] { return tables->reset(seeds); });
           })
      .def("step",
           [](const Tables& tables, const Array<std::int64_t>& array) {
             const std::vector<std::int64_t> actions = items_of(array);
             return take_step([&] { return tables->step(actions); });
           })
      .def("seat_to_choose", [](const Tables& tables) { return tables->seat_to_choose().index(); })
      .def("observe",
           [](const Tables& tables, int seat) { return to_arrays<std::int8_t>(tables->observe(Seat(seat))); })
      .def("reward", [](const Tables& tables, int seat) { return tables->reward(Seat(seat)); });
}

}  // namespace croupier::python
