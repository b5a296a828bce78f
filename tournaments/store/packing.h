// Tallies as bytes, for checkpoints and for messages to other processes. The bytes are the same on every
// machine.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace croupier {

class DamagedData : public std::runtime_error {
 public:
  explicit DamagedData(const char* cause = "its content makes no sense") : std::runtime_error(cause) {}
};

using Texts = std::vector<std::string>;

// `T` is Checkpoint, Batch, BatchTally or Texts. The bytes are MessagePack, with named fields. A
// field that the bytes lack keeps its default, so a new tally needs no new version of the format.
template <class T>
std::string pack(const T& value);

// Throws DamagedData.
template <class T>
T unpack(std::string_view bytes);

}  // namespace croupier
