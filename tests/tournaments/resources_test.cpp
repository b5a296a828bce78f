// A run stays within the cores and the memory that it has.
#include <gtest/gtest.h>

#include "croupier/tests/support/folder.h"
#include "croupier/tournaments/play/spool.h"
#include "croupier/tournaments/run/cores.h"

namespace croupier::test {
namespace {

using Resources = FolderTest;

TEST_F(Resources, TheTightestCpuQuotaCounts) {
  write("proc/self/cgroup", "0::/jobs/mine\n");
  write("sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
  EXPECT_EQ(cores_in_quota(folder()), std::nullopt);
  write("sys/fs/cgroup/cpu.max", "800000 100000\n");
  EXPECT_EQ(cores_in_quota(folder()), 8);
  write("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  EXPECT_EQ(cores_in_quota(folder()), 3);
}

TEST_F(Resources, LongRecordsComeBackWholeInSmallPieces) {
  Spool spool;
  std::string written;
  for (int line = 0; line < 1'000'000; ++line) {
    spool.append(std::to_string(line));
    written += std::to_string(line);
  }
  std::string read_back;
  spool.read([&](std::string_view piece) {
    EXPECT_LE(piece.size(), 1 << 20);
    read_back += piece;
  });
  EXPECT_TRUE(read_back == written);
}

}  // namespace
}  // namespace croupier::test
