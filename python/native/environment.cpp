// The tables behind the environments. croupier/_tables.py keeps them from being used by two callers at once.
#include "croupier/api/environment.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "croupier/python/native/bindings.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

void make_environment(Environment* place, const Registry& registry, const nb::dict& settings, bool all_seats,
                      int tables, int threads) {
  const auto setting = [&](const char* name) { return to_value(settings.attr("get")(name), name); };
  new (place)
      Environment({setting("game"), setting("plugins"), setting("rules"), setting("seats"),
                   setting("opponents"), setting("partner"), setting("reaction"), all_seats, tables, threads},
                  registry);
}

nb::object describe_encoding(const Environment& environment) {
  Value::List features;
  for (const auto& [name, size, help] : environment.encoding().features)
    features.emplace_back(Value::List{name, size, help});
  return to_python(Value::List{features, Value::list_of(environment.encoding().actions)});
}

template <class Play>
nb::tuple take_step(Play play) {
  Environment::Step step = [&] {
    const nb::gil_scoped_release unlocked;
    return play();
  }();
  const std::size_t tables = step.rewards.size();
  const nb::tuple seen = to_arrays<std::int8_t>(std::move(step.seen));
  return nb::make_tuple(seen[0], seen[1], to_array<double>(std::move(step.rewards), {tables}),
                        to_array<bool>(std::move(step.terminated), {tables}),
                        to_array<bool>(std::move(step.truncated), {tables}),
                        to_array<bool>(std::move(step.illegal), {tables}));
}

}  // namespace

void bind_environment(nb::module_& module) {
  nb::class_<Environment>(module, "Environment")
      .def("__init__", make_environment)
      .def("encoding", describe_encoding)
      .def("seats", &Environment::seats)
      .def("reset",
           [](Environment& environment, const std::vector<std::optional<std::uint64_t>>& seeds) {
             return take_step([&] { return environment.reset(seeds); });
           })
      .def("step",
           [](Environment& environment, const Array<std::int64_t>& array) {
             const std::vector<std::int64_t> actions = items_of(array);
             return take_step([&] { return environment.step(actions); });
           })
      .def("seat_to_choose",
           [](const Environment& environment) { return environment.seat_to_choose().index(); })
      .def("observe", [](Environment& environment,
                         int seat) { return to_arrays<std::int8_t>(environment.observe(Seat(seat))); })
      .def("reward", [](const Environment& environment, int seat) { return environment.reward(Seat(seat)); });
}

}  // namespace croupier::python
