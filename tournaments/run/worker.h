// What each thread does: take a batch, play it, and give back its tally.
#pragma once

#include "croupier/tournaments/run/batch.h"

namespace croupier {

// Plays all that `source` hands out, and reports any error to it.
void work(const Spec& spec, BatchSource& source) noexcept;

}  // namespace croupier
