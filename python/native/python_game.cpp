#include "croupier/python/native/python_game.h"

#include <algorithm>

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "croupier/framework/error.h"
#include "croupier/python/native/parameters.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

template <class T>
T get(nb::handle owner, const char* name) {
  if constexpr (std::is_same_v<T, bool>) {
    return static_cast<bool>(nb::bool_(nb::object(owner.attr(name))));
  } else {
    return nb::cast<T>(owner.attr(name));
  }
}

using Names = std::vector<std::string>;

Metric read_metric(nb::handle metric) {
  const auto kind = get<std::string>(metric, "kind");
  const nb::object swing = metric.attr("swing");
  return {.name = get<std::string>(metric, "name"),
          .unit = get<std::string>(metric, "unit"),
          .help = get<std::string>(metric, "help"),
          .of = get<std::string>(metric, "of") == "agent" ? Metric::Of::kAgent : Metric::Of::kGame,
          .kind = kind == "rate"       ? Metric::Kind::kRate
                  : kind == "reaction" ? Metric::Kind::kReaction
                                       : Metric::Kind::kAmount,
          .steps_per_unit = get<std::int64_t>(metric, "steps_per_unit"),
          .headline = get<bool>(metric, "headline"),
          .per_score = get<double>(metric, "per_score"),
          .swing = swing.is_none() ? std::nullopt
                                   : std::optional(Range<double>{nb::cast<double>(swing[0]),
                                                                 nb::cast<double>(swing[1])})};
}

GameInfo read_info(nb::handle info, const std::string& game) {
  const nb::object score = info.attr("score");
  const auto steps = [&](const char* name) {
    return nb::cast<std::int64_t>(score.attr("_steps")(score.attr(name)));
  };
  GameInfo read{
      .score = {get<std::string>(score, "unit"),
                {steps("min"), steps("max")},
                get<std::int64_t>(score, "steps_per_unit"),
                steps("jackpot")},
      .reaction = Reaction::parse(to_value(info.attr("reaction"), "the `reaction` of " + game, ": ")),
      .ranked_by_score = get<bool>(info, "ranked_by_score"),
      .seats_alike = get<bool>(info, "seats_alike"),
      .cautions = get<Names>(info, "cautions"),
      .secret_rules = get<Names>(info, "secret_rules"),
      .teams = get<int>(info, "teams"),
      .lower_is_better = get<bool>(info, "lower_is_better")};
  for (const nb::handle metric : info.attr("metrics")) read.metrics.push_back(read_metric(metric));
  return read;
}

class PythonGame final : public AnyGame {
 public:
  // `setup` is the `Setup` for these rules.
  PythonGame(std::shared_ptr<const GameClass> type, const nb::object& setup, Value rules, int seats)
      : AnyGame(type->name, seats, read_info(setup.attr("info"), type->name), std::move(rules)),
        type_(std::move(type)),
        setup_(hold(setup)) {}

  void check() const override {
    const Value unfit = with_python([&] { return read_shown(setup_->attr("check")()); });
    if (!unfit.is_null()) {
      const std::string name = unfit.list()[0].text();
      const auto rule = std::ranges::find(rules().map(), name, &Field::name);
      throw RuleError(rule == rules().map().end() ? "seats" : rule->name.c_str(), unfit.list()[1].text());
    }
    check_teams();
  }

  std::unique_ptr<AnyTable> make_table() const override { return make_python_table(*this, *type_, setup_); }

  Value solve(const SolveRequest& /*request*/) const override { return {}; }

  Value::Map surroundings() const override {
    return with_python([&] { return read_shown(setup_->attr("surroundings")()).map(); });
  }

 private:
  std::shared_ptr<const GameClass> type_;
  Held setup_;
};

}  // namespace

GameClass::GameClass(const nb::object& written)
    : definition(hold(written)),
      name(get<std::string>(written, "name")),
      seats{get<int>(written, "min_seats"), get<int>(written, "max_seats")},
      hooks(get<Names>(written, "hooks")),
      has_view(get<bool>(written, "has_view")) {
  for (const nb::handle kind : written.attr("questions")) {
    const int number = kinds.size();
    const auto names = get<Names>(kind, "names");
    kinds.add(get<std::string>(kind, "name"), names,
              ActionSet::from_bits(get<std::uint64_t>(kind, "with_amount")), get<int>(kind, "priority"),
              get<double>(kind, "reaction_scale"), text_of(nb::str(kind.attr("prompt"))));
    with_on_start[number] = get<bool>(kind, "on_start");
    for (int index = 0; index < std::ssize(names); ++index) {
      auto shared = std::ranges::find(actions, names[index], &SharedAction::name);
      if (shared == actions.end()) shared = actions.insert(shared, {names[index]});
      shared->in_kind[number] = Action(index);
    }
  }
}

bool GameClass::has(std::string_view hook) const { return std::ranges::find(hooks, hook) != hooks.end(); }

GameType game_type(const nb::object& definition) {
  const auto type = std::make_shared<const GameClass>(definition);
  Parameters declared(definition.attr("parameters"));
  const auto configure = [type, declared](const Value& written, int seats) -> std::shared_ptr<const AnyGame> {
    const Parameters rules = declared.with(written, "rule", type->name);
    return with_python([&] {
      const nb::object setup = type->definition->attr("setup")(rules.to_dict(revive), seats);
      return std::make_shared<PythonGame>(type, setup, rules.values(), seats);
    });
  };
  return {.name = type->name,
          .summary = get<std::string>(definition, "summary"),
          .seats = type->seats,
          .rules = options_of(declared).describe(),
          .configure = configure,
          .has_decisions = type->kinds.size() > 0,
          .hooks = type->hooks};
}

}  // namespace croupier::python
