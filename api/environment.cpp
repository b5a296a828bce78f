#include "croupier/api/environment.h"

#include <algorithm>
#include <future>

#include <fmt/format.h>

#include "croupier/api/detail/learning_table.h"
#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/fields.h"
#include "croupier/framework/names.h"
#include "croupier/tournaments/run/cores.h"
#include "croupier/tournaments/spec/plugins.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

constexpr int kMostTables = 1 << 16;

// Names do not matter here, so the same agent may be listed twice.
Value renamed(const Value& agent, const std::string& name) {
  Value entry = agent.is_map() ? agent : at_place(Value::Map{{"type", agent}}, agent.place());
  entry.set("name", name);
  return entry;
}

// The learner's position is the first agent of this tournament.
Value tournament_for(const EnvironmentSetup& setup, const GameType& game) {
  Value::List opponents = one_or_list(setup.opponents);
  Value seats = setup.seats;
  if (seats.is_null())
    seats = std::clamp<std::int64_t>(1 + std::ssize(opponents), game.seats.min, game.seats.max);
  if (opponents.empty()) opponents.emplace_back("random");

  Value own = renamed(setup.partner.is_null() ? opponents.front() : setup.partner, "the partner");
  own.set("reaction", setup.reaction);
  Value::List agents{own};
  for (const Value& opponent : opponents)
    agents.push_back(renamed(opponent, fmt::format("opponent {}", agents.size())));
  Value tournament =
      Value::Map{{"game", game.name}, {"rules", setup.rules}, {"seats", seats}, {"agents", agents}};
  if (!setup.reward.is_null()) {
    const std::vector<std::string> names(kMeasureNames.begin(), kMeasureNames.end());
    tournament.set("rank_by",
                   at_place(names[find_name(setup.reward.text(), "reward", names, "measure")], "reward"));
  }
  return tournament;
}

Tournament load_environment(const EnvironmentSetup& setup, Registry registry) {
  for (const Value& plugin : one_or_list(setup.plugins)) load_plugin(plugin, ".", registry);
  const GameType& type = registry.game(setup.game);
  if (!type.has("encode"))
    throw InputError(setup.game.place(),
                     type.name + " has no `encode`, which gives learners their observations");
  const Source source = Source::value(tournament_for(setup, type), type.name);
  const auto loaded = std::make_shared<detail::Loaded>(source, std::move(registry), Purpose::kOneTable);
  Tournament tournament(loaded);
  const AnyGame& game = *tournament.loaded().spec.variants.front().game;
  if (game.team_size() == 1 && !setup.partner.is_null())
    throw InputError(setup.partner.place(), tournament.game() + " has no teams");
  if (game.seats() == 1 && !one_or_list(setup.opponents).empty())
    throw InputError(setup.opponents.place(), "a table of one seat has no room for them");
  const Value::List others = one_or_list(setup.opponents);
  if (game.info().is_cooperative() && std::ranges::adjacent_find(others, std::not_equal_to()) != others.end())
    throw InputError(
        setup.opponents.place(),
        "a cooperative game has none; name the `partner` that fills the other seats, and the `seats`");
  // Without teams, the partner never sits down, and so needs no training.
  if (game.team_size() == 1)
    loaded->spec.variants.front().entrants.front().type =
        &loaded->registry.agent(*loaded->spec.game, "random");
  if (setup.weights.empty()) detail::prepare(loaded->spec, setup.training);
  std::size_t next = 0;
  loaded->spec.for_each_member([&](const Variant& /*variant*/, Member& member) {
    if (member.is_prepared() && !member.weights)
      member.weights = member.read_weights(setup.weights.at(next++), member.name, game);
  });
  return tournament;
}

}  // namespace

Environment::Environment(const EnvironmentSetup& setup, Registry registry)
    : tournament_(load_environment(setup, std::move(registry))),
      learners_(setup.learners),
      keeps_stories_(setup.keeps_stories) {
  if (setup.tables < 1 || setup.tables > kMostTables)
    throw InputError("", fmt::format("an environment has from 1 to {} tables", kMostTables));
  if (setup.threads < 0) throw InputError("threads", "this cannot be negative; 0 means all cores");
  const Spec& spec = tournament_.loaded().spec;
  // Python code runs on the caller's own thread.
  threads_ = spec.scripts().empty() ? std::min(thread_count(setup.threads), setup.tables) : 1;
  encoding_ = encoding_of(*spec.variants.front().game);
  set_tables(setup.tables);
}

Environment::Environment(const Environment& other)
    : tournament_(other.tournament_),
      learners_(other.learners_),
      keeps_stories_(other.keeps_stories_),
      encoding_(other.encoding_),
      threads_(other.threads_) {
  const std::vector<TablePosition> positions = other.positions();
  set_tables(static_cast<int>(other.tables_.size()));
  restore(positions);
}

void Environment::set_tables(int count) {
  tables_.reserve(count);
  for (int i = 0; i < count; ++i)
    tables_.emplace_back(tournament_.loaded().spec.variants.front(), learners_ != Learners::kOne,
                         keeps_stories_);
  lanes_.resize(count);
}

Environment::~Environment() = default;

int Environment::seats() const { return tournament_.loaded().spec.variants.front().game->seats(); }

void Environment::play_alone(int table, const std::function<void()>& prepare) {
  Lockstep(encoding_).play(std::span(lanes_).subspan(table, 1), [&](int /*position*/) { prepare(); });
  tables_[table].rest_at(lanes_[table].question());
}

