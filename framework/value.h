// Data whose shape is known only at run time: options as a user wrote them, and views as bots read them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "croupier/framework/duration.h"

namespace croupier {

struct Field;

class Value {
 public:
  using List = std::vector<Value>;
  using Map = std::vector<Field>;  // In the order written.
  using Data = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Map>;

  Value();
  Value(bool flag);
  Value(std::int64_t number);
  Value(double number);
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(List items);
  Value(Map fields);
  Value(Duration duration);  // As seconds.
  template <std::integral T>
  Value(T number) : Value(static_cast<std::int64_t>(number)) {}
  template <class T>
    requires requires(const T& item) { item.to_value(); }
  Value(const T& item) : Value(item.to_value()) {}
  template <class T>
  Value(const std::optional<T>& item) : Value(item ? Value(*item) : Value()) {}

  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class Range>
  static Value list_of(const Range& range) {
    List items;
    for (const auto& item : range) items.emplace_back(item);
    return items;
  }

  const Data& data() const { return data_; }
  bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
  bool is_list() const { return std::holds_alternative<List>(data_); }
  bool is_map() const { return std::holds_alternative<Map>(data_); }

  // Each of these throws InputError if the value has another shape. Null reads as an empty list or map.
  std::string text() const;  // Works for anything but a list, a map or null.
  const List& list() const;
  const Map& map() const;
  List& list();
  Map& map();

  // The field of that name, or null if there is none. Letter case is ignored, and `-` equals `_`.
  const Value* find(std::string_view name) const;
  Value* find(std::string_view name);
  Value& set(std::string_view name, Value value);

  // The value on one line, for messages and labels. It looks like YAML's flow style.
  std::string show() const;

  // Where the user wrote it, such as "uno.yaml:7:11". It plays no part in equality.
  const std::string& place() const { return place_; }
  void set_place(std::string place) { place_ = std::move(place); }

  bool operator==(const Value& other) const;

 private:
  Data data_;
  std::string place_;
};

struct Field {
  std::string name;
  Value value;
  std::string place = {};  // Where the user wrote the name.

  bool operator==(const Field& other) const { return name == other.name && value == other.value; }
};

}  // namespace croupier
