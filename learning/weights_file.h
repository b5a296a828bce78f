// A trained net as a safetensors file. Its metadata names the game and holds the learning curve.
#pragma once

#include <string>
#include <string_view>

#include "croupier/learning/course.h"

namespace croupier::learning {

constexpr std::size_t kMostWeightsBytes = std::size_t{256} << 20;

std::string write_weights(const Trained& trained, const AnyGame& game);

// Throws InputError at `place`, unless the bytes are a whole net that can play this game.
Trained read_weights(std::string_view bytes, const std::string& place, const AnyGame& game);

}  // namespace croupier::learning
