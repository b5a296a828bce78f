// Messages between the ranks of an MPI job. Only wire.cpp knows MPI.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace croupier::cli {

enum class Tag : std::uint8_t {
  kHello,  // To rank 0, once: how many threads this rank has.
  kStart,  // The tournament.
  kBatch,
  kTally,
  kFailed,  // To rank 0: an error.
  kEnd,     // Drop all batches.
  kEnded,   // To rank 0: the answer to that, and this rank's last word until the next kStart.
  kExit,
};

struct Message {
  int from = 0;
  Tag tag = Tag::kHello;
  std::string bytes;
};

// One thread uses it at a time.
class Wire {
 public:
  // Null unless a launcher such as mpirun started this process.
  // Throws InputError if one did, and MPI is not built in.
  static std::unique_ptr<Wire> connect();

  virtual ~Wire() = default;
  virtual int rank() const = 0;
  virtual int size() const = 0;

  // Neither waits.
  virtual void send(int to, Tag tag, std::string bytes = {}) = 0;
  virtual std::optional<Message> poll() = 0;

  // Waits a little for a message.
  // It sleeps, where MPI's own waiting would spin on a core that could be playing.
  std::optional<Message> poll_patiently();
  Message receive();

 private:
  std::chrono::microseconds nap_{};
};

}  // namespace croupier::cli
