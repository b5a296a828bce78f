#include "croupier/tests/fuzz/readers.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <sstream>

#include <fmt/format.h>

#include "croupier/agents/external/reply.h"
#include "croupier/api/croupier.h"
#include "croupier/framework/card.h"
#include "croupier/framework/json.h"
#include "croupier/framework/random_chooser.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/support/files.h"
#include "croupier/games/uno/questions.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/csv.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/checkpoint.h"
#include "croupier/tournaments/run/match_table.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/spec/yaml.h"
#include "croupier/tournaments/stats/analysis.h"
#include "croupier/web/sitting.h"

namespace croupier::fuzz {
namespace {

const std::filesystem::path kStored = CROUPIER_SOURCE "/tests/fixtures/version1";

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

// None if the input is refused.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    require(!error.cause().empty(), "a refusal gives no cause");
    return std::nullopt;
  }
}

Spec spec_from(std::string_view yaml) {
  static Registry registry = built_ins();
  Value document = parse_yaml("t.yaml", yaml);
  if (document.is_map() && document.find("plugins") != nullptr)
    document.set("plugins", {});  // It would run them.
  return read_spec({document, "t", "."}, {}, registry);
}

// The opening of a game between agents that start no program and do not search.
void play_a_little(const Variant& variant) {
  std::deque<Player> players;
  Driver driver(*variant.game);
  for (const Seat seat : driver.table().seats()) {
    const Entrant& entrant = variant.entrants[seat.index() % variant.entrants.size()];
    const bool slow = entrant.type->external || entrant.type->imagines || entrant.type->name == "optimal";
    players.push_back(slow ? Player{"", std::make_unique<RandomChooser>(), entrant.reaction}
                           : player_for(entrant, 0, *variant.game));
    driver.sit(seat, players.back());
  }
  driver.listen([](const TraceEntry& /*entry*/) {});
  driver.start(DealKey(variant.seed, 0, 0));
  for (int events = 0; events < 200 && !driver.table().over(); ++events) driver.step();
}

void tournament(std::string_view input) {
  const std::optional<Spec> spec = attempt([&] { return spec_from(input); });
  if (!spec) return;
  const std::string stored = to_yaml(spec->filled);
  require(to_yaml(spec_from(stored).filled) == stored, "it reads back as another tournament:\n" + stored);
  play_a_little(spec->variants.back());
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

void bot_reply(std::string_view input) {
  const QuestionKind kind{.name = uno::Turn::kName, .action_name = &uno::Turn::action_name};
  const Question question{&kind, Seat{}, {uno::kDraw, uno::play(uno::kWild), kPass}};
  try {
    require(question.legal.contains(external::read_reply(input, question).action),
            "an illegal action was taken");
  } catch (const Forfeit& forfeit) {
    require(std::string_view(forfeit.what()).size() < 1000, "a bot's words are quoted at any length");
  }
}

void publish(const Results& results) {
  plots::compose_report(results);
  results_to_json(results);
  for (const ResultTable& table : kResultTables) to_csv(table, results);
}

// The input gets a right checksum, or it would never get past that.
void checkpoint(std::string_view input) {
  static const Spec kSpec = spec_from(read_file(kStored / "interrupted/tournament.yaml", 1 << 20));
  constexpr std::string_view kMagic = "croupier checkpoint\n";
  const std::string_view archive = input.substr(std::min(input.size(), kMagic.size() + 16));
  const std::string bytes = fmt::format("{}{:016x}{}", kMagic, detail::hash_text(archive), archive);
  const auto read = attempt([&] { return decode_checkpoint("checkpoint", bytes, kSpec); });
  if (read) publish(results_from_json("", results_to_json(analyze(kSpec, read->ledger))));
}

void results(std::string_view input) {
  if (const auto read = attempt([&] { return results_from_json("results.json", input); })) publish(*read);
}

// Long lists and the tournament's details only slow the fuzzer down.
void prune(Value& node) {
  if (node.is_list() && node.list().size() > 3) node.list().resize(3);
  if (node.is_list()) std::ranges::for_each(node.list(), prune);
  if (!node.is_map()) return;
  for (Field& field : node.map()) {
    const bool long_map = field.name == "metrics" || field.name == "params";
    if (long_map && field.value.map().size() > 2)
      field.value.map().erase(field.value.map().begin() + 1, field.value.map().end() - 1);
    prune(field.value);
  }
}

void gather(Value& node, std::vector<Value*>& nodes) {
  nodes.push_back(&node);
  if (node.is_list()) std::ranges::for_each(node.list(), [&](Value& item) { gather(item, nodes); });
  if (node.is_map()) std::ranges::for_each(node.map(), [&](Field& field) { gather(field.value, nodes); });
}

// A value of the same type that a run would not write there.
Value oddity(Value node, std::size_t choice) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  static const Value::List kNumbers{0,          1,   -1,     2,    1'000'000'007, kMost,
                                    -kMost - 1, 0.5, 1e-310, 1e19, 1.7e308,       -1.7e308};
  static const Value::List kTexts{"",      "score", "duration", "expert",
                                  "1e308", "5ms",   "\n\"`'\\", std::string(999, 'x')};
  if (choice % 16 == 0) return {};
  choice -= choice / 16 + 1;
  if (node.is_list() && !node.list().empty()) {
    node.list().resize(choice % 8 * (choice % 8), Value(node.list().back()));
    return node;
  }
  if (node.is_map() && !node.map().empty()) {
    node.map().erase(node.map().begin() + static_cast<int>(choice % node.map().size()));
    return node;
  }
  if (const auto* flag = std::get_if<bool>(&node.data())) return !*flag;
  const Value::List& values = std::holds_alternative<std::string>(node.data()) ? kTexts : kNumbers;
  return values[choice % values.size()];
}

