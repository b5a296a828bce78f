#include "croupier/engine/support/json.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMostNesting = 64;

bool is_nest(const Value& value) { return value.is_list() || value.is_map(); }

// Builds a Value straight from the parser's events, which keeps the order of keys and bounds the nesting.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(const std::string& place, const ItemReaders& readers) : place_(&place), readers_(&readers) {}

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
    open_.back().value.map().push_back({std::move(name), {}});
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw InputError(*place_, fmt::format("this is not valid JSON, at byte {}", position));
  }

 private:
  struct Open {
    Value value;
    const ItemReaders::mapped_type* reader = nullptr;
  };

  const ItemReaders::mapped_type* reader_here() const {
    std::string path;
    for (const Open& outer : open_) {
      if (outer.value.is_map()) (path += path.empty() ? "" : ".") += outer.value.map().back().name;
    }
    const auto found = readers_->find(path);
    return found == readers_->end() ? nullptr : &found->second;
  }

  bool open(Value empty) {
    if (open_.size() == kMostNesting) throw InputError(*place_, "this JSON is nested too deeply");
    const auto* reader = empty.is_list() && !readers_->empty() ? reader_here() : nullptr;
    open_.push_back({std::move(empty), reader});
    return true;
  }

  bool close() {
    Value closed = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(closed));
  }

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Open& outer = open_.back(); outer.reader != nullptr) {
      (*outer.reader)(value);
    } else if (outer.value.is_list()) {
      outer.value.list().push_back(std::move(value));
    } else {
      outer.value.map().back().value = std::move(value);
    }
    return true;
  }

  const std::string* place_;
  const ItemReaders* readers_;
  std::vector<Open> open_;
  Value root_;
};

}  // namespace

void JsonWriter::open(std::string_view brackets, bool nests) {
  begin_item();
  text_ += brackets.front();
  levels_.push_back({.closer = brackets.back(), .breaks = indented_ && nests});
}

void JsonWriter::close() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.breaks && !level.empty) (text_ += '\n').append(levels_.size(), ' ');
  text_ += level.closer;
}

void JsonWriter::name(std::string_view name) {
  begin_item();
  write_text(name);
  text_ += indented_ ? ": " : ":";
  named_ = true;
}

void JsonWriter::write(const Value& value) {
  if (value.is_list()) {
    open_list(std::ranges::any_of(value.list(), is_nest));
    for (const Value& item : value.list()) write(item);
    return close();
  }
  if (value.is_map()) {
    open_map(std::ranges::any_of(value.map(), is_nest, &Field::value));
    for (const Field& field : value.map()) {
      name(field.name);
      write(field.value);
    }
    return close();
  }
  begin_item();
  if (const auto* text = std::get_if<std::string>(&value.data())) return write_text(*text);
  const auto* number = std::get_if<double>(&value.data());
  text_ += value.is_null() || (number != nullptr && !std::isfinite(*number)) ? "null" : value.text();
}

void JsonWriter::begin_item() {
  if (std::exchange(named_, false) || levels_.empty()) return;
  Level& level = levels_.back();
  if (!std::exchange(level.empty, false)) text_ += indented_ && !level.breaks ? ", " : ",";
  if (level.breaks) (text_ += '\n').append(levels_.size(), ' ');
}

void JsonWriter::write_text(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    ((text_ += '"') += text) += '"';
  } else {
    text_ += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

std::string to_json(const Value& value, bool indented) {
  JsonWriter writer(indented);
  writer.write(value);
  return writer.take();
}

Value parse_json(const std::string& place, std::string_view text, const ItemReaders& readers) {
  Builder builder(place, readers);
  Json::sax_parse(text, &builder);
  return builder.take();
}

}  // namespace croupier
