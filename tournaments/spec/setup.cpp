#include "croupier/tournaments/spec/setup.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/pairings.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/support/counts.h"
#include "croupier/tournaments/support/text.h"

namespace croupier {
namespace {

// `agents: {Bold: {type: greedy}, Timid: random, greedy: {}}`: the keys are names, and by default the types
// too.
Value::List from_named(const Value& agents) {
  Value::List list;
  for (const Field& field : agents.map()) {
    const Value name = at_place(field.name, field.place);
    Value agent = field.value.is_map() ? field.value : at_place(Value::Map{}, field.place);
    if (!field.value.is_map() && !field.value.is_null()) agent.set("type", field.value);
    if (agent.find("type") == nullptr) agent.set("type", name);
    if (agent.find("name") == nullptr) agent.set("name", name);
    list.push_back(std::move(agent));
  }
  return list;
}

Value spell_out(const Value& written, const Context& context) {
  Value agent = written.is_map() ? written : at_place(Value::Map{{"type", written}}, written.place());
  check_keys(agent, {"name", "type", "params", "reaction", "copies"}, "key", " in an agent");
  const Value* type = agent.find("type");
  if (type == nullptr || type->is_null()) {
    throw InputError(agent.place(),
                     "this agent has no `type`; `croupier list " + context.game->name + "` shows them");
  }
  const std::string& type_name = context.registry->agent(*context.game, *type).name;
  if (agent.find("name") == nullptr) agent.set("name", at_place(type_name, type->place()));
  return agent;
}

}  // namespace

const std::vector<std::string>& setup_keys() {
  static const std::vector<std::string> kKeys{"rules",   "seats",   "games",    "seed",  "format",
                                              "matches", "seating", "reaction", "agents"};
  return kKeys;
}

std::string read_name(const Value& value) {
  std::string name = value.text();
  if (name.find_first_not_of(' ') == std::string::npos)
    throw InputError(value.place(), "a name cannot be empty");
  if (name != printable(name) || name.find('\n') != std::string::npos) {
    throw InputError(value.place(), fmt::format("the name {} holds a control character", quote(name)));
  }
  if (display_width(name) > limits::kNameWidth || name.size() > 8 * std::size_t{limits::kNameWidth}) {
    throw InputError(value.place(),
                     fmt::format("this name is over the limit of {} characters", limits::kNameWidth));
  }
  return name;
}

void spell_out_agents(Value& document, const Context& context) {
  Value* agents = document.find("agents");
  if (agents == nullptr || agents->is_null() || (agents->is_list() && agents->list().empty()) ||
      (agents->is_map() && agents->map().empty())) {
    throw InputError((agents ? *agents : document).place(),
                     "a tournament needs `agents`, such as `agents: [random]`");
  }
  const bool named = agents->is_map() && agents->find("type") == nullptr;
  Value::List list = agents->is_list() ? agents->list() : named ? from_named(*agents) : Value::List{*agents};
  if (list.size() > limits::kAgents) {
    throw InputError(agents->place(),
                     fmt::format("{} agents are over the limit of {}", list.size(), limits::kAgents));
  }
  std::set<std::string> names;
  for (Value& agent : list) {
    agent = spell_out(agent, context);
    const Value& name = *agent.find("name");
    if (!names.insert(read_name(name)).second) {
      throw InputError(name.place(),
                       fmt::format("duplicate agent name {}; give each agent its own `name`, or use `copies`",
                                   quote(name.text())));
    }
  }
  *agents = at_place(std::move(list), agents->place());
}

Setup::Setup(const Value& document, const Context& context)
    : document_(&document),
      purpose_(context.purpose),
      seat_range_(context.game->seats),
      seats_(std::clamp(2, seat_range_.min, seat_range_.max)) {
  apply_known(options_of(*this), document);
  game_ = context.game->configure(field_or_null(document, "rules"), seats_);
  const Value& reaction = field_or_null(document, "reaction");
  reaction_ = reaction.is_null() ? game_->info().reaction : Reaction::parse(reaction);
  read_agents(context);
}

void Setup::declare(Options& options) {
  options.add("seats", seats_, seat_range_, "seats at each table");
  options.add("games", games_, {1, limits::kGames}, "games in each match, rounded up to whole deals");
  options.add("seed", seed_, {0, std::numeric_limits<std::int64_t>::max()}, "picks the deals");
  options.add("format", format_, {"round_robin", "gauntlet", "one_vs_many", "random_tables"},
              "who meets whom");
  options.add("matches", tables_, {1, limits::kMatches}, "how many random tables");
  options.add("seating", seating_, {"rotate", "fixed"}, "whether each deal is played in every rotation");
}

void Setup::read_agents(const Context& context) {
  for (const Value& agent : document_->find("agents")->list()) {
    check_keys(agent, {"name", "type", "params", "reaction", "copies"}, "key", " in an agent");
    Entrant entrant{agent.find("name")->text(), &context.registry->agent(*context.game, *agent.find("type"))};
    const Value& params = field_or_null(agent, "params");
    entrant.strategy =
        entrant.type->configure(params.is_null() ? at_place({}, agent.place()) : params, context.folder);
    const Value& reaction = field_or_null(agent, "reaction");
    entrant.reaction = reaction.is_null() ? reaction_ : Reaction::parse(reaction);
    Options options;
    options.add("copies", entrant.copies, {1, kMaxSeats}, "the most seats that it takes at one table");
    apply_known(options, agent);
    entrants_.push_back(std::move(entrant));
  }
}

Value Setup::filled() const {
  Setup copy = *this;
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
  Variant variant{
      .game = game_, .entrants = entrants_, .seating = seating_, .seed = static_cast<std::uint64_t>(seed_)};
  if (purpose_ == Purpose::kTournament) variant.matches = make_matches(most_matches);
  for (Match& match : variant.matches) {
    const bool rotates = seating_ == Seating::kRotate && match.sides.size() > 1 && !game_->info().seats_alike;
    match.rotations = rotates ? seats_ : 1;
    match.deals = (games_ + match.rotations - 1) / match.rotations;
  }
  return variant;
}

std::vector<Match> Setup::make_matches(std::int64_t most_matches) const {
  Pairing pairing{format_, seats_, {}, tables_.value_or(0), static_cast<std::uint64_t>(seed_)};
  for (const Entrant& entrant : entrants_)
    pairing.copies.push_back(entrants_.size() == 1 ? seats_ : entrant.copies);
  const auto agents = std::ssize(entrants_);

  if (format_ == Format::kOneVsMany) {
    if (agents < 2 || seats_ < 2)
      throw InputError(place_of("format"), "one_vs_many needs two agents and two seats");
  } else if (const int most = std::reduce(pairing.copies.begin(), pairing.copies.end()); most < seats_) {
    throw InputError(
        place_of("seats"),
        fmt::format("{} seats cannot be filled: the agents can take only {}; add agents, raise an "
                    "agent's `copies`, or use `format: one_vs_many`",
                    seats_, most));
  }
  if (format_ == Format::kGauntlet && agents > 1 && seats_ < 2) {
    throw InputError(place_of("format"), "a gauntlet needs two seats");
  }
  if (format_ != Format::kRandomTables && tables_) {
    throw InputError(place_of("matches"), "`matches` goes only with `format: random_tables`");
  }
  if (format_ == Format::kRandomTables && std::int64_t{pairing.tables} * seats_ < agents) {
    throw InputError(place_of(tables_ ? "matches" : "format"),
                     fmt::format("random_tables needs `matches: {}` or more, so that every agent gets a seat",
                                 (agents + seats_ - 1) / seats_));
  }

  const double count = count_matches(pairing);
  if (count > static_cast<double>(most_matches)) {
    throw InputError(
        place_of("format"),
        fmt::format("{} at {} make {} matches, which takes the tournament over its limit of {}; use "
                    "`format: random_tables` with a smaller number of `matches`",
                    count_of(agents, "agent"), count_of(seats_, "seat"), show_fixed(count, 0),
                    show_count(limits::kMatches)));
  }
  return croupier::make_matches(pairing);
}

}  // namespace croupier
