#include "croupier/agents/generic/learned.h"

#include "croupier/framework/scalars.h"
#include "croupier/learning/net_agent.h"
#include "croupier/learning/weights_file.h"

namespace croupier {
namespace {

struct LearnedParams {
  std::optional<int> decisions;
  Value against;  // These two keep their places in the file, for the errors that can be found only later.
  Value file;
  std::int64_t seed = 1;

  void declare(Options& options) {
    const auto add_name = [&](const char* name, Value& value, const char* accepts, const char* help) {
      const auto set = [&value](const Value& written) {
        value = is_none(written) ? Value() : Value(written.text());
        value.set_place(written.place());
      };
      options.add_custom(name, accepts, [&value] { return value; }, set, help);
    };
    options.add("decisions", decisions, {1000, 2'000'000'000},
                "the length of its training; by default about two minutes' worth");
    add_name("against", against, "an agent's name, or none",
             "the agent that it trains against, in place of itself");
    add_name("file", file, "a path, or none", "weights from an earlier run, in place of training");
    options.add("seed", seed, {0, std::numeric_limits<std::int64_t>::max()},
                "picks the deals of its training");
  }
};

// It takes a seat until the weights are there.
struct Untrained final : AnyAgent {
  Decision decide(const AnyView& /*view*/, const Question& /*question*/, Random& /*random*/) override {
    throw std::logic_error("`learned` was asked before it had been trained");
  }
};

Strategy::Make load_net(std::string_view bytes, const std::string& place, const AnyGame& trained_for) {
  const auto net =
      std::make_shared<const learning::Net>(learning::read_weights(bytes, place, trained_for).net);
  return [net](const AnyGame& game) { return std::make_unique<learning::NetAgent>(net, game); };
}

}  // namespace

AgentType learned_type() {
  const auto configure = [](const Value& written, const std::string& /*folder*/) {
    LearnedParams params;
    const Options options = options_of(params);
    options.apply(written, "parameter", " for learned");
    return Strategy{options.values(), [](const AnyGame& /*game*/) { return std::make_unique<Untrained>(); }};
  };
  LearnedParams params;
  return {.name = "learned",
          .summary = "a net that is trained before the run",
          .params = options_of(params).describe(),
          .configure = configure,
          .load = load_net};
}

}  // namespace croupier
