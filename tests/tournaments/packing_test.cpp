#include "croupier/tournaments/store/packing.h"

#include <gtest/gtest.h>

#include "croupier/tournaments/play/batch.h"

namespace croupier::test {
namespace {

TEST(Packing, AFieldThatIsMissingKeepsItsDefaultAndAnUnknownOneIsIgnored) {
  std::string bytes = pack(Batch{.ticket = 7, .first_deal = 8, .deals = 9});
  bytes.replace(bytes.find("ticket"), 6, "coupon");
  const auto batch = unpack<Batch>(bytes);
  EXPECT_EQ(batch.ticket, 0);
  EXPECT_EQ(batch.first_deal, 8);
  EXPECT_EQ(batch.deals, 9);
}

TEST(Packing, TextNeedNotBeUtf8) {
  const Texts texts{"", "\xFF\xFE", std::string(3, '\0')};
  EXPECT_EQ(unpack<Texts>(pack(texts)), texts);
}

TEST(Packing, BytesThatAreCutShortOrNestedWithoutEndOrClaimAHugeListAreRefused) {
  const std::string bytes = pack(BatchTally{.forfeits = {{.cause = "crash"}}});
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW(unpack<BatchTally>(bytes.substr(0, size)), DamagedData);
  EXPECT_THROW(unpack<Batch>(std::string(1'000'000, '\x91')), DamagedData);
  EXPECT_THROW(unpack<Texts>("\x81\xA5sizes\x91\xCE\x7F\xFF\xFF\xFF"), DamagedData);
}

}  // namespace
}  // namespace croupier::test
