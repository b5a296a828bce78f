// The parameters of an agent, or the rules of a game, that is written in Python.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nanobind/nanobind.h>

#include "croupier/framework/options.h"
#include "croupier/framework/value.h"

namespace croupier::python {

// It is a copyable value with `declare`, as an agent in C++ is.
class Parameters {
 public:
  // Takes a dict of `Parameter` objects by name (see croupier/_parameters.py).
  explicit Parameters(const nanobind::dict& declared);

  void declare(Options& options);

  // A copy with the values that a user wrote. `what` and `owner` are for the InputError about a wrong one.
  Parameters with(const Value& written, std::string_view what, const std::string& owner) const;

  Value values() const;

  // The keyword arguments for Python. `convert` gets each value that is not a time.
  nanobind::dict to_dict(nanobind::object (*convert)(const Value&)) const;

 private:
  enum class Choice : int {};

  struct Parameter {
    std::string name;
    std::string help;
    Range<double> range;  // Times are in seconds.
    std::vector<std::string> choices;
    std::variant<bool, std::int64_t, double, std::string, Choice, Duration, std::optional<int>, Value>
        value{};
    Value example{};  // The default of a list or a dict, whose items show the types that it takes.
  };

  std::vector<Parameter> parameters_;
};

// A file's scalars are all text. Each takes the type that the example's items share, and where they show
// none, it is a number or a flag if it reads as one.
// Throws InputError.
Value typed_like(const Value& example, const Value& written);

// Spells each key as the example does, at any depth. Throws InputError for a key that the example lacks,
// unless its map is empty. An item of a list may have the keys of any of the example's items.
Value keyed_like(const Value& example, Value written);

}  // namespace croupier::python
