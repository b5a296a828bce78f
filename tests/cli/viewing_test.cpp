#include "croupier/cli/web/viewing.h"

#include <gtest/gtest.h>

#include "croupier/framework/json.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using cli::web::Viewing;

TEST(Viewing, AGameThatIsTooLongShowsItsStartAndItsEnd) {
  // The cards go round for ever.
  const Spec spec = spec_of(
      "{game: war, agents: [{type: pickup, params: {order: by_seat}}], "
      "rules: {starting_hands: [[K, 2], [3, Q]], max_turns: 30000}}");
  Viewing viewing(spec, {});
  const auto frame = [&](std::size_t position) {
    return parse_json("", viewing.answer("show", Value::Map{{"frame", position}}));
  };
  EXPECT_EQ(parse_json("", viewing.answer("open", {})).find("times")->list().size(),
            Viewing::kMostFrames + 1);
  EXPECT_TRUE(frame(Viewing::kMostFrames - 1).find("end")->is_null());
  EXPECT_EQ(frame(Viewing::kMostFrames).find("end")->find("ending")->text(), "unfinished");
  EXPECT_THROW(frame(Viewing::kMostFrames + 1), cli::web::Refusal);
}

}  // namespace
}  // namespace croupier::test
