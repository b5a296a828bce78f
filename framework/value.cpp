#include "croupier/framework/value.h"

#include <utility>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

[[noreturn]] void wrong_shape(const Value& value, std::string_view wanted) {
  const std::string found = value.is_null()   ? "nothing"
                            : value.is_list() ? "a list"
                            : value.is_map()  ? "a set of `key: value` pairs"
                                              : quote(value.text());
  throw InputError(value.place(), fmt::format("expected {}, but found {}", wanted, found));
}

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(std::int64_t number) : data_(number) {}
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Map fields) : data_(std::move(fields)) {}
Value::Value(Duration duration) : data_(to_seconds(duration)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::string Value::text() const {
  if (const auto* text = std::get_if<std::string>(&data_)) return *text;
  if (const auto* flag = std::get_if<bool>(&data_)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<std::int64_t>(&data_)) return std::to_string(*number);
  if (const auto* number = std::get_if<double>(&data_)) return fmt::format("{}", *number);
  wrong_shape(*this, "a single value");
}

const Value::List& Value::list() const {
  static const List kEmpty;
  if (is_null()) return kEmpty;
  if (!is_list()) wrong_shape(*this, "a list, such as [a, b]");
  return std::get<List>(data_);
}

const Value::Map& Value::map() const {
  static const Map kEmpty;
  if (is_null()) return kEmpty;
  if (!is_map())
    wrong_shape(*this, is_list() ? "`key: value` pairs, with no dashes or [ ]"
                                 : "`key: value` pairs, with a space after each colon");
  return std::get<Map>(data_);
}

Value::List& Value::list() {
  if (std::as_const(*this).list().empty()) data_ = List{};
  return std::get<List>(data_);
}

Value::Map& Value::map() {
  if (std::as_const(*this).map().empty()) data_ = Map{};
  return std::get<Map>(data_);
}

const Value* Value::find(std::string_view name) const {
  for (const Field& field : map()) {
    if (same_name(field.name, name)) return &field.value;
  }
  return nullptr;
}

Value* Value::find(std::string_view name) { return const_cast<Value*>(std::as_const(*this).find(name)); }

Value& Value::set(std::string_view name, Value value) {
  if (Value* existing = find(name)) return *existing = std::move(value);
  std::string place = value.place();
  map().push_back({std::string(name), std::move(value), std::move(place)});
  return map().back().value;
}

std::string Value::show() const {
  if (is_null()) return "none";
  std::vector<std::string> parts;
  if (is_list()) {
    for (const Value& item : list()) parts.push_back(item.show());
    return "[" + join(parts, ", ") + "]";
  }
  if (is_map()) {
    for (const Field& field : map()) parts.push_back(field.name + ": " + field.value.show());
    return "{" + join(parts, ", ") + "}";
  }
  return text();
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

}  // namespace croupier
