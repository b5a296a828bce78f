#include "croupier/tournaments/spec/setup.h"

#include <numeric>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/framework/support/counts.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/pairings.h"

namespace croupier {
Setup::Setup(const Value& document, const Context& context)
    : document_(&document), purpose_(context.purpose), schedule_(context.game->seats) {
  apply_known(options_of(schedule_), document);
  game_ = context.game->configure(field_or_null(document, "rules"), schedule_.seats);
  const Value& reaction = field_or_null(document, "reaction");
  reaction_ = reaction.is_null() ? game_->info().reaction : Reaction::parse(reaction);
  read_agents(context);
}

void Setup::read_agents(const Context& context) {
  for (const Value& agent : document_->find("agents")->list()) {
    check_keys(agent, agent_keys(), "key", " in an agent");
    Entrant entrant{agent.find("name")->text(), &context.registry->agent(*context.game, *agent.find("type"))};
    const Value& params = field_or_null(agent, "params");
    entrant.strategy =
        entrant.type->configure(params.is_null() ? at_place({}, agent.place()) : params, context.folder);
    const Value& reaction = field_or_null(agent, "reaction");
    entrant.reaction = reaction.is_null() ? reaction_ : Reaction::parse(reaction);
    apply_known(agent_options(entrant), agent);
    entrants_.push_back(std::move(entrant));
  }
}

Value Setup::filled() const {
  Schedule copy = schedule_;
  Value filled = options_of(copy).values();
  filled.map().insert(filled.map().begin(), {"rules", game_->rules()});
  filled.set("reaction", reaction_);
  Value::List agents;
  for (const Entrant& entrant : entrants_) {
    agents.emplace_back(Value::Map{{"name", entrant.name},
                                   {"type", entrant.type->name},
                                   {"params", entrant.strategy.params},
                                   {"reaction", entrant.reaction},
                                   {"copies", entrant.copies}});
  }
  filled.set("agents", std::move(agents));
  return filled;
}

std::string Setup::place_of(std::string_view key) const {
  const Value* value = document_->find(key);
  return (value ? *value : *document_->find("agents")).place();
}

Variant Setup::make_variant(std::int64_t most_matches) const {
  try {
    game_->check();
  } catch (const RuleError& error) {
    const Value* rule = field_or_null(*document_, "rules").find(error.rule());
    throw InputError(rule ? rule->place() : place_of("seats"),
                     fmt::format("{}: {}", error.rule(), error.what()));
  }
  Variant variant{.game = game_,
                  .entrants = entrants_,
                  .seating = schedule_.seating,
                  .seed = static_cast<std::uint64_t>(schedule_.seed)};
  if (purpose_ == Purpose::kTournament) variant.matches = make_matches(most_matches);
  for (Match& match : variant.matches) {
    const bool rotates =
        schedule_.seating == Seating::kRotate && match.sides.size() > 1 && !game_->info().seats_alike;
    match.rotations = rotates ? schedule_.seats : 1;
    match.deals = (schedule_.games + match.rotations - 1) / match.rotations;
  }
  return variant;
}

std::vector<Match> Setup::make_matches(std::int64_t most_matches) const {
  const auto& [seat_range, seats, games, seed, format, tables, seating] = schedule_;
  Pairing pairing{format, seats, {}, tables.value_or(0), static_cast<std::uint64_t>(seed)};
  for (const Entrant& entrant : entrants_)
    pairing.copies.push_back(entrants_.size() == 1 ? seats : entrant.copies);
  const auto agents = std::ssize(entrants_);

  if (format == Format::kOneVsMany) {
    if (agents < 2 || seats < 2)
      throw InputError(place_of("format"), "one_vs_many needs two agents and two seats");
  } else if (const int most = std::reduce(pairing.copies.begin(), pairing.copies.end()); most < seats) {
    throw InputError(
        place_of("seats"),
        fmt::format("{} seats cannot be filled: the agents can take only {}; add agents, raise an "
                    "agent's `copies`, or use `format: one_vs_many`",
                    seats, most));
  }
  if (format == Format::kGauntlet && agents > 1 && seats < 2) {
    throw InputError(place_of("format"), "a gauntlet needs two seats");
  }
  if (format != Format::kRandomTables && tables) {
    throw InputError(place_of("matches"), "`matches` goes only with `format: random_tables`");
  }
  if (format == Format::kRandomTables && std::int64_t{pairing.tables} * seats < agents) {
    throw InputError(place_of(tables ? "matches" : "format"),
                     fmt::format("random_tables needs `matches: {}` or more, so that every agent gets a seat",
                                 (agents + seats - 1) / seats));
  }

  const double count = count_matches(pairing);
  if (count > static_cast<double>(most_matches)) {
    throw InputError(
        place_of("format"),
        fmt::format("{} at {} make {} matches, which takes the tournament over its limit of {}; use "
                    "`format: random_tables` with a smaller number of `matches`",
                    count_of(agents, "agent"), count_of(seats, "seat"),
                    count < 1e15 ? show_fixed(count, 0) : fmt::format("about {:.1e}", count),
                    show_count(limits::kMatches)));
  }
  return croupier::make_matches(pairing);
}

}  // namespace croupier
