// What `learned` and `solved` share. Each plays by a file that is made before the run.
#pragma once

#include <stdexcept>

#include "croupier/framework/options.h"
#include "croupier/framework/registry_entries.h"
#include "croupier/framework/scalars.h"

namespace croupier {

// Declares a text that may be none. It keeps its place in the file, for the errors that can be found only
// later.
inline void add_placed_text(Options& options, const char* name, Value& value, const char* accepts,
                            const char* help) {
  const auto set = [&value](const Value& written) {
    value = is_none(written) ? Value() : Value(written.text());
    value.set_place(written.place());
  };
  options.add_custom(name, accepts, [&value] { return value; }, set, help);
}

// It takes a seat until the file is there.
struct Unprepared final : AnyAgent {
  Decision decide(const AnyView& /*view*/, const Question& /*question*/, Random& /*random*/) override {
    throw std::logic_error("an agent was asked before it had been prepared");
  }
};

template <class Params>
AgentType prepared_type(const std::string& name, const std::string& summary, decltype(AgentType::load) load) {
  const auto configure = [name](const Value& written, const std::string& /*folder*/) {
    Params params;
    const Options options = options_of(params);
    options.apply(written, "parameter", " for " + name);
    return Strategy{options.values(), [](const AnyGame& /*game*/) { return std::make_unique<Unprepared>(); }};
  };
  Params params;
  AgentType type{
      .name = name, .summary = summary, .params = options_of(params).describe(), .configure = configure};
  type.load = std::move(load);
  return type;
}

}  // namespace croupier
