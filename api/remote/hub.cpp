#include <deque>
#include <numeric>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/api/remote/errors.h"
#include "croupier/tournaments/store/code.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier::remote {
namespace {

// A thread's next batches are already on its rank, so that it never waits for the network.
constexpr int kBatchesInHand = 3;

class Helpers final : public RemoteWorkers {
 public:
  Helpers(Wire& wire, std::vector<int> threads) : wire_(&wire), threads_(std::move(threads)) {}

  int threads() const override { return std::accumulate(threads_.begin(), threads_.end(), 0); }

  void serve(const Spec& spec, const std::string& signature, Dispatcher& dispatcher) noexcept override {
    try {
      const std::string start = pack(Texts{pack_for_helpers(spec), signature});
      for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kStart, start);
      exchange(dispatcher);
    } catch (...) {
      dispatcher.fail(std::current_exception());
    }
    for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kEnd, {});
    for (int others = wire_->size() - 1; others > 0;) others -= wire_->receive().tag == Tag::kEnded ? 1 : 0;
  }

 private:
  void exchange(Dispatcher& dispatcher) {
    std::deque<int> free_hands;  // Each rank appears once for each batch that it has room for.
    for (int hand = 0; hand < kBatchesInHand; ++hand) {
      for (int rank = 1; rank < wire_->size(); ++rank)
        free_hands.insert(free_hands.end(), threads_[rank], rank);
    }
    const std::size_t hands = free_hands.size();
    while (!dispatcher.halted().raised() && (free_hands.size() < hands || dispatcher.has_work())) {
      for (; !free_hands.empty(); free_hands.pop_front()) {
        const std::optional<Batch> batch = dispatcher.try_take();
        if (!batch) break;
        wire_->send(free_hands.front(), Tag::kBatch, pack(*batch));
      }
      const std::optional<Message> message = wire_->poll_patiently();
      if (!message) continue;
      if (message->tag == Tag::kFailed) throw_decoded(*message);
      if (message->tag == Tag::kStopped) return dispatcher.halt();
      dispatcher.give(unpack<BatchTally>(message->bytes));
      free_hands.push_back(message->from);
    }
  }

  Wire* wire_;
  std::vector<int> threads_;
};

}  // namespace

Hub::Hub(Wire& wire) : wire_(&wire), threads_(wire.size()) {
  for (int others = wire.size() - 1; others > 0; --others) {
    const Message hello = wire.receive();
    threads_[hello.from] = std::stoi(hello.bytes);
  }
}

Hub::~Hub() {
  for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kExit, {});
}

Run Hub::run(const Tournament& tournament, const RunOptions& options) {
  Helpers helpers(*wire_, threads_);
  return detail::prepare_and_run(tournament.loaded().spec, options, &helpers);
}

}  // namespace croupier::remote
