#include "croupier/framework/json.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMostNesting = 64;

class JsonWriter {
 public:
  explicit JsonWriter(bool indented) : indented_(indented) {}

  std::string take() { return std::move(text_); }

  void write(const Value& value, int depth) {
    if (value.is_list()) {
      write_all(value.list(), "[]", depth, std::identity());
    } else if (value.is_map()) {
      write_all(value.map(), "{}", depth, std::mem_fn(&Field::value));
    } else if (const auto* text = std::get_if<std::string>(&value.data())) {
      write_text(*text);
    } else {
      const auto* number = std::get_if<double>(&value.data());
      text_ += value.is_null() || (number != nullptr && !std::isfinite(*number)) ? "null" : value.text();
    }
  }

 private:
  void write_text(const std::string& text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
      ((text_ += '"') += text) += '"';
    } else {
      text_ += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
  }

  void write_item(const Value& item, int depth) { write(item, depth); }
  void write_item(const Field& field, int depth) {
    write_text(field.name);
    text_ += indented_ ? ": " : ":";
    write(field.value, depth);
  }

  // A list or map of single values stays on one line.
  template <class Items, class ValueOf>
  void write_all(const Items& items, const char* brackets, int depth, ValueOf value_of) {
    const bool breaks = indented_ && std::ranges::any_of(items, [&](const auto& item) {
                          return value_of(item).is_list() || value_of(item).is_map();
                        });
    text_ += brackets[0];
    for (const auto& item : items) {
      if (&item != items.data()) text_ += indented_ && !breaks ? ", " : ",";
      if (breaks) (text_ += '\n').append(depth + 1, ' ');
      write_item(item, depth + 1);
    }
    if (breaks) (text_ += '\n').append(depth, ' ');
    text_ += brackets[1];
  }

  bool indented_;
  std::string text_;
};

// Builds a Value straight from the parser's events, which keeps the order of keys and bounds the nesting.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(const std::string& place) : place_(&place) {}

  Value take() { return std::move(root_); }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(std::int64_t number) override { return add(number); }
  bool number_unsigned(std::uint64_t number) override {
    return number > std::numeric_limits<std::int64_t>::max() ? add(static_cast<double>(number)) : add(number);
  }
  bool number_float(double number, const std::string& /*text*/) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool start_object(std::size_t /*size*/) override { return open(Value::Map{}); }
  bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    open_.back().map().push_back({std::move(name), {}});
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw InputError(*place_, fmt::format("this is not valid JSON, at byte {}", position));
  }

 private:
  bool open(Value empty) {
    if (open_.size() == kMostNesting) throw InputError(*place_, "this JSON is nested too deeply");
    open_.push_back(std::move(empty));
    return true;
  }

  bool close() {
    Value closed = std::move(open_.back());
    open_.pop_back();
    return add(std::move(closed));
  }

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (open_.back().is_list()) {
      open_.back().list().push_back(std::move(value));
    } else {
      open_.back().map().back().value = std::move(value);
    }
    return true;
  }

  const std::string* place_;
  std::vector<Value> open_;
  Value root_;
};

}  // namespace

std::string to_json(const Value& value, bool indented) {
  JsonWriter writer(indented);
  writer.write(value, 0);
  return writer.take();
}

Value parse_json(const std::string& place, std::string_view text) {
  Builder builder(place);
  Json::sax_parse(text, &builder);
  return builder.take();
}

}  // namespace croupier
