// Tallies as bytes, for checkpoints and for messages between ranks. The bytes are the same on every machine.
// They are part of the checkpoint's format, so a change here needs a new version of that.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "croupier/tournaments/run/batch.h"

namespace croupier {

// Numbers are zigzag varints, and texts and lists start with their length.
class ArchiveWriter {
 public:
  ArchiveWriter& number(Wider number);
  ArchiveWriter& text(std::string_view text);
  ArchiveWriter& put(const Batch& batch);
  ArchiveWriter& put(const BatchTally& tally);
  ArchiveWriter& put(const VariantTally& tally);

  std::string& bytes() { return bytes_; }

 private:
  std::string bytes_;
};

// Throws std::out_of_range if the bytes end early or make no sense.
class ArchiveReader {
 public:
  explicit ArchiveReader(std::string_view bytes) : rest_(bytes) {}

  Wider wider();
  Wide wide();
  std::int64_t number();
  std::size_t length();  // Of a text or a list, so at most the bytes that are left.
  std::string text();
  void get(Batch& batch);
  void get(BatchTally& tally);
  void get(VariantTally& tally);  // It is empty, and has the shape that the bytes must have.

 private:
  std::string_view rest_;
};

}  // namespace croupier
