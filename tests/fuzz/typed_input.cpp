// The readers of what people type.
#include <deque>
#include <sstream>

#include "croupier/api/catalog.h"
#include "croupier/api/detail/loaded.h"
#include "croupier/framework/card.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/games/uno/card.h"
#include "croupier/tests/fuzz/reading.h"
#include "croupier/tournaments/play/match_table.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier::fuzz {
namespace {

// The opening of a game between agents that start no program and do not search.
void play_a_little(const Variant& variant) {
  std::deque<Player> players;
  Driver driver(*variant.game);
  for (const Seat seat : driver.table().seats()) {
    const Entrant& entrant = variant.entrants[seat.index() % variant.entrants.size()];
    const bool slow = entrant.is_bot() || entrant.type->imagines || entrant.type->name == "optimal";
    players.push_back(
        {"", slow ? std::make_unique<RandomChooser>() : variant.make_agent(entrant), entrant.reaction});
    driver.sit(seat, players.back());
  }
  driver.listen([](const TraceEntry& /*entry*/) {});
  driver.start(DealKey(variant.seed, 0, 0));
  for (int events = 0; events < 200 && !driver.table().over(); ++events) driver.step();
}

// A tournament that is accepted must read back the same, also as a run stores it, and must start a game.
void try_out(const Spec& spec) {
  const std::string filled = to_yaml(spec.filled);
  require(to_yaml(spec_from(filled).filled) == filled, "it reads back as another tournament:\n" + filled);
  spec_from(to_yaml(spec.relocated()));
  attempt([&] { return detail::check_charts(spec), true; });
  play_a_little(spec.variants.back());
}

}  // namespace

Spec spec_from(std::string_view yaml, const std::vector<Override>& overrides) {
  static Registry registry = built_ins();
  Value document = parse_yaml("t.yaml", yaml);
  if (document.is_map() && document.find("plugins") != nullptr)
    document.set("plugins", {});  // It would run them.
  return read_spec({document, "t", "."}, overrides, registry);
}

void tournament(std::string_view input) {
  if (const std::optional<Spec> spec = attempt([&] { return spec_from(input); })) try_out(*spec);
}

// Each line is the PATH=VALUE of a --set, or else a game id.
void settings(std::string_view input) {
  std::vector<Override> overrides;
  std::vector<std::string> ids;
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) {
    const std::size_t sign = line.find('=');
    if (sign == std::string::npos) {
      ids.push_back(line);
    } else if (!same_name(line.substr(0, sign), "plugins")) {
      overrides.push_back({line.substr(0, sign), line.substr(sign + 1), "--set"});
    }
  }
  const auto spec =
      attempt([&] { return spec_from("{game: uno, agents: {A: greedy, B: random}}", overrides); });
  if (!spec) return;
  try_out(*spec);
  for (const std::string& id : ids) {
    if (const auto game = attempt([&] { return find_game(*spec, id); }))
      table_for(spec->variants[game->variant], *game);
  }
}

void cards(std::string_view input) {
  Value::List words;
  std::istringstream text{std::string(input)};
  for (std::string word; text >> word;) words.emplace_back(word);
  const auto reads_back = [&](auto parse) {
    const auto read = attempt([&] { return parse(words); });
    require(!read || (read->size() == words.size() && parse(Value::list_of(*read)) == *read),
            "cards read back as others");
  };
  reads_back([](const Value& list) { return uno::parse_cards(list); });
  for (const Suits suits : {Suits::kMatter, Suits::kDoNotMatter})
    reads_back([&](const Value& list) { return parse_cards(list, suits); });
}

void scalar(std::string_view input) {
  const auto time = attempt([&] { return read_duration(input); });
  require(!time || read_duration(show_duration(*time)) == *time, "a time reads back as another");
  const auto number = attempt([&] { return read_number(input); });
  require(!number || read_number(Value(*number).text()) == *number, "a number reads back as another");
  const auto whole = attempt([&] { return read_integer(input); });
  require(!whole || !number || static_cast<double>(*whole) == *number,
          "it is one number as a count, and another otherwise");
}

}  // namespace croupier::fuzz
