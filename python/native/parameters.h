// The parameters of an agent that is written in Python.
#pragma once

#include <string>
#include <vector>

#include <nanobind/nanobind.h>

#include "croupier/framework/options.h"

namespace croupier::python {

// It is a copyable value with `declare`, as an agent in C++ is.
class Parameters {
 public:
  // Takes a dict of `Parameter` objects by name (see croupier/_parameters.py).
  explicit Parameters(const nanobind::dict& declared);

  void declare(Options& options);

 private:
  enum class Choice : int {};

  struct Parameter {
    std::string name;
    std::string help;
    Range<double> range;
    std::vector<std::string> choices;
    std::variant<bool, std::int64_t, double, std::string, Choice, Value> value{};
  };

  std::vector<Parameter> parameters_;
};

}  // namespace croupier::python