// Changing bytes seldom leaves valid JSON, so here they stand for edits to stored results. The first picks
// the results. Of each further three, two pick a value, and one what becomes of it.
void edited_results(std::string_view input) {
  constexpr std::size_t kMostBytes = 25;
  static const auto kDocuments = [] {
    Value::List documents;
    for (const char* name : {"uno", "war", "heart_attack", "video_poker"})
      prune(documents.emplace_back(parse_json(name, read_file(kStored / name / "results.json", 1 << 24))));
    return documents;
  }();
  if (input.empty()) return;
  const auto byte = [&](std::size_t i) -> std::size_t { return static_cast<unsigned char>(input[i]); };
  Value document = kDocuments[byte(0) % kDocuments.size()];
  for (std::size_t i = 1; i + 3 <= std::min(input.size(), kMostBytes); i += 3) {
    std::vector<Value*> nodes;
    gather(document, nodes);
    Value& node = *nodes[(byte(i) << 8 | byte(i + 1)) % nodes.size()];
    node = oddity(node, byte(i + 2));
  }
  if (const auto read = attempt([&] { return results_from_json("results.json", to_json(document)); }))
    plots::compose_report(*read);
}

// The first byte picks the game, and each line is a message.
void browser(std::string_view input) {
  static const auto kTables = [] {
    std::vector<OpenTable> tables;
    for (const char* yaml : {"{game: uno, seats: 3, agents: [greedy], rules: {hand_size: 2, jump_in: on, "
                             "uno_call: on, seven_zero: on}}",
                             "{game: war, agents: [random], rules: {concede: on}}",
                             "{game: heart_attack, agents: [gambler], rules: {blind_slaps: on}}",
                             "{game: video_poker, agents: [simple], rules: {hands: 3}}"}) {
      tables.emplace_back(Source::text(yaml), 1);
    }
    return tables;
  }();
  if (input.empty()) return;
  web::Sitting sitting(kTables[static_cast<unsigned char>(input.front()) % kTables.size()]);
  const auto send = [&](const std::string& body) {
    return web::respond(sitting, {"POST", "/table", body}).body;
  };
  std::istringstream lines{std::string(input.substr(1))};
  for (std::string line; std::getline(lines, line);) {
    const std::string before = send(R"({"type": "open"})");
    try {
      send(line);
    } catch (const web::Refusal&) {
      require(send(R"({"type": "open"})") == before, "a refused message changed the game");
    }
  }
}

}  // namespace

const std::map<std::string, Reader>& readers() {
  static const std::map<std::string, Reader> kReaders{
      {"tournament", tournament},         {"cards", cards},           {"scalar", scalar},
      {"bot_reply", bot_reply},           {"checkpoint", checkpoint}, {"results", results},
      {"edited_results", edited_results}, {"browser", browser}};
  return kReaders;
}

}  // namespace croupier::fuzz
