#include "croupier/python/native/parameters.h"

#include <algorithm>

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
    const Value usual = to_value(fields.attr("default"), "the default of " + parameter.name);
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
    const auto add = [&]<class T>(T& value) {
      if constexpr (std::is_same_v<T, Value>) {
        options.add_custom(
            parameter.name, "any value", [&value] { return value; },
            [&value](const Value& written) { value = written; }, parameter.help);
      } else if constexpr (std::is_same_v<T, Choice>) {
        options.add(parameter.name, value, parameter.choices, parameter.help);
      } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        options.add(parameter.name, value, parameter.help);
      } else {
        const Range<T> range{static_cast<T>(parameter.range.min), static_cast<T>(parameter.range.max)};
        options.add(parameter.name, value, range, parameter.help);
      }
    };
    std::visit(add, parameter.value);
  }
}

}  // namespace croupier::python
