#include <algorithm>
#include <tuple>

#include "croupier/tournaments/store/checkpoint.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier {
namespace version1 {
namespace {

// Version 1 has no names, so this order is its format. Never add to it.
auto parts(Sums& x) { return std::tie(x.sum, x.squares); }
auto parts(Folds::Fold& x) { return std::tie(x.total, x.weight); }
auto parts(Folds& x) { return std::tie(x.sums); }
auto parts(SideTally& x) {
  return std::tie(x.sums[Measure::kWinRate], x.sums[Measure::kScore], x.forfeits, x.folds);
}
auto parts(PairTally& x) {
  return std::tie(x.products[Measure::kWinRate], x.products[Measure::kScore], x.first_ahead, x.second_ahead);
}
auto parts(LookTally& x) { return std::tie(x.deals, x.measures); }
auto parts(MatchTally& x) { return std::tie(x.deals, x.unfinished, x.sides, x.pairs, x.seats, x.looks); }
auto parts(GameId& x) { return std::tie(x.variant, x.match, x.game); }
auto parts(MetricTally::Extreme& x) { return std::tie(x.value, x.game); }
auto parts(MetricTally& x) {
  return std::tie(x.deals, x.total, x.weight, x.product, x.histogram, x.min, x.max, x.folds);
}
auto parts(ForfeitTally& x) { return std::tie(x.entrant, x.cause, x.count, x.first, x.detail); }
auto parts(VariantTally& x) { return std::tie(x.matches, x.ended, x.metrics, x.forfeits); }
auto parts(Checkpoint::Disqualified& x) { return std::tie(x.entrant, x.cause); }
auto parts(Checkpoint& x) {
  return std::tie(x.finished, x.tournament, x.signature, x.record_sizes[0], x.record_sizes[1],
                  x.disqualified);
}

// Numbers are zigzag varints. Texts and lists start with their length.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }

  template <class T>
  void read(T& part) {
    if constexpr (std::is_same_v<T, std::string>) {
      const std::size_t size = length();
      part = rest_.substr(0, size);
      rest_.remove_prefix(size);
    } else if constexpr (std::is_same_v<T, Wider>) {
      part = varint();
    } else if constexpr (std::is_same_v<T, Histogram>) {
      require(part.restore(histogram_entries()));
    } else if constexpr (requires { part.size(); }) {
      for (std::size_t left = length(); left > 0; --left) read(part.emplace_back());
    } else if constexpr (std::is_class_v<T>) {
      std::apply([&](auto&... each) { (read(each), ...); }, parts(part));
    } else {
      part = number<T>();
    }
  }

 private:
  static void require(bool holds) {
    if (!holds) throw DamagedData();
  }

  Wider varint() {
    constexpr std::size_t kMostBytes = 27;  // 189 bits.
    std::size_t size = 0;
    do {
      require(size < std::min(rest_.size(), kMostBytes));
    } while ((rest_[size++] & 0x80) != 0);

    const bool negative = (rest_.front() & 1) != 0;
    Wider number;
    for (std::size_t i = size; i-- > 0;) {
      const int bits = i == 0 ? 6 : 7;
      number.high = number.high << bits | static_cast<std::int64_t>(number.low >> (128 - bits));
      number.low = number.low << bits | static_cast<unsigned>(rest_[i] & 0x7F) >> (7 - bits);
    }
    rest_.remove_prefix(size);
    if (negative) {
      number.low = ~number.low;
      number.high = ~number.high;
    }
    return number;
  }

  template <class T>
  T number() {
    const Wider stored = varint();
    const auto value = static_cast<T>(static_cast<Wide>(stored.low));
    require(stored == static_cast<Wide>(value));
    return value;
  }

  std::size_t length() {
    const auto length = number<std::size_t>();
    require(length <= rest_.size());
    return length;
  }

  // Each value is stored as its distance from the one before.
  std::vector<Histogram::Entry> histogram_entries() {
    std::vector<Histogram::Entry> entries(length());
    std::int64_t value = 0;
    for (Histogram::Entry& entry : entries) {
      require(!__builtin_add_overflow(value, number<Wide>(), &value));
      entry = {value, number<std::int64_t>()};
    }
    return entries;
  }

  std::string_view rest_;
};

}  // namespace
}  // namespace version1

Checkpoint unpack_checkpoint_version1(std::string_view content) {
  version1::Reader reader(content);
  Checkpoint checkpoint;
  reader.read(checkpoint);
  while (!reader.at_end()) reader.read(checkpoint.ledger.emplace_back());
  return checkpoint;
}

}  // namespace croupier
