#include "croupier/api/worker.h"

#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/run/repeats.h"
#include "croupier/tournaments/store/code.h"
#include "croupier/tournaments/store/packing.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier {

Worker::Worker(const std::string& setup, Registry registry)
    : registry_(std::move(registry)), whole_(std::make_shared<Spec>(unpack_as_helper(setup, registry_))) {}

std::string Worker::answer(const std::string& request) {
  const auto words = unpack<Texts>(request);
  if (words.at(0) == Processes::kProbe) return Repeats::probe(*whole_, std::stoul(words.at(1)));
  if (const std::string& trial = words.at(1); trial != current_->trial)
    current_ = trial.empty() ? whole_ : std::make_shared<Spec>(spec_of_trial(*whole_, trial));
  return pack(play_batch(*current_, unpack<Batch>(words.at(2)), StopFlag()));
}

}  // namespace croupier
