// Running one tournament on several processes, called ranks. Rank 0 reads the file, hands out the work and
// writes the results, and the others help it. How their messages travel is up to the caller.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "croupier/api/run.h"

namespace croupier::remote {

enum class Tag : std::uint8_t {
  // From rank 0:
  kStart,  // The tournament.
  kBatch,
  kEnd,  // Drop all batches.
  kExit,
  // To rank 0:
  kHello,  // How many threads this rank has. It is sent once.
  kTally,
  kFailed,   // An error.
  kStopped,  // This rank was asked to stop, so the run should stop too.
  kEnded,    // The answer to kEnd, and this rank's last message until the next kStart.
};

struct Message {
  int from = 0;
  Tag tag = Tag::kHello;
  std::string bytes;
};

// Carries messages between ranks, in order. Only one thread uses it at a time.
class Wire {
 public:
  virtual ~Wire() = default;
  virtual int rank() const = 0;
  virtual int size() const = 0;

  // Neither of these may wait.
  virtual void send(int to, Tag tag, std::string bytes) = 0;
  virtual std::optional<Message> poll() = 0;

  // Polls, and sleeps a little if there was no message. MPI's own waiting would spin on a core that could
  // play.
  std::optional<Message> poll_patiently();
  Message receive();

 private:
  std::chrono::microseconds nap_{};
};

// Rank 0's side. Creating it waits for the helpers' greetings, and destroying it tells them to exit.
class Hub {
 public:
  explicit Hub(Wire& wire);
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  ~Hub();

  // The same as `croupier::run`, with the helpers' threads added to its own.
  Run run(const Tournament& tournament, const RunOptions& options);

 private:
  Wire* wire_;
  std::vector<int> threads_;  // By rank.
};

// The side of every other rank. It plays what rank 0 sends, until that tells it to exit. 0 threads means all
// cores.
void help(Wire& wire, int threads, const StopFlag* stop, Registry registry = built_ins());

}  // namespace croupier::remote
