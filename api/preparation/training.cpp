// Sets the tables at which one `learned` trains.
#include "croupier/learning/training.h"

#include "croupier/api/detail/preparation.h"
#include "croupier/learning/weights_file.h"
#include "croupier/tournaments/play/match_table.h"
#include "croupier/tournaments/run/cores.h"

namespace croupier::detail {
namespace {

struct TrainingTable {
  TrainingTable(Variant seated, const StopFlag* stop)
      : variant(std::move(seated)), table(variant, variant.matches.front(), stop) {}

  Variant variant;
  MatchTable table;
};

void seat_in_place_of(Entrant& entrant, const learning::MakeAgent& make) {
  entrant.weights = nullptr;
  entrant.strategy.make = [make](const AnyGame& /*game*/) { return make(); };
}

}  // namespace

std::string train(const Spec& spec, const Variant& variant, const Member& member,
                  const Preparation& preparation, const RunOptions& options) {
  constexpr int kTablesWithBots = 4;  // Each needs processes of its own.
  const Spec ground = training_ground(spec, variant, member, preparation.opponent).with_fresh_bots();
  const auto open_table = [&](const learning::MakeAgent& own, const learning::MakeAgent& other) {
    Variant seated = ground.variants.front();
    seat_in_place_of(seated.entrants.front(), own);
    if (preparation.opponent == nullptr) seat_in_place_of(seated.entrants.back(), other);
    return [open = std::make_shared<TrainingTable>(std::move(seated), options.stop)](
               std::int64_t number) -> Driver& {
      open->table.choose_game(number);
      return open->table.start();
    };
  };
  learning::Course course{.game = variant.game.get(),
                          .measure = variant.measure,
                          .decisions = preparation.decisions,
                          .seed = ground.variants.front().seed,
                          .open_table = open_table};
  if (preparation.with_bot || preparation.on_one_thread) course.tables = kTablesWithBots;

  const auto on_progress = [&,
                            report = reporter(options, "decisions to train " + member.name)](double share) {
    report(std::llround(share * static_cast<double>(course.decisions)), course.decisions);
  };
  const int threads = preparation.on_one_thread ? 1 : thread_count(options.threads);
  return learning::write_weights(learning::train(course, threads, on_progress), *variant.game);
}

}  // namespace croupier::detail
