#include "croupier/tournaments/run/archive.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace croupier {
namespace {

void expect_sense(bool holds) {
  if (!holds) throw std::out_of_range("its content makes no sense");
}

// Each type's parts, for writing and reading alike.
auto parts(Sums& x) { return std::tie(x.sum, x.squares); }
auto parts(Folds::Fold& x) { return std::tie(x.total, x.weight); }
auto parts(Folds& x) { return std::tie(x.sums); }
auto parts(SideTally& x) { return std::tie(x.wins, x.score, x.forfeits, x.folds); }
auto parts(PairTally& x) { return std::tie(x.wins_product, x.score_product, x.first_ahead, x.second_ahead); }
auto parts(LookTally& x) { return std::tie(x.deals, x.measures); }
auto parts(MatchTally& x) { return std::tie(x.deals, x.unfinished, x.sides, x.pairs, x.seats, x.looks); }
auto parts(GameId& x) { return std::tie(x.variant, x.match, x.game); }
auto parts(MetricTally::Extreme& x) { return std::tie(x.value, x.game); }
auto parts(MetricTally& x) {
  return std::tie(x.deals, x.total, x.weight, x.product, x.histogram, x.min, x.max, x.folds);
}
auto parts(ForfeitTally& x) { return std::tie(x.entrant, x.cause, x.count, x.first, x.detail); }
auto parts(VariantTally& x) { return std::tie(x.matches, x.ended, x.metrics, x.forfeits); }
auto parts(Batch& x) {
  return std::tie(x.ticket, x.variant, x.match, x.first_deal, x.deals, x.keep_looks, x.keep_folds);
}
auto parts(BatchTally& x) {
  return std::tie(x.batch, x.match, x.metrics, x.forfeits, x.game_rows, x.decision_lines, x.work);
}

template <class T>
void write_part(ArchiveWriter& out, const T& part) {
  if constexpr (std::is_same_v<T, std::string>) {
    out.text(part);
  } else if constexpr (std::is_same_v<T, std::chrono::nanoseconds>) {
    out.number(part.count());
  } else if constexpr (std::is_same_v<T, Wider>) {
    out.number(part);
  } else if constexpr (std::is_same_v<T, Histogram>) {
    const std::vector<Histogram::Entry> entries = part.entries();
    out.number(std::ssize(entries));
    Wide last = 0;
    for (const auto& [value, count] : entries) out.number(value - std::exchange(last, value)).number(count);
  } else if constexpr (requires { part.size(); }) {
    out.number(std::ssize(part));
    for (const auto& item : part) write_part(out, item);
  } else if constexpr (std::is_class_v<T>) {
    std::apply([&](const auto&... each) { (write_part(out, each), ...); }, parts(const_cast<T&>(part)));
  } else {
    out.number(static_cast<Wide>(part));
  }
}

template <class T>
void read_part(ArchiveReader& in, T& part) {
  if constexpr (std::is_same_v<T, std::string>) {
    part = in.text();
  } else if constexpr (std::is_same_v<T, std::chrono::nanoseconds>) {
    part = T(in.number());
  } else if constexpr (std::is_same_v<T, Wider>) {
    part = in.wider();
  } else if constexpr (std::is_same_v<T, Histogram>) {
    std::int64_t value = 0;
    const std::size_t entries = in.length();
    part.reserve(entries);
    for (std::size_t i = 0; i < entries; ++i) {
      const Wide step = in.wide();
      const std::int64_t count = in.number();
      expect_sense((i == 0 || step > 0) && !__builtin_add_overflow(value, step, &value) && count > 0);
      part.add(value, count);
    }
  } else if constexpr (requires { part.size(); }) {
    const std::size_t size = in.length();
    expect_sense(part.empty() || part.size() == size);
    for (std::size_t i = 0; i < size; ++i) read_part(in, i < part.size() ? part[i] : part.emplace_back());
  } else if constexpr (std::is_class_v<T>) {
    std::apply([&](auto&... each) { (read_part(in, each), ...); }, parts(part));
  } else {
    const Wide number = in.wide();
    part = static_cast<T>(number);
    expect_sense(static_cast<Wide>(part) == number);
  }
}

}  // namespace

ArchiveWriter& ArchiveWriter::number(Wider number) {
  const bool negative = number.high < 0;
  __uint128_t low = negative ? ~number.low : number.low;
  auto high = static_cast<std::uint64_t>(negative ? ~number.high : number.high);
  high = high << 1 | static_cast<std::uint64_t>(low >> 127);
  low = low << 1 | (negative ? 1 : 0);
  for (; high != 0 || low >= 0x80; high >>= 7) {
    bytes_ += static_cast<char>(low | 0x80);
    low = low >> 7 | static_cast<__uint128_t>(high) << 121;
  }
  bytes_ += static_cast<char>(low);
  return *this;
}

ArchiveWriter& ArchiveWriter::text(std::string_view text) {
  number(std::ssize(text)).bytes_ += text;
  return *this;
}

ArchiveWriter& ArchiveWriter::put(const Batch& batch) {
  write_part(*this, batch);
  return *this;
}

ArchiveWriter& ArchiveWriter::put(const BatchTally& tally) {
  write_part(*this, tally);
  return *this;
}

ArchiveWriter& ArchiveWriter::put(const VariantTally& tally) {
  write_part(*this, tally);
  return *this;
}

Wider ArchiveReader::wider() {
  constexpr std::size_t kMostBytes = 27;  // 189 bits.
  std::size_t size = 0;
  do {
    expect_sense(size < std::min(rest_.size(), kMostBytes));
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

Wide ArchiveReader::wide() {
  const Wider number = wider();
  expect_sense(number == static_cast<Wide>(number.low));
  return static_cast<Wide>(number.low);
}

std::int64_t ArchiveReader::number() {
  const Wide number = wide();
  expect_sense(number == static_cast<std::int64_t>(number));
  return static_cast<std::int64_t>(number);
}

std::size_t ArchiveReader::length() {
  const std::int64_t length = number();
  expect_sense(length >= 0 && length <= std::ssize(rest_));
  return length;
}

std::string ArchiveReader::text() {
  const std::size_t size = length();
  std::string text(rest_.substr(0, size));
  rest_.remove_prefix(size);
  return text;
}

void ArchiveReader::get(Batch& batch) { read_part(*this, batch); }
void ArchiveReader::get(BatchTally& tally) { read_part(*this, tally); }

void ArchiveReader::get(VariantTally& tally) { read_part(*this, tally); }

}  // namespace croupier
