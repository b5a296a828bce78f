#include "croupier/web/viewing.h"

#include <gtest/gtest.h>

#include "croupier/api/run.h"
#include "croupier/engine/support/json.h"
#include "croupier/tests/support/folder.h"

namespace croupier::test {
namespace {

using web::Viewing;

using ViewingTest = FolderTest;

TEST_F(ViewingTest, AGameThatIsTooLongShowsItsStartAndItsEnd) {
  // The cards go round for ever.
  run(load(Source::text("{game: war, games: 1, agents: [{type: pickup, params: {order: by_seat}}], "
                        "rules: {starting_hands: [[K, 2], [3, Q]], max_turns: 30000}}")),
      {.out = folder()});
  Viewing viewing(StoredGame(folder(), "v1m1g1"));
  EXPECT_TRUE(viewing.is_cut());
  const auto frame = [&](std::size_t position) {
    return parse_json("", viewing.answer("show", Value::Map{{"frame", position}}));
  };
  EXPECT_EQ(parse_json("", viewing.answer("open", {})).find("times")->list().size(),
            Viewing::kMostFrames + 1);
  EXPECT_TRUE(frame(Viewing::kMostFrames - 1).find("end")->is_null());
  EXPECT_EQ(frame(Viewing::kMostFrames).find("end")->find("ending")->text(), "unfinished");
  EXPECT_THROW(frame(Viewing::kMostFrames + 1), web::Refusal);
}

}  // namespace
}  // namespace croupier::test
