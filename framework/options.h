// A game's rules and an agent's parameters. Each is declared once, and that declaration serves for reading
// it, checking it, listing it and storing it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "croupier/framework/duration.h"
#include "croupier/framework/range.h"
#include "croupier/framework/value.h"

namespace croupier {

struct OptionInfo {
  enum class Type : std::uint8_t { kFlag, kInteger, kNumber, kDuration, kChoice, kCustom, kText };

  std::string name;
  Type type = Type::kCustom;
  std::string accepts;  // In words: "0 to 10".
  std::string help;
  std::vector<std::string> choices;
  Value default_value;
  Range<double> range{};  // Set only for integers and numbers.
  bool may_be_none = false;
};

// Binds names to variables, which must outlive it. A variable's value when it is added is its default.
class Options {
 public:
  void add(std::string name, bool& flag, std::string help);
  void add(std::string name, int& number, Range<int> range, std::string help);
  void add(std::string name, std::int64_t& number, Range<std::int64_t> range, std::string help);
  void add(std::string name, double& number, Range<double> range, std::string help);
  void add(std::string name, Duration& time, Range<Duration> range, std::string help);
  void add(std::string name, std::string& text, std::string help);
  // For these two, the user may also write `none`.
  void add(std::string name, std::optional<int>& number, Range<int> range, std::string help);
  void add(std::string name, std::optional<Duration>& time, Range<Duration> range, std::string help);

  // `choices` names the enum's values, which count from 0.
  template <class Enum>
    requires std::is_enum_v<Enum>
  void add(std::string name, Enum& choice, std::vector<std::string> choices, std::string help) {
    add_choice(
        std::move(name), std::move(choices), [&choice] { return static_cast<std::size_t>(choice); },
        [&choice](std::size_t index) { choice = static_cast<Enum>(index); }, std::move(help));
  }

  // An option of any other type. `accepts` describes its values in words. `set` must accept whatever `get`
  // returns, and throw InputError for a bad value. scalars.h has functions that read numbers and times.
  void add_custom(std::string name, std::string accepts, std::function<Value()> get,
                  std::function<void(const Value&)> set, std::string help);

  // Sets the variables from a map. An unknown key throws an InputError: `unknown <what> "key"<scope>`.
  void apply(const Value& map, std::string_view what, std::string_view scope = {}) const;

  Value values() const;
  std::vector<OptionInfo> describe() const;

 private:
  struct Option {
    OptionInfo info;
    std::function<Value()> get;
    std::function<void(const Value&)> set;
  };

  void add(Option option);
  void add_choice(std::string name, std::vector<std::string> choices, std::function<std::size_t()> get,
                  std::function<void(std::size_t)> set, std::string help);
  template <class T, class Variable>
  void add_ranged(std::string name, Variable& variable, Range<T> range, std::string help);

  std::vector<Option> options_;
};

// The options of a game's rules or of an agent, if it declares any.
template <class T>
Options options_of(T& owner) {
  Options options;
  if constexpr (requires { owner.declare(options); }) owner.declare(options);
  return options;
}

}  // namespace croupier
