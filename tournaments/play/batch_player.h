// Plays one batch of deals, and returns its tally.
#pragma once

#include "croupier/tournaments/play/batch.h"

namespace croupier {

// Throws GameFailure or EntrantFailure. It also throws once `halted` is raised, which a run then ignores.
BatchTally play_batch(const Spec& spec, const Batch& batch, const StopFlag& halted);

}  // namespace croupier
