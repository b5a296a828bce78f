#include "croupier/learning/net.h"

#include <algorithm>
#include <numeric>

namespace croupier::learning {
namespace {

// Close to e^x for x up to 0. The C library's last bit may depend on the processor, and this one's does not.
float exponential(float x) {
  const float small = std::max(x, -32.0F) / 64;
  float power = 1 + small * (1 + small * (0.5F + small * (1.0F / 6 + small * (1.0F / 24))));
  for (int squarings = 0; squarings < 6; ++squarings) power *= power;
  return power;
}

void set_chances(Activations& activations) {
  const float highest = std::ranges::max(activations.logits);
  activations.chances.clear();
  for (const float logit : activations.logits) activations.chances.push_back(exponential(logit - highest));
  const float share = 1 / std::accumulate(activations.chances.begin(), activations.chances.end(), 0.0F);
  for (float& chance : activations.chances) chance *= share;
}

}  // namespace

int Activations::draw(Random& random, float least) const {
  const float floor = least * std::ranges::max(chances);
  return random.weighted(static_cast<int>(chances.size()),
                         [&](int i) { return chances[i] >= floor ? chances[i] : 0; });
}

Layers zero_layers(Shape shape) {
  return {{{shape.inputs, kFirstUnits}, {kSecondUnits, kFirstUnits}, {shape.outputs, kUnits}}};
}

Gradient::Gradient(Shape shape) : layers(zero_layers(shape)) {
  for (const Layer layer : kLayers) touched[layer].resize(layers[layer].rows);
}

void Gradient::add(Layer layer, std::span<const Term> terms, const float* vector) {
  add_to_rows(layers[layer], terms, vector);
  std::uint8_t* marks = touched[layer].data();
  for (const Term& term : terms) marks[term.row] = 1;
}

void Net::randomize(Random& random, int rare_inputs) {
  constexpr double kWidest = 0.15;
  for (const Layer layer : {kFirst, kSecond}) {
    for (float& cell : layers[layer].cells) cell = static_cast<float>(kWidest * (2 * random.uniform() - 1));
  }
  Matrix& first = layers[kFirst];
  std::fill(first.row(first.rows - rare_inputs), first.row(first.rows), 0.0F);
}

void Net::forward(Activations& activations) const {
  auto& [situation, units, logits, chances, value] = activations;
  units = {};
  add_rows(layers[kFirst], situation.inputs, units.data());
  gate(units.data(), units.data(), kFirstUnits);
  units[0] = 1;  // Its weights are the biases of the later layers.

  std::array<Term, kSecondUnits> second;
  for (int unit = 0; unit < kSecondUnits; ++unit) second[unit].row = unit;
  dot_rows(layers[kSecond], second, units.data());
  for (const auto& [unit, sum] : second) units[kFirstUnits + unit] = sum;
  gate(&units[kFirstUnits], &units[kFirstUnits], kSecondUnits);

  dot_rows(layers[kOutput], situation.outputs, units.data());
  value = situation.outputs[0].weight;
  logits.clear();
  int output = 1;
  for (const Situation::Option& option : situation.options) {
    float logit = 0;
    for (; output < option.end; ++output) logit += situation.outputs[output].weight;
    logits.push_back(logit);
  }
  set_chances(activations);
}

void Net::add_gradient(Activations& activations, float for_value, std::span<const float> for_logits,
                       Gradient& gradient) const {
  auto& [inputs, outputs, options] = activations.situation;
  const float* units = activations.units.data();
  outputs[0].weight = for_value;
  for (int output = 1, option = 0; output < std::ssize(outputs); ++output) {
    option += output == options[option].end ? 1 : 0;
    outputs[output].weight = for_logits[option];
  }
  alignas(64) std::array<float, kUnits> slopes{};
  add_rows(layers[kOutput], outputs, slopes.data());
  gradient.add(kOutput, outputs, units);

  std::array<Term, kSecondUnits> second;
  std::size_t active = 0;
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    second[active] = {unit, slopes[kFirstUnits + unit]};
    active += units[kFirstUnits + unit] > 0 ? 1 : 0;
  }
  add_rows(layers[kSecond], std::span(second).first(active), slopes.data());
  gradient.add(kSecond, std::span(second).first(active), units);

  gate(slopes.data(), units, kFirstUnits);
  slopes[0] = 0;
  gradient.add(kFirst, inputs, slopes.data());
}

}  // namespace croupier::learning