// `prepare(table)` is called for each table, on the thread that plays it.
template <class Prepare>
Environment::Step Environment::play(Prepare prepare) {
  const std::size_t count = tables_.size();
  const std::vector<std::uint8_t> flags(count);
  const SeatSet paid = SeatSet::first(learners_ == Learners::kSelfPlay ? seats() : 1);
  Step step{Observations(encoding_, static_cast<int>(count)),
            std::vector<double>(count * paid.size()),
            std::vector<std::int64_t>(count),
            flags,
            flags,
            flags};
  const auto note = [&](int i) {
    detail::LearningTable& table = tables_[i];
    table.rest_at(lanes_[i].question());
    if (table.is_over()) {
      for (const Seat seat : paid)
        step.rewards[i * paid.size() + seat.index()] = table.reward(paid.single() ? table.seat() : seat);
      step.terminated[i] = 1;
      step.unfinished[i] = table.is_cut_short() ? 1 : 0;
      step.illegal[i] = table.was_illegal() ? 1 : 0;
      if (learners_ == Learners::kSelfPlay) play_alone(i, [&] { lanes_[i] = table.start(); });
    }
    table.observe(table.seat(), step.seen, i);
    step.seats[i] = table.seat().number();
  };
  const auto play_part = [&](int part) {
    const int first = static_cast<int>(count * part / threads_);
    const int end = static_cast<int>(count * (part + 1) / threads_);
    Lockstep(encoding_).play(
        std::span(lanes_).subspan(first, end - first), [&](int position) { prepare(first + position); },
        [&](int position) { note(first + position); });
  };

  ready_ = false;
  std::vector<std::future<void>> others;
  for (int part = 1; part < threads_; ++part)
    others.push_back(std::async(std::launch::async, play_part, part));
  play_part(0);
  for (std::future<void>& other : others) other.get();
  for (std::size_t i = 0; i < count; ++i) {
    if (const auto caution = step.terminated[i] != 0 ? tables_[i].caution() : std::nullopt)
      step.cautions.push_back(*caution);
  }
  ready_ = true;
  return step;
}

Environment::Step Environment::reset(std::span<const std::optional<std::uint64_t>> seeds) {
  if (seeds.size() != tables_.size())
    throw std::invalid_argument(
        fmt::format("there are {} tables, but {} seeds", tables_.size(), seeds.size()));
  return play([&](int i) {
    if (seeds[i]) tables_[i].seed(*seeds[i]);
    lanes_[i] = tables_[i].start();
  });
}

Environment::Step Environment::step(std::span<const std::int64_t> actions) {
  check_ready();
  if (actions.size() != tables_.size()) {
    throw std::invalid_argument(
        fmt::format("there are {} tables, but {} actions", tables_.size(), actions.size()));
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const auto refuse = [&](const std::string& cause) {
      throw std::invalid_argument(
          actions.size() > 1 ? fmt::format("table {}: {}; no table has moved", i, cause) : cause);
    };
    const std::vector<std::string>& names = encoding_.actions;
    if (actions[i] < 0 || actions[i] >= std::ssize(names))
      refuse(fmt::format("there is no action {}; the actions are 0 to {}", actions[i], names.size() - 1));
    if (learners_ == Learners::kSelfPlay && !tables_[i].allows(actions[i]))
      refuse(fmt::format("its mask rules out action {} ({})", actions[i], names[actions[i]]));
  }
  return play([&](int i) {
    if (tables_[i].is_over()) {
      lanes_[i] = tables_[i].start();
    } else {
      tables_[i].choose(actions[i]);
    }
  });
}

std::vector<TablePosition> Environment::positions() const {
  if (!bots_among(tournament_.loaded().spec.members()).empty()) {
    throw std::invalid_argument(
        "an environment with a bot cannot be copied or pickled, since the bot's process cannot; make another "
        "with the same settings");
  }
  std::vector<TablePosition> positions(ready_ ? tables_.size() : 0);
  for (std::size_t i = 0; i < positions.size(); ++i) positions[i] = tables_[i].position();
  return positions;
}

// The opponents draw from the deal's own streams, so they make the same choices again.
void Environment::restore(std::span<const TablePosition> positions) {
  Observations seen(encoding_, 1);
  for (int i = 0; i < std::ssize(positions); ++i) {
    detail::LearningTable& table = tables_.at(i);
    const auto go_on = [&](const std::function<void()>& prepare) {
      play_alone(i, prepare);
      table.observe(table.seat(), seen, 0);
    };
    go_on([&] { lanes_[i] = table.restart(positions[i]); });
    for (const std::int64_t action : positions[i].actions) go_on([&] { table.choose(action); });
    if (table.position().digest != positions[i].digest) {
      throw std::runtime_error(
          "this game cannot be copied, because it does not go the same way twice; an opponent has changed, "
          "or uses chance that is not from its `random`");
    }
  }
  ready_ = positions.size() == tables_.size();
}

std::vector<std::string> Environment::weights() const {
  std::vector<std::string> all;
  for (const Member* member : tournament_.loaded().spec.members()) {
    if (member->is_prepared()) all.push_back(member->weights->bytes);
  }
  return all;
}

std::vector<std::string> Environment::names_in_use() const {
  std::vector<std::string> names{tournament_.game()};
  for (const Member* member : tournament_.loaded().spec.members()) names.push_back(member->type->name);
  return names;
}

std::vector<std::string> Environment::stories() const {
  check_ready();
  std::vector<std::string> stories(tables_.size());
  std::ranges::transform(tables_, stories.begin(), &detail::LearningTable::story);
  return stories;
}

void Environment::check_ready() const {
  if (!ready_) throw std::logic_error("no game is in play; call reset() first");
}

double Environment::reward(Seat seat) const { return tables_.front().reward(seat); }

Observations Environment::observe(Seat seat) {
  check_ready();
  Observations seen(encoding_, 1);
  tables_.front().observe(seat, seen, 0);
  return seen;
}

}  // namespace croupier
