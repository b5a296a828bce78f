#include "croupier/cli/ranks/hub.h"

#include <deque>
#include <numeric>

#include "croupier/cli/ranks/errors.h"
#include "croupier/framework/json.h"
#include "croupier/tournaments/run/archive.h"

namespace croupier::cli {
namespace {

// A thread's next batches are already on its rank, so that it never waits for the network.
constexpr int kBatchesInHand = 3;

}  // namespace

Hub::Hub(Wire& wire) : wire_(&wire), threads_(wire.size()) {
  for (int others = wire.size() - 1; others > 0; --others) {
    const Message hello = wire.receive();
    threads_[hello.from] = static_cast<int>(ArchiveReader(hello.bytes).number());
  }
}

Hub::~Hub() {
  for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kExit);
}

int Hub::threads() const { return std::accumulate(threads_.begin(), threads_.end(), 0); }

void Hub::serve(const Spec& spec, const std::string& signature, Dispatcher& dispatcher) noexcept {
  try {
    const std::string start =
        ArchiveWriter().text(to_json(spec.filled)).text(spec.folder.string()).text(signature).bytes();
    for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kStart, start);
    exchange(dispatcher);
  } catch (...) {
    dispatcher.fail(std::current_exception());
  }
  for (int rank = 1; rank < wire_->size(); ++rank) wire_->send(rank, Tag::kEnd);
  for (int others = wire_->size() - 1; others > 0;) others -= wire_->receive().tag == Tag::kEnded ? 1 : 0;
}

void Hub::exchange(Dispatcher& dispatcher) {
  std::deque<int> free_hands;  // A rank for each batch that it has room for.
  for (int hand = 0; hand < kBatchesInHand; ++hand) {
    for (int rank = 1; rank < wire_->size(); ++rank)
      free_hands.insert(free_hands.end(), threads_[rank], rank);
  }
  const std::size_t hands = free_hands.size();
  while (!dispatcher.halted() && (free_hands.size() < hands || dispatcher.has_work())) {
    for (; !free_hands.empty(); free_hands.pop_front()) {
      const std::optional<Batch> batch = dispatcher.try_take();
      if (!batch) break;
      wire_->send(free_hands.front(), Tag::kBatch, ArchiveWriter().put(*batch).bytes());
    }
    const std::optional<Message> message = wire_->poll_patiently();
    if (!message) continue;
    if (message->tag == Tag::kFailed) throw_decoded(*message);
    BatchTally tally;
    ArchiveReader(message->bytes).get(tally);
    dispatcher.give(std::move(tally));
    free_hands.push_back(message->from);
  }
}

}  // namespace croupier::cli
