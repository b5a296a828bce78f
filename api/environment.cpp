#include "croupier/api/environment.h"

#include <algorithm>
#include <future>

#include <fmt/format.h>

#include "croupier/api/detail/learning_table.h"
#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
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
  return Value::Map{{"game", game.name}, {"rules", setup.rules}, {"seats", seats}, {"agents", agents}};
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
  detail::prepare(loaded->spec, setup.training);
  return tournament;
}

}  // namespace

Environment::Environment(const EnvironmentSetup& setup, Registry registry)
    : tournament_(load_environment(setup, std::move(registry))) {
  if (setup.tables < 1 || setup.tables > kMostTables)
    throw InputError("", fmt::format("an environment has from 1 to {} tables", kMostTables));
  if (setup.threads < 0) throw InputError("threads", "this cannot be negative; 0 means all cores");
  const Spec& spec = tournament_.loaded().spec;
  // Python code runs on the caller's own thread.
  threads_ = spec.scripts().empty() ? std::min(thread_count(setup.threads), setup.tables) : 1;
  const Variant& variant = spec.variants.front();
  encoding_ = encoding_of(*variant.game);
  tables_.reserve(setup.tables);
  for (int i = 0; i < setup.tables; ++i) tables_.emplace_back(variant, setup.learners_in_all_seats);
}

Environment::~Environment() = default;

int Environment::seats() const { return tournament_.loaded().spec.variants.front().game->seats(); }

// `prepare(table)` is called for each table, on the thread that plays it.
template <class Prepare>
Environment::Step Environment::play(Prepare prepare) {
  const std::size_t count = tables_.size();
  const std::vector<std::uint8_t> flags(count);
  Step step{Observations(encoding_, static_cast<int>(count)), std::vector<double>(count), flags, flags,
            flags};
  const auto note = [&](int i) {
    detail::LearningTable& table = tables_[i];
    table.rest_at(lanes_[i].question());
    table.observe(table.seat(), step.seen, i);
    if (!table.is_over()) return;
    step.rewards[i] = table.reward(table.seat());
    step.terminated[i] = 1;
    step.unfinished[i] = table.is_cut_short() ? 1 : 0;
    step.illegal[i] = table.was_illegal() ? 1 : 0;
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
  lanes_.resize(tables_.size());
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
  for (const std::int64_t action : actions) {
    if (action < 0 || action >= std::ssize(encoding_.actions)) {
      throw std::invalid_argument(fmt::format("there is no action {}; the actions are 0 to {}", action,
                                              encoding_.actions.size() - 1));
    }
  }
  return play([&](int i) {
    if (tables_[i].is_over()) {
      lanes_[i] = tables_[i].start();
    } else {
      tables_[i].choose(actions[i]);
    }
  });
}

void Environment::check_ready() const {
  if (!ready_) throw std::logic_error("no game is in play; call reset() first");
}

Seat Environment::seat_to_choose() const { return tables_.front().seat(); }
double Environment::reward(Seat seat) const { return tables_.front().reward(seat); }

Observations Environment::observe(Seat seat) {
  check_ready();
  Observations seen(encoding_, 1);
  tables_.front().observe(seat, seen, 0);
  return seen;
}

}  // namespace croupier
