// The part of a tournament file that a variant may change: the table, the rules and the agents.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Setup {
 public:
  // Checks each value of a document whose agents are spelled out. Throws InputError.
  Setup(const Value& document, const Context& context);

  // The setup's keys, with every default filled in.
  Value filled() const;

  // Checks that the values fit together, and makes the matches. Throws InputError.
  Variant make_variant(std::int64_t most_matches) const;

 private:
  void read_agents(const Context& context);
  std::string place_of(std::string_view key) const;
  int sides_in_a_match() const;
  std::vector<Match> make_matches(std::int64_t most_matches) const;

  const Value* document_;
  Purpose purpose_;
  OnBotFailure on_bot_failure_;
  Schedule schedule_;
  std::shared_ptr<const AnyGame> game_;
  Reaction reaction_;
  std::vector<Entrant> entrants_;
};

}  // namespace croupier
