#include "croupier/api/worker.h"

#include "croupier/api/detail/loaded.h"
#include "croupier/engine/support/json.h"
#include "croupier/tournaments/play/batch_player.h"
#include "croupier/tournaments/run/repeats.h"
#include "croupier/tournaments/store/code.h"
#include "croupier/tournaments/store/packing.h"
#include "croupier/tournaments/tune/trial.h"

namespace croupier {
namespace {

// `setup` holds the tournament, its folder, and the description of its files.
Tournament load_for_worker(const Texts& setup, Registry registry) {
  const auto loaded = std::make_shared<detail::Loaded>(
      TournamentFile{parse_json("", setup.at(0)), "", setup.at(1)}, std::move(registry));
  check_same_files(loaded->spec, setup.at(2));
  return Tournament(loaded);
}

}  // namespace

Worker::Worker(const std::string& setup, Registry registry)
    : tournament_(load_for_worker(unpack<Texts>(setup), std::move(registry))) {}

std::string Worker::answer(const std::string& request) {
  const auto words = unpack<Texts>(request);
  if (words.at(0) == Processes::kProbe) return Repeats::probe(spec_of(""), std::stoul(words.at(1)));
  return pack(play_batch(spec_of(words.at(1)), unpack<Batch>(words.at(2)), StopFlag()));
}

const Spec& Worker::spec_of(const std::string& trial) {
  const Spec& whole = tournament_.loaded().spec;
  if (trial.empty()) return whole;
  if (!trial_ || trial_->trial != trial) trial_ = std::make_shared<Spec>(spec_of_trial(whole, trial));
  return *trial_;
}

}  // namespace croupier
