// The tables behind the environments. croupier/_tables.py keeps them from being used by two callers at once.
#include "croupier/api/environment.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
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
  Tables(const Registry& registry, const nb::dict& settings, int learners, int tables, int threads,
         const std::vector<nb::bytes>& weights, Job& job) {
    const auto setting = [&](const char* name) { return to_value(settings.attr("get")(name), name); };
    EnvironmentSetup setup{setting("game"),
                           setting("plugins"),
                           setting("rules"),
                           setting("seats"),
                           setting("opponents"),
                           setting("partner"),
                           setting("reaction"),
                           setting("reward"),
                           static_cast<Learners>(learners),
                           !setting("render_mode").is_null(),
                           tables,
                           threads,
                           job.options(0, {})};
    for (const nb::bytes& file : weights) setup.weights.emplace_back(file.c_str(), file.size());
    environment_ = new Environment(setup, registry);
  }
  Tables(const Tables& other) : environment_(new Environment(*other.environment_)) {}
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
  const std::size_t tables = step.seats.size();
  const std::size_t rewards = step.rewards.size();
  const nb::tuple seen = to_arrays<std::int8_t>(std::move(step.seen));
  return nb::make_tuple(seen[0], seen[1], to_array<double>(std::move(step.rewards), {rewards}),
                        to_array<std::int64_t>(std::move(step.seats), {tables}),
                        to_array<bool>(std::move(step.terminated), {tables}),
                        to_array<bool>(std::move(step.unfinished), {tables}),
                        to_array<bool>(std::move(step.illegal), {tables}),
                        to_python(Value::list_of(step.cautions)));
}

using Position = std::tuple<std::uint64_t, std::uint64_t, std::vector<std::int64_t>, std::uint64_t>;

nb::tuple save(const Tables& tables) {
  nb::list positions;
  for (const auto& [seed, game, actions, digest] : tables->positions())
    positions.append(Position(seed, game, actions, digest));
  nb::list weights;
  for (const std::string& file : tables->weights()) weights.append(nb::bytes(file.data(), file.size()));
  return nb::make_tuple(positions, weights, to_python(Value::list_of(tables->names_in_use())));
}

void restore(const Tables& tables, const std::vector<Position>& saved) {
  std::vector<TablePosition> positions;
  positions.reserve(saved.size());
  for (const auto& [seed, game, actions, digest] : saved) positions.push_back({seed, game, actions, digest});
  tables->restore(positions);
}

}  // namespace

void bind_environment(nb::module_& module) {
  nb::class_<Tables>(module, "Environment")
      .def(nb::init<const Registry&, const nb::dict&, int, int, int, const std::vector<nb::bytes>&, Job&>())
      .def("twin", [](const Tables& tables) { return new Tables(tables); })
      .def("is_ready", [](const Tables& tables) { return tables->is_ready(); })
      .def("save", save)
      .def("restore", restore)
      .def("stories", [](const Tables& tables) { return to_python(Value::list_of(tables->stories())); })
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
      .def("observe",
           [](const Tables& tables, int seat) { return to_arrays<std::int8_t>(tables->observe(Seat(seat))); })
      .def("reward", [](const Tables& tables, int seat) { return tables->reward(Seat(seat)); });
}

}  // namespace croupier::python
