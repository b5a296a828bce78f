#include "croupier/python/native/python_agent.h"

#include <fmt/format.h>

#include "croupier/framework/action_names.h"
#include "croupier/framework/names.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

std::string show_object(nb::handle object) {
  return text_of(nb::module_::import_("reprlib").attr("repr")(object));
}

// Reads an action's name, or a pair of that and an amount.
Decision read_decision(nb::handle answer, const Question& question, nb::handle agent) {
  const auto wrong = [&](const std::string& wanted) {
    return std::invalid_argument(fmt::format("{} answered the question `{}` with {}, but {}",
                                             text_of(agent.attr("name")), question.kind->name,
                                             show_object(answer), wanted));
  };
  const bool is_pair =
      (nb::isinstance<nb::tuple>(answer) || nb::isinstance<nb::list>(answer)) && nb::len(answer) == 2;
  const nb::object name = is_pair ? nb::object(answer[0]) : nb::borrow(answer);
  const std::optional<Action> action =
      nb::isinstance<nb::str>(name) ? find_action(question, text_of(name)) : std::nullopt;
  if (!action) throw wrong("it must return one of " + text_of(nb::repr(to_python(question.legal_names()))));
  if (!is_pair || !question.takes_amount(*action)) return *action;
  Amount amount = 0;
  if (!PyIndex_Check(nb::object(answer[1]).ptr()) || !nb::try_cast(answer[1], amount) ||
      !question.amounts.contains(amount))
    throw wrong(
        fmt::format("the amount must be an int from {} to {}", question.amounts.min, question.amounts.max));
  return {*action, amount};
}

// Marks an agent as deciding while it lives. The interpreter's lock guards the list.
class Deciding {
 public:
  explicit Deciding(const AnyView& view) : view_(&view) { all.push_back(this); }
  Deciding(const Deciding&) = delete;
  Deciding& operator=(const Deciding&) = delete;
  ~Deciding() { std::erase(all, this); }

  void interrupt_if_stopped() const {
    try {
      view_->throw_if_stopped();
    } catch (const Stopped&) {
      PyThreadState_SetAsyncExc(thread_, PyExc_KeyboardInterrupt);
    }
  }

  static inline std::vector<const Deciding*> all;

 private:
  const AnyView* view_;
  unsigned long thread_ = PyThread_get_thread_ident();
};

class PythonAgent final : public AnyAgent {
 public:
  PythonAgent(const Held& definition, const Value& params, const AnyGame& game) : definition_(definition) {
    with_python([&] {
      seat_ = hold(definition->attr("seat")(to_python(params), to_python(game.public_rules())));
      view_type_ = hold(nb::module_::import_("croupier").attr("View"));
      stream_ = nb::cast<Random*>(seat_->attr("stream"));
      observes_ = nb::cast<bool>(seat_->attr("observes"));
    });
  }

  void begin_game(Seat /*seat*/, Random& /*random*/) override {
    with_python([&] { seat_->attr("begin_game")(); });
  }

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    view.throw_if_stopped();
    const Value fields = view.fields();
    const Value legal = question.legal_names();
    return with_python([&] {
      const Deciding deciding(view);
      const nb::object seen = (*view_type_)();
      add_fields(fields, seen);
      *stream_ = random;
      const nb::object answer =
          seat_->attr("decide")(seen, to_python(question.kind->name), to_python(legal),
                                to_python(describe_amounts(question)), to_seconds(view.now()));
      random = *stream_;
      return read_decision(answer, question, *definition_);
    });
  }

  bool observes() const override { return observes_; }
  void observe(const TraceEntry& entry) override {
    const Value event = entry;
    with_python([&] {
      const nb::object seen = (*view_type_)();
      add_fields(event, seen);
      seat_->attr("observe")(seen);
    });
  }

 private:
  Held definition_;
  Held seat_;
  Held view_type_;
  // Python owns this copy of the seat's stream, so that it can never dangle there.
  Random* stream_ = nullptr;
  bool observes_ = false;
};

}  // namespace

void interrupt_stopped_agents() {
  for (const Deciding* deciding : Deciding::all) deciding->interrupt_if_stopped();
}

Strategy agent_strategy(const Held& definition, const Value& params) {
  return {params,
          [=](const AnyGame& game) { return std::make_unique<PythonAgent>(definition, params, game); }};
}

Strategy policy_strategy(const Held& definition, const Value& params) {
  const auto choose = [=](Observations seen) {
    return with_python([&]() -> Choices {
      const nb::object answer =
          definition->attr("choose")(*to_arrays<bool>(std::move(seen)), to_python(params));
      if (nb::cast<int>(answer.attr("ndim")) == 1)
        return {.actions = items_of(nb::cast<Array<std::int64_t>>(answer))};
      return {.chances = items_of(nb::cast<Array<double>>(answer))};
    });
  };
  const auto policy = std::make_shared<const Policy>(
      Policy{choose, with_python([&] { return nb::cast<int>(definition->attr("batch_size")); })});
  return {params, [policy](const AnyGame& /*game*/) { return std::make_unique<PolicyAgent>(policy); }};
}

}  // namespace croupier::python
