// The errors for bad input, as opposed to a failure while running.
#pragma once

#include <stdexcept>
#include <string>

namespace croupier {

// Something that the user wrote is wrong. The message reads "place: cause".
class InputError : public std::runtime_error {
 public:
  // `place` is a `Value::place()`, and may be empty.
  InputError(const std::string& place, const std::string& cause)
      : std::runtime_error(place.empty() ? cause : place + ": " + cause), place_size_(place.size()) {}

  std::string place() const { return {what(), place_size_}; }
  std::string cause() const { return what() + (place_size_ == 0 ? 0 : place_size_ + 2); }

 private:
  std::size_t place_size_;
};

// Thrown for rules that do not fit each other or the number of seats. `rule` must be a string literal with a
// rule's name. The message points to that rule in the user's file.
class RuleError : public std::runtime_error {
 public:
  RuleError(const char* rule, const std::string& cause) : std::runtime_error(cause), rule_(rule) {}
  const char* rule() const { return rule_; }

 private:
  const char* rule_;
};

}  // namespace croupier
