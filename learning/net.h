// The net of the `learned` agent: an actor and a critic in one. Sparse inputs feed a first layer of rectified
// units, that feeds a second, and both feed the outputs. Only the outputs of the legal options are computed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "croupier/framework/random.h"
#include "croupier/learning/kernels.h"

namespace croupier::learning {

constexpr int kFirstUnits = 128;
constexpr int kSecondUnits = 32;
constexpr int kUnits = kFirstUnits + kSecondUnits;

// One question, as the net takes it.
struct Situation {
  struct Option {
    Decision decision;
    int end = 0;  // Its outputs follow those of the option before, up to here. Their sum is its logit.
  };

  // This leaves input 0, which is always 1, and output 0, which is the critic's.
  void clear() {
    inputs.assign(1, {0, 1});
    outputs.assign(1, {});
    options.clear();
  }

  std::vector<Term> inputs;
  std::vector<Term> outputs;
  std::vector<Option> options;
};

// What the net made of a situation.
struct Activations {
  Situation situation;
  alignas(64) std::array<float, kUnits> units{};
  std::vector<float> logits;  // These two have an item for each option.
  std::vector<float> chances;
  float value = 0;  // The rewards that the critic expects from here on.

  // Draws an option by its chance, from among those that have at least `least` times the highest one.
  int draw(Random& random, float least = 0) const;
};

struct Shape {
  int inputs = 0;
  int outputs = 0;
  int rare_inputs = 0;  // Training may never meet some of the last so many inputs.
};

enum Layer : std::uint8_t { kFirst, kSecond, kOutput };
constexpr std::array kLayers{kFirst, kSecond, kOutput};

// Its rows belong to the inputs, the units of the second layer, and the outputs.
using Layers = std::array<Matrix, kLayers.size()>;
Layers zero_layers(Shape shape);

// Most rows of a gradient stay at 0, so it marks those that do not.
struct Gradient {
  explicit Gradient(Shape shape);
  void add(Layer layer, std::span<const Term> terms, const float* vector);

  Layers layers;
  std::array<std::vector<std::uint8_t>, kLayers.size()> touched;
};

struct Net {
  explicit Net(Shape shape) : layers(zero_layers(shape)) {}

  // The outputs stay at 0, so a new net chooses evenly. So do the rare inputs, which would only add noise.
  void randomize(Random& random, int rare_inputs = 0);

  // Fills in the rest of the activations from their situation.
  void forward(Activations& activations) const;

  // Adds the gradient of the sum of `for_value` times the value and each of `for_logits` times its logit.
  void add_gradient(Activations& activations, float for_value, std::span<const float> for_logits,
                    Gradient& gradient) const;

  Layers layers;
};

}  // namespace croupier::learning
