// A video poker player who goes down a short list of holds,
// made for Jacks or Better, and takes the first that fits.
#pragma once

#include "croupier/games/video_poker/video_poker.h"

namespace croupier::video_poker {

struct Simple {
  Action decide(const View& view, const Question& question) const;
};

}  // namespace croupier::video_poker
