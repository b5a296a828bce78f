#include "croupier/tournaments/spec/setup.h"

#include <numeric>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/pairings.h"

namespace croupier {
namespace {

Member read_member(const std::string& name, const Value& agent, const Reaction& usual,
                   const Context& context) {
  const AgentType& type = context.registry->agent(*context.game, *agent.find("type"));
  const Value& params = field_or_null(agent, "params");
  const Value& reaction = field_or_null(agent, "reaction");
  return {name, &type,
          type.configure(params.is_null() ? at_place({}, agent.place()) : params, context.folder),
          reaction.is_null() ? usual : Reaction::parse(reaction)};
}

void check_team(const Value& agent, const AnyGame& game) {
  const Value& team = *agent.find("team");
  if (game.info().teams == 0)
    throw InputError(team.place(),
                     fmt::format("{} has no teams; give this agent a `type` instead", game.name()));
  if (std::ssize(team.list()) != game.team_size()) {
    throw InputError(team.place(), fmt::format("a team in {} has {}, and this one has {}", game.name(),
                                               count_of(game.team_size(), "member"), team.list().size()));
  }
  for (const char* key : {"type", "params"}) {
    if (const Value* own = agent.find(key))
      throw InputError(own->place(),
                       fmt::format("a team has no `{}` of its own; give one to each member", key));
  }
}

// A member's reaction is left out unless it has its own, so that it follows a variant that changes the
// team's.
Value fill_team(const Entrant& entrant, const Value& written) {
  Value::List team;
  for (const Member& member : entrant.team) {
    const Value& own = written.list()[team.size()];
    Value& filled =
        team.emplace_back(Value::Map{{"type", member.type->name}, {"params", member.strategy.params}});
    if (own.is_map() && own.find("reaction") != nullptr) filled.set("reaction", member.reaction);
  }
  return team;
}

}  // namespace

Setup::Setup(const Value& document, const Context& context)
    : document_(&document),
      purpose_(context.purpose),
      on_bot_failure_(context.on_bot_failure),
      schedule_(context.game->seats) {
  apply_known(options_of(schedule_), document);
  game_ = context.game->configure(field_or_null(document, "rules"), schedule_.seats);
  const Value& reaction = field_or_null(document, "reaction");
  reaction_ = reaction.is_null() ? game_->info().reaction : Reaction::parse(reaction);
  read_agents(context);
}

void Setup::read_agents(const Context& context) {
  for (const Value& agent : document_->find("agents")->list()) {
    check_keys(agent, agent_keys(), "key", " in an agent");
    const Value& written = field_or_null(agent, "reaction");
    const Reaction reaction = written.is_null() ? reaction_ : Reaction::parse(written);
    const std::string name = agent.find("name")->text();
    Entrant entrant;
    if (const Value* team = agent.find("team")) {
      check_team(agent, *game_);
      for (const Value& member : team->list())
        entrant.team.push_back(read_member(name, spell_out_member(member, context), reaction, context));
    }
    static_cast<Member&>(entrant) =
        entrant.team.empty() ? read_member(name, agent, reaction, context) : entrant.team.front();
    entrant.reaction = reaction;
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
    const Value* team = document_->find("agents")->list()[agents.size()].find("team");
    Value& agent = agents.emplace_back(Value::Map{{"name", entrant.name}});
    if (team != nullptr) {
      agent.set("team", fill_team(entrant, *team));
    } else {
      agent.set("type", entrant.type->name);
      agent.set("params", entrant.strategy.params);
    }
    agent.set("reaction", entrant.reaction);
    agent.set("copies", entrant.copies);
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
    match.in_turn = game_->info().is_cooperative();
    match.rotations = match.in_turn ? static_cast<int>(match.sides.size()) : rotates ? game_->positions() : 1;
    match.deals = (schedule_.games + match.games_of_each_side() - 1) / match.games_of_each_side();
  }
  return variant;
}

// Cooperative tables meet by playing the same deals, all in one match if that has room. Otherwise they meet
// in pairs, which also keeps a disqualified table from taking the others' games with it.
int Setup::sides_in_a_match() const {
  if (!game_->info().is_cooperative()) return game_->positions();
  const int tables = static_cast<int>(entrants_.size());
  const bool all_at_once = schedule_.format == Format::kRoundRobin && tables <= kMaxSeats &&
                           on_bot_failure_ == OnBotFailure::kStop;
  return all_at_once ? tables : std::min(tables, 2);
}

std::vector<Match> Setup::make_matches(std::int64_t most_matches) const {
  const auto& [seat_range, table_size, games, seed, format, tables, seating] = schedule_;
  const auto agents = std::ssize(entrants_);
  const int seats = sides_in_a_match();
  const bool cooperative = game_->info().is_cooperative();
  Pairing pairing{format, seats, {}, tables.value_or(0), static_cast<std::uint64_t>(seed)};
  for (const Entrant& entrant : entrants_)
    pairing.copies.push_back(agents == 1 ? seats : cooperative ? 1 : entrant.copies);

  if (format == Format::kOneVsMany) {
    if (agents < 2 || seats < 2)
      throw InputError(place_of("format"), "one_vs_many needs two agents and two seats");
  } else if (const int most = std::reduce(pairing.copies.begin(), pairing.copies.end()); most < seats) {
    throw InputError(place_of("seats"),
                     fmt::format("{} {} cannot be filled: the agents can take only {}; add agents, raise an "
                                 "agent's `copies`, or use `format: one_vs_many`",
                                 seats, game_->info().teams > 0 ? "teams" : "seats", most));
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
