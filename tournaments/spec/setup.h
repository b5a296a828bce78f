// The part of a tournament file that a variant may change: the table, the rules and the agents.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Registry;

// What a file's values are read against.
struct Context {
  const Registry* registry = nullptr;
  const GameType* game = nullptr;
  std::filesystem::path folder;
  Purpose purpose = Purpose::kTournament;
};

// The top-level keys of a setup.
const std::vector<std::string>& setup_keys();

// Rewrites `agents` as a list of maps, each with a `name` and a `type`. Throws InputError.
void spell_out_agents(Value& document, const Context& context);

// A name for an agent, a variant or a tournament. Throws InputError if it is empty, too long or unprintable.
std::string read_name(const Value& value);

class Setup {
 public:
  // Checks each value of a document whose agents are spelled out. Throws InputError.
  Setup(const Value& document, const Context& context);

  // The setup's keys, with every default filled in.
  Value filled() const;

  // Checks that the values fit together, and makes the matches. Throws InputError.
  Variant make_variant(std::int64_t most_matches) const;

  void declare(Options& options);

 private:
  void read_agents(const Context& context);
  std::string place_of(std::string_view key) const;
  std::vector<Match> make_matches(std::int64_t most_matches) const;

  const Value* document_;
  Purpose purpose_;
  Range<int> seat_range_;
  int seats_;
  std::int64_t games_ = 10'000;
  std::int64_t seed_ = 1;
  Format format_ = Format::kRoundRobin;
  std::optional<int> tables_;
  Seating seating_ = Seating::kRotate;
  std::shared_ptr<const AnyGame> game_;
  Reaction reaction_;
  std::vector<Entrant> entrants_;
};

}  // namespace croupier
