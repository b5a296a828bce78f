// Policies and environments without Python, so that the sanitizers see them too. tests/python has the rest.
#include <gmock/gmock.h>

#include "croupier/api/croupier.h"
#include "croupier/api/environment.h"

namespace croupier::test {
namespace {

// Adds the policy "even", which picks evenly among the legal actions.
Registry with_policy(int batch_size) {
  const auto choose = [](const Observations& seen) {
    return Choices{.chances = std::vector<double>(seen.rows * seen.encoding->actions.size(), 1)};
  };
  const auto policy = std::make_shared<const Policy>(Policy{choose});
  const auto configure = [=](const Value&, const std::string&) {
    return Strategy{Value::Map{}, [=](const AnyGame&) { return std::make_unique<PolicyAgent>(policy); }};
  };
  Registry registry = built_ins();
  registry.add(AgentType{.name = "even", .configure = configure, .batch_size = batch_size});
  return registry;
}

TEST(Learning, APolicyGivesTheSameResultsInBatchesOfAnySize) {
  const Registry all = built_ins();
  for (const GameType& game : all.games()) {
    const auto results_with = [&](int batch_size) {
      const Source source = Source::text("{game: " + game.name + ", games: 24, agents: [even, random]}");
      return results_json(run(load(source, with_policy(batch_size)), {.threads = 2}).results);
    };
    EXPECT_EQ(results_with(1), results_with(5)) << game.name;
  }
}

TEST(Learning, AnEnvironmentPlaysTheSameOnAnyNumberOfThreads) {
  const Registry all = built_ins();
  for (const GameType& game : all.games()) {
    const auto seen_with = [&](int threads) {
      Environment tables({.game = game.name, .opponents = "even", .tables = 3, .threads = threads},
                         with_policy(8));
      const std::size_t actions = tables.encoding().actions.size();
      std::vector<float> seen;
      Environment::Step step = tables.reset(std::vector<std::optional<std::uint64_t>>{1, 2, 3});
      for (int steps = 0; steps < 200; ++steps) {
        seen.insert(seen.end(), step.seen.features.get(),
                    step.seen.features.get() + 3 * tables.encoding().size);
        std::vector<std::int64_t> first_legal;
        for (const bool* mask = step.seen.masks.get(); first_legal.size() < 3; mask += actions)
          first_legal.push_back(std::find(mask, mask + actions, true) - mask);
        step = tables.step(first_legal);
        EXPECT_THAT(step.illegal, testing::Each(0));
      }
      return seen;
    };
    EXPECT_EQ(seen_with(1), seen_with(3)) << game.name;
  }
}

TEST(Learning, AGameWithoutEncodeIsRefused) {
  Registry registry = with_policy(8);
  GameType plain = registry.game("war");
  plain.name = "plain";
  std::erase(plain.hooks, "encode");
  registry.add(plain);
  const auto refused = testing::ThrowsMessage<InputError>(testing::HasSubstr("has no `encode`"));
  EXPECT_THAT([&] { load(Source::text("{game: plain, agents: [even]}"), registry); }, refused);
  EXPECT_THAT([&] { Environment({.game = "plain"}, registry); }, refused);
}

}  // namespace
}  // namespace croupier::test
