#include "croupier/python/native/parameters.h"

#include <algorithm>

#include <nanobind/stl/chrono.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "croupier/python/native/values.h"

namespace croupier::python {

Parameters::Parameters(const nb::dict& declared) {
  for (const auto [name, fields] : declared) {
    Parameter& parameter = parameters_.emplace_back(
        Parameter{text_of(name),
                  text_of(fields.attr("help")),
                  {nb::cast<double>(fields.attr("min")), nb::cast<double>(fields.attr("max"))},
                  nb::cast<std::vector<std::string>>(fields.attr("choices"))});
    const nb::object written = fields.attr("default");
    if (nb::hasattr(written, "total_seconds")) {
      parameter.value = nb::cast<Duration>(written);
      continue;
    }
    if (nb::cast<bool>(fields.attr("optional"))) {
      parameter.value = nb::cast<std::optional<int>>(written);
      continue;
    }
    const Value& usual = parameter.example = to_value(written, "the default of " + parameter.name);
    std::visit(
        [&]<class T>(const T& data) {
          if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            parameter.value.emplace<T>(data);
          } else {
            parameter.value.emplace<Value>(usual);
          }
        },
        usual.data());
    if (!parameter.choices.empty())
      parameter.value =
          static_cast<Choice>(std::ranges::find(parameter.choices, usual.text()) - parameter.choices.begin());
  }
}

void Parameters::declare(Options& options) {
  for (Parameter& parameter : parameters_) {
    const auto min = parameter.range.min;
    const auto max = parameter.range.max;
    const auto add = [&]<class T>(T& value) {
      if constexpr (std::is_same_v<T, Value>) {
        const Value& example = parameter.example;
        options.add_custom(
            parameter.name,
            example.is_list()  ? "a list"
            : example.is_map() ? "a map"
                               : "any value",
            [&value] { return value; },
            [&value, &example](const Value& written) {
              value = written.is_null() && example.is_list()
                          ? Value::List{}
                          : typed_like(example, keyed_like(example, written));
            },
            parameter.help);
      } else if constexpr (std::is_same_v<T, Choice>) {
        options.add(parameter.name, value, parameter.choices, parameter.help);
      } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        options.add(parameter.name, value, parameter.help);
      } else if constexpr (std::is_same_v<T, Duration>) {
        options.add(parameter.name, value,
                    {round_to_ticks(min * kTicksPerSecond), round_to_ticks(max * kTicksPerSecond)},
                    parameter.help);
      } else if constexpr (std::is_same_v<T, std::optional<int>>) {
        options.add(parameter.name, value, {static_cast<int>(min), static_cast<int>(max)}, parameter.help);
      } else {
        options.add(parameter.name, value, Range<T>{static_cast<T>(min), static_cast<T>(max)},
                    parameter.help);
      }
    };
    std::visit(add, parameter.value);
  }
}

Parameters Parameters::with(const Value& written, std::string_view what, const std::string& owner) const {
  Parameters changed = *this;
  options_of(changed).apply(written, what, " for " + owner);
  return changed;
}

Value Parameters::values() const {
  Parameters copy = *this;
  return options_of(copy).values();
}

nb::dict Parameters::to_dict(nb::object (*convert)(const Value&)) const {
  const Value all = values();
  nb::dict arguments;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const auto* time = std::get_if<Duration>(&parameters_[i].value);
    arguments[to_python(parameters_[i].name)] = time ? nb::cast(*time) : convert(all.map()[i].value);
  }
  return arguments;
}

}  // namespace croupier::python
