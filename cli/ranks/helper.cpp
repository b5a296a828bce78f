#include "croupier/cli/ranks/helper.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "croupier/agents/external/external.h"
#include "croupier/cli/ranks/errors.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/framework/json.h"
#include "croupier/tournaments/run/archive.h"
#include "croupier/tournaments/run/pool.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/spec/reader.h"

namespace croupier::cli {
namespace {

// Stands in for the dispatcher, which is on rank 0.
class Relay final : public BatchSource {
 public:
  std::optional<Batch> take() override {
    std::unique_lock lock(mutex_);
    arrival_.wait(lock, [&] { return halted() || !batches_.empty(); });
    if (halted()) return std::nullopt;
    const Batch batch = batches_.front();
    batches_.pop_front();
    return batch;
  }

  void give(BatchTally tally) override { post(Tag::kTally, std::move(ArchiveWriter().put(tally).bytes())); }
  void fail(std::exception_ptr error) override { post(Tag::kFailed, encode_error(error)); }
  bool halted() const override { return halted_.load(std::memory_order_relaxed); }

  // Passes messages both ways until rank 0 ends the round.
  void relay(Wire& wire) {
    while (!halted()) {
      const std::optional<Message> message = wire.poll_patiently();
      const std::lock_guard lock(mutex_);
      for (Message& reply : std::exchange(replies_, {})) wire.send(0, reply.tag, std::move(reply.bytes));
      if (!message) continue;
      if (message->tag == Tag::kBatch) ArchiveReader(message->bytes).get(batches_.emplace_back());
      halted_ = message->tag == Tag::kEnd;
      arrival_.notify_all();
    }
  }

 private:
  void post(Tag tag, std::string bytes) {
    const std::lock_guard lock(mutex_);
    replies_.push_back({0, tag, std::move(bytes)});
  }

  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<Batch> batches_;
  std::vector<Message> replies_;
  std::atomic<bool> halted_ = false;
};

Spec receive_spec(const Message& start, Registry& registry) {
  ArchiveReader in(start.bytes);
  Spec spec = read_spec({parse_json("", in.text()), "", in.text()}, {}, registry);
  if (behavior_signature(spec) != in.text())
    throw std::runtime_error(
        "croupier or a plugin plays differently from rank 0's; use the same build on all ranks");
  return spec;
}

}  // namespace

void help_rank_zero(Wire& wire, int threads, Registry& registry) {
  wire.send(0, Tag::kHello, ArchiveWriter().number(threads).bytes());
  for (Message start = wire.receive(); start.tag != Tag::kExit; start = wire.receive()) {
    Relay relay;
    try {
      const auto tick = [&] {
        if (interrupted() && relay.halted()) external::abandon_bots();
      };
      run_workers(receive_spec(start, registry), relay, threads, tick, [&] { relay.relay(wire); });
    } catch (const std::exception&) {
      relay.fail(std::current_exception());
      relay.relay(wire);
    }
    wire.send(0, Tag::kEnded);
  }
}

}  // namespace croupier::cli
