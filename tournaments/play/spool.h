// Text that may grow too large for memory, such as the decisions of a few very long games.
#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace croupier {

// It keeps its last megabyte in memory, and the rest in a temporary file. Throws std::system_error.
class Spool {
 public:
  void append(std::string_view text);
  std::size_t size() const { return spilled_ + tail_.size(); }

  // Calls `take` with each piece of the text, in order.
  void read(const std::function<void(std::string_view)>& take) const;

 private:
  std::shared_ptr<std::FILE> file_;
  std::size_t spilled_ = 0;
  std::string tail_;
};

}  // namespace croupier
