#include <condition_variable>
#include <deque>
#include <mutex>

#include "croupier/api/remote/errors.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/run/cores.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/store/code.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier::remote {
namespace {

// Stands in for the dispatcher, which is on rank 0.
class Relay final : public BatchSource {
 public:
  explicit Relay(const StopFlag* stop) : halted_(stop) {}

  std::optional<Batch> take() override {
    std::unique_lock lock(mutex_);
    arrival_.wait(lock, [&] { return halted_.raised() || !batches_.empty(); });
    if (halted_.raised()) return std::nullopt;
    const Batch batch = batches_.front();
    batches_.pop_front();
    return batch;
  }

  void give(BatchTally tally) override { post(Tag::kTally, pack(tally)); }
  void fail(std::exception_ptr error) override { post(Tag::kFailed, encode_error(error)); }
  const StopFlag& halted() const override { return halted_; }

  // Passes messages both ways until rank 0 ends the round.
  void relay(Wire& wire) {
    bool told_of_stop = false;
    for (bool ended = false; !ended;) {
      const std::optional<Message> message = wire.poll_patiently();
      const std::lock_guard lock(mutex_);
      for (Message& reply : std::exchange(replies_, {})) wire.send(0, reply.tag, std::move(reply.bytes));
      if (halted_.raised() && !std::exchange(told_of_stop, true)) wire.send(0, Tag::kStopped, {});
      if (!message) continue;
      if (message->tag == Tag::kBatch) batches_.push_back(unpack<Batch>(message->bytes));
      ended = message->tag == Tag::kEnd;
      if (ended) halted_.raise();
      arrival_.notify_all();
    }
  }

 private:
  // Whatever comes after a stop may have been caused by it, so it is dropped.
  void post(Tag tag, std::string bytes) {
    const std::lock_guard lock(mutex_);
    if (!halted_.raised()) replies_.push_back({0, tag, std::move(bytes)});
  }

  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<Batch> batches_;
  std::vector<Message> replies_;
  StopFlag halted_;
};

}  // namespace

void help(Wire& wire, int threads, const StopFlag* stop, Registry registry) {
  threads = thread_count(threads);
  wire.send(0, Tag::kHello, std::to_string(threads));
  for (Message start = wire.receive(); start.tag != Tag::kExit; start = wire.receive()) {
    Relay relay(stop);
    try {
      const auto parts = unpack<Texts>(start.bytes);
      const Spec spec = unpack_as_helper(parts.at(0), registry);
      if (behavior_signature(spec, stop) != parts.at(1))
        throw std::runtime_error(
            "croupier or a plugin plays differently from rank 0's; use the same build on all ranks");
      run_workers(spec, relay, {.threads = threads, .beside = [&] { relay.relay(wire); }});
    } catch (const std::exception&) {
      relay.fail(std::current_exception());
      relay.relay(wire);
    }
    wire.send(0, Tag::kEnded, {});
  }
}

}  // namespace croupier::remote
