// Adam, for gradients that come in parts and that touch few rows. A row that none touches stays as it is.
#pragma once

#include <algorithm>
#include <utility>

#include "croupier/learning/net.h"

namespace croupier::learning {

class Optimizer {
 public:
  explicit Optimizer(Shape shape) : means_(zero_layers(shape)), squares_(means_) {}

  // Moves the rows of one of `slices` slices up the sum of the parts, which it clears there. Different
  // threads may do different slices. The parts are added in their order, so the threads do not change the
  // sum.
  void step(Net& net, std::span<Gradient* const> parts, float rate, int slice, int slices) {
    for (const Layer layer : kLayers) {
      Matrix& weights = net.layers[layer];
      for (int row = weights.rows * slice / slices; row < weights.rows * (slice + 1) / slices; ++row) {
        const auto touches = [&](const Gradient* part) { return part->touched[layer][row] != 0; };
        if (std::ranges::none_of(parts, touches)) continue;
        alignas(64) std::array<float, kUnits> sum{};
        for (Gradient* part : parts) {
          if (std::exchange(part->touched[layer][row], 0) != 0)
            pour(part->layers[layer].row(row), sum.data(), weights.width);
        }
        adam_step(weights.row(row), means_[layer].row(row), squares_[layer].row(row), sum.data(),
                  weights.width, rate);
      }
    }
  }

 private:
  Layers means_;
  Layers squares_;
};

}  // namespace croupier::learning
