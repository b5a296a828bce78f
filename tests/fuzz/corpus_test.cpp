// The fuzzers' first inputs, and every input with which they have found a fault.
#include <filesystem>

#include <gtest/gtest.h>

#include "croupier/engine/support/files.h"
#include "croupier/tests/fuzz/readers.h"

namespace croupier::fuzz {
namespace {

TEST(Corpus, EachInputIsReadOrRefusedProperly) {
  for (const auto& [name, read] : readers()) {
    for (const auto& entry :
         std::filesystem::directory_iterator(CROUPIER_SOURCE "/tests/fuzz/corpus/" + name)) {
      EXPECT_NO_THROW(read(read_file(entry.path(), 1 << 24))) << entry.path();
    }
  }
}

}  // namespace
}  // namespace croupier::fuzz
