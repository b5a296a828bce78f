// The record of what happened in a game, and of who saw it.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "croupier/framework/duration.h"
#include "croupier/framework/seat.h"
#include "croupier/framework/value.h"

namespace croupier {

template <class T>
struct Detail {
  std::string_view name;
  T value;
};

// Names a detail of an event: `table.announce("plays", seat, with("card", card))`. An event has at most
// three, and none is called `time`, `event` or `seat`.
template <class T>
constexpr Detail<T> with(std::string_view name, T value) {
  return {name, value};
}

// One event as the seats in `audience` saw it. Details keep their own types, so nothing is formatted or
// allocated until someone reads the entry as text. All texts in an entry must be string literals.
class TraceEntry {
 public:
  Time time;
  SeatSet audience;
  std::string_view event;    // A verb whose subject is the seat: "plays".
  std::optional<Seat> seat;  // Empty when the dealer acts.

  template <class... Ts>
  TraceEntry(Time when, SeatSet seen_by, std::string_view what, std::optional<Seat> who,
             Detail<Ts>... details)
      : time(when), audience(seen_by), event(what), seat(who), details_{store(details)...} {}

  // For the engine only; not part of the stable API. This entry owns its texts, and may have any number of
  // details, which `get` does not return. The field's name is the event, and its value maps the details.
  TraceEntry(Time when, SeatSet seen_by, std::optional<Seat> who, std::shared_ptr<const Field> told)
      : time(when), audience(seen_by), event(told->name), seat(who), told_(std::move(told)) {}

  // The detail of that name, if the entry has one. `T` must be the type that the game gave it.
  template <class T>
  std::optional<T> get(std::string_view name) const {
    for (const Stored& detail : details_) {
      if (detail.name != name) continue;
      if (*detail.type != type_of<T>())
        throw std::logic_error("the detail " + std::string(name) + " has another type");
      return load<T>(detail);
    }
    return std::nullopt;
  }

  // The detail of that name as plain data, or null if the entry has none.
  Value detail(std::string_view name) const {
    if (const Value* own = told_ ? told_->value.find(name) : nullptr) return *own;
    for (const Stored& stored : details_) {
      if (stored.to_value != nullptr && stored.name == name) return stored.to_value(stored);
    }
    return {};
  }

  // For the engine only; not part of the stable API. If that detail takes at most four bytes, as a card does,
  // these are its bits and its type. What has been worked out for one value can then be remembered.
  std::pair<std::uint32_t, const std::type_info*> bits_of(std::string_view name) const {
    for (const Stored& stored : details_) {
      if (stored.is_small && stored.name == name) return {load<std::uint32_t>(stored), stored.type};
    }
    return {};
  }

  Value::Map details() const {
    if (told_) return told_->value.map();
    Value::Map fields;
    for (const Stored& detail : details_) {
      if (detail.to_value != nullptr) fields.push_back({std::string(detail.name), detail.to_value(detail)});
    }
    return fields;
  }

  // A map with `time`, `event`, `seat` and each of the details.
  Value to_value() const {
    Value::Map fields{{"time", time}, {"event", event}, {"seat", seat}};
    for (Field& detail : details()) fields.push_back(std::move(detail));
    return fields;
  }

 private:
  struct Stored {
    std::string_view name;
    std::array<std::byte, 48> bytes{};
    Value (*to_value)(const Stored&) = nullptr;
    const std::type_info* type = nullptr;
    bool is_small = false;
  };

  // Integer types of one size count as one type.
  template <class T>
  static const std::type_info& type_of() {
    if constexpr (std::is_integral_v<T>) {
      return typeid(std::integral_constant<std::size_t, sizeof(T)>);
    } else {
      return typeid(T);
    }
  }

  template <class T>
  static Stored store(Detail<T> detail) {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(Stored::bytes),
                  "A detail is a plain value of at most 48 bytes.");
    Stored stored{detail.name,
                  {},
                  [](const Stored& self) { return Value(load<T>(self)); },
                  &type_of<T>(),
                  sizeof(T) <= sizeof(std::uint32_t)};
    std::memcpy(stored.bytes.data(), &detail.value, sizeof(T));
    return stored;
  }

  template <class T>
  static T load(const Stored& stored) {
    T value{};
    std::memcpy(static_cast<void*>(&value), stored.bytes.data(), sizeof(T));
    return value;
  }

  std::array<Stored, 3> details_;
  std::shared_ptr<const Field> told_;
};

}  // namespace croupier
