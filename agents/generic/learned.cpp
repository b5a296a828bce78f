#include "croupier/agents/generic/learned.h"

#include "croupier/agents/generic/prepared.h"
#include "croupier/learning/net_agent.h"
#include "croupier/learning/weights_file.h"

namespace croupier {
namespace {

struct LearnedParams {
  std::optional<int> decisions;
  Value against;
  Value file;
  std::int64_t seed = 1;

  void declare(Options& options) {
    options.add("decisions", decisions, {1000, 2'000'000'000},
                "the length of its training; by default about two minutes' worth");
    add_placed_text(options, "against", against, "an agent's name, or none",
                    "the agent that it trains against, in place of itself");
    add_placed_text(options, "file", file, "a path, or none",
                    "weights from an earlier run, in place of training");
    options.add("seed", seed, {0, std::numeric_limits<std::int64_t>::max()},
                "picks the deals of its training");
  }
};

Strategy::Make load_net(std::string_view bytes, const std::string& place, const AnyGame& trained_for) {
  const auto net =
      std::make_shared<const learning::Net>(learning::read_weights(bytes, place, trained_for).net);
  return [net](const AnyGame& game) { return std::make_unique<learning::NetAgent>(net, game); };
}

}  // namespace

AgentType learned_type() {
  return prepared_type<LearnedParams>("learned", "a net that is trained before the run", load_net);
}

}  // namespace croupier
