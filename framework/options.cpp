#include "croupier/framework/options.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

using Type = OptionInfo::Type;

template <class T>
auto read_as(const Value& value) {
  if constexpr (std::is_integral_v<T>) {
    return read_integer(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    return read_number(value);
  } else {
    return read_duration(value);
  }
}

template <class T>
Value write(T number) {
  return number;
}
Value write(Duration time) { return show_duration(time); }
template <class T>
Value write(const std::optional<T>& item) {
  return item ? write(*item) : Value();
}

}  // namespace

template <class T, class Variable>
void Options::add_ranged(std::string name, Variable& variable, Range<T> range, std::string help) {
  constexpr bool kOptional = !std::is_same_v<T, Variable>;
  constexpr Type kType = std::is_integral_v<T>         ? Type::kInteger
                         : std::is_floating_point_v<T> ? Type::kNumber
                                                       : Type::kDuration;
  const std::string accepts = write(range.min).text() +
                              (range.min == range.max ? "" : " to " + write(range.max).text()) +
                              (kOptional ? ", or none" : "");
  const auto set = [&variable, range, accepts](const Value& value) {
    if (kOptional && is_none(value)) {
      variable = {};
      return;
    }
    const auto number = read_as<T>(value);
    if (number < range.min || number > range.max) {
      bool is_percentage = false;
      if constexpr (kType == Type::kNumber)
        is_percentage = range.max <= 1 && number >= 1 && number <= 100 * range.max;
      throw InputError(value.place(),
                       fmt::format("{} is out of range; use {}{}", quote(value.text()), accepts,
                                   is_percentage && !value.text().ends_with('%') ? ", or a % sign" : ""));
    }
    variable = static_cast<T>(number);
  };
  OptionInfo info{.name = std::move(name),
                  .type = kType,
                  .accepts = accepts,
                  .help = std::move(help),
                  .may_be_none = kOptional};
  if constexpr (kType != Type::kDuration)
    info.range = {static_cast<double>(range.min), static_cast<double>(range.max)};
  add({std::move(info), [&variable] { return write(variable); }, set});
}

void Options::add(std::string name, bool& flag, std::string help) {
  add({{std::move(name), Type::kFlag, "true, false", std::move(help)},
       [&flag] { return Value(flag); },
       [&flag](const Value& value) { flag = read_flag(value); }});
}

void Options::add(std::string name, std::string& text, std::string help) {
  add({{std::move(name), Type::kText, "any text", std::move(help)},
       [&text] { return Value(text); },
       [&text](const Value& value) { text = value.text(); }});
}

void Options::add(std::string name, int& number, Range<int> range, std::string help) {
  add_ranged(std::move(name), number, range, std::move(help));
}

void Options::add(std::string name, std::int64_t& number, Range<std::int64_t> range, std::string help) {
  add_ranged(std::move(name), number, range, std::move(help));
}

void Options::add(std::string name, double& number, Range<double> range, std::string help) {
  add_ranged(std::move(name), number, range, std::move(help));
}

void Options::add(std::string name, Duration& time, Range<Duration> range, std::string help) {
  add_ranged(std::move(name), time, range, std::move(help));
}

void Options::add(std::string name, std::optional<int>& number, Range<int> range, std::string help) {
  add_ranged(std::move(name), number, range, std::move(help));
}

void Options::add(std::string name, std::optional<Duration>& time, Range<Duration> range, std::string help) {
  add_ranged(std::move(name), time, range, std::move(help));
}

void Options::add_choice(std::string name, std::vector<std::string> choices, std::function<std::size_t()> get,
                         std::function<void(std::size_t)> set, std::string help) {
  auto get_name = [choices, get = std::move(get)] { return Value(choices.at(get())); };
  auto set_name = [choices, set = std::move(set)](const Value& value) {
    set(find_name(value.text(), value.place(), choices, "choice"));
  };
  std::string accepts = join(choices, ", ");
  add({{std::move(name), Type::kChoice, std::move(accepts), std::move(help), std::move(choices)},
       std::move(get_name),
       std::move(set_name)});
}

void Options::add_custom(std::string name, std::string accepts, std::function<Value()> get,
                         std::function<void(const Value&)> set, std::string help) {
  add({{std::move(name), Type::kCustom, std::move(accepts), std::move(help)},
       std::move(get),
       std::move(set)});
}

void Options::add(Option option) {
  option.info.default_value = option.get();
  options_.push_back(std::move(option));
}

void Options::apply(const Value& map, std::string_view what, std::string_view scope) const {
  std::vector<std::string> names;
  names.reserve(options_.size());
  for (const Option& option : options_) names.push_back(option.info.name);
  check_keys(map, names, what, scope);
  for (const Option& option : options_) {
    const Value* value = map.find(option.info.name);
    if (value == nullptr) continue;
    try {
      option.set(*value);
    } catch (const InputError& error) {
      const std::string place = error.place().empty() ? value->place() : error.place();
      const std::string& name = option.info.name;
      const bool names_it =
          place == name || place == "--" + name || place == "rules." + name || place.ends_with(": " + name);
      throw InputError(place, names_it ? error.cause() : name + ": " + error.cause());
    }
  }
}

Value Options::values() const {
  Value::Map fields;
  for (const Option& option : options_) fields.push_back({option.info.name, option.get()});
  return fields;
}

std::vector<OptionInfo> Options::describe() const {
  std::vector<OptionInfo> infos;
  infos.reserve(options_.size());
  for (const Option& option : options_) infos.push_back(option.info);
  return infos;
}

}  // namespace croupier
