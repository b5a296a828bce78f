#include <map>

#include <fmt/format.h>

#include "croupier/engine/action_names.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/python_game.h"
#include "croupier/python/native/view.h"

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

// Reads a dict from such answers to their chances. One that has no chance need not be legal.
Decision draw_decision(const nb::dict& answers, const Question& question, nb::handle agent, Random& random) {
  Chances chances;
  try {
    for (const auto [answer, written] : answers) {
      double chance = 0;
      if (!nb::try_cast(written, chance)) throw std::invalid_argument("each chance must be a number");
      if (chance != 0) chances.push_back({read_decision(answer, question, agent), chance});
    }
    return random.decide(chances);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("{} stated the chances {}: {}", text_of(agent.attr("name")),
                                            show_object(answers), error.what()));
  }
}

class PythonAgent final : public AnyAgent {
 public:
  PythonAgent(const Held& definition, const Parameters& params, const AnyGame& game)
      : definition_(definition) {
    with_python([&] {
      const nb::object seat =
          definition->attr("seat")(params.to_dict(to_python), revive(game.public_rules()));
      const nb::module_ package = nb::module_::import_("croupier");
      seat_ = hold(seat);
      decide_ = hold(seat.attr("call"));
      random_ = hold(seat.attr("random"));
      view_type_ = hold(package.attr("View"));
      question_type_ = hold(package.attr("Question"));
      stream_ = nb::cast<Random*>(seat.attr("stream"));
      renews_ = nb::cast<bool>(seat.attr("renews"));
      observes_ = nb::cast<bool>(seat.attr("observes"));
    });
  }

  // Python may keep the stream for longer than its tape lives.
  ~PythonAgent() override { *stream_ = Random(); }

  void begin_game(Seat /*seat*/, Random& /*random*/) override {
    if (renews_) with_python([&] { decide_ = hold(seat_->attr("begin_game")()); });
  }

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    view.throw_if_stopped();
    return with_python([&]() -> Decision {
      Names& names = names_[question.kind];
      const nb::object asked = to_question(question, view.now(), names);
      const nb::object own = view_in_python(view);
      *stream_ = random;
      const nb::object answer = own.is_valid()
                                    ? (*decide_)(BorrowedView(*view_type_, own).get(), asked, *random_)
                                    : (*decide_)(to_view(view.fields()), asked, *random_);
      random = *stream_;
      for (const Action action : question.legal) {
        if (answer.is(*names.actions[action.index()])) return action;
      }
      return nb::isinstance<nb::dict>(answer)
                 ? draw_decision(nb::borrow<nb::dict>(answer), question, *definition_, random)
                 : read_decision(answer, question, *definition_);
    });
  }

  bool remembers() const override { return renews_; }
  bool observes() const override { return observes_; }
  void observe(const TraceEntry& entry) override {
    Value event = entry;
    with_python([&] { seat_->attr("observe")(to_view(std::move(event))); });
  }

 private:
  nb::object to_view(Value fields) const { return make_view(*view_type_, std::move(fields)); }

  // The names are made once for each kind of question, as they come up.
  struct Names {
    Held kind;
    std::array<Held, kPass.index() + 1> actions;
  };

  nb::object to_question(const Question& question, Time now, Names& names) const {
    if (!names.kind) names.kind = hold(to_python(question.kind->name));
    nb::list legal;
    for (const Action action : question.legal) {
      Held& name = names.actions[action.index()];
      if (!name) name = hold(revive(question.action_name(action)));
      legal.append(*name);
    }
    const nb::dict amounts;
    for (const Field& allowed : describe_amounts(question))
      amounts[to_python(allowed.name)] = to_view(allowed.value);
    return (*question_type_)(*names.kind, legal, amounts, to_seconds(now));
  }

  Held definition_;
  Held seat_;
  Held decide_;
  Held random_;
  Held view_type_;
  Held question_type_;
  std::map<const QuestionKind*, Names> names_;
  // Python owns this copy of the seat's stream, so that it can never dangle there.
  Random* stream_ = nullptr;
  bool renews_ = false;
  bool observes_ = false;
};

}  // namespace

Strategy agent_strategy(const Held& definition, const Parameters& params) {
  return {params.values(),
          [=](const AnyGame& game) { return std::make_unique<PythonAgent>(definition, params, game); }};
}

Strategy policy_strategy(const Held& definition, const Parameters& params) {
  const auto choose = [=](Observations seen) {
    return with_python([&]() -> Choices {
      const nb::object answer =
          definition->attr("choose")(*to_arrays<bool>(std::move(seen)), params.to_dict(to_python));
      if (nb::cast<int>(answer.attr("ndim")) == 1)
        return {.actions = items_of(nb::cast<Array<std::int64_t>>(answer))};
      return {.chances = items_of(nb::cast<Array<double>>(answer))};
    });
  };
  const auto policy = std::make_shared<const Policy>(Policy{choose});
  return {params.values(),
          [policy](const AnyGame& /*game*/) { return std::make_unique<PolicyAgent>(policy); }};
}

}  // namespace croupier::python
