// For a game with `encode`: each of its floats is an input, and each of its actions an output.
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "croupier/engine/policy.h"
#include "croupier/learning/perception.h"

namespace croupier::learning {
namespace {

constexpr int kInputsForSteps = 2048;

// A large input would swamp the others, so beyond 4 it grows only as its root does.
float tamed(float number) {
  if (std::abs(number) <= 4) [[likely]]
    return number;
  if (!std::isfinite(number)) throw std::logic_error("`encode` gave a number that is not finite");
  return std::copysign(2 * std::sqrt(std::min(std::abs(number), 1e4F)), number);
}

class EncodedPerception final : public Perception {
 public:
  explicit EncodedPerception(Encoding encoding)
      : encoding_(std::move(encoding)), floats_(encoding_.size), places_(encoding_.size) {}

  Shape shape() const override {
    return {1 + encoding_.size + kInputsForSteps, 1 + static_cast<int>(encoding_.actions.size()),
            kInputsForSteps};
  }

  std::string layout() const override {
    std::string names;
    for (const Encoding::Feature& feature : encoding_.features)
      names += fmt::format("{} {}\n", feature.name, feature.size);
    for (const std::string& action : encoding_.actions) names += action + "\n";
    return fmt::format("encode {:016x}", detail::hash_text(names));
  }

  void perceive(const AnyView& view, const Question& question, Situation& situation) override {
    Encoder encoder(encoding_, &question, floats_, offers_);
    view.encode(encoder);
    // The processor could not predict which floats are 0, so this loop does not branch on that.
    std::size_t count = 0;
    int* places = places_.data();
    const float* floats = floats_.data();
    for (int place = 0, size = encoding_.size; place < size; ++place) {
      places[count] = place;
      count += std::bit_cast<std::uint32_t>(floats[place]) != 0 ? 1 : 0;
    }
    situation.clear();
    for (const int place : std::span(places, count))
      add_inputs(place, std::exchange(floats_[place], 0), situation);
    for (const Offer& offer : offers_) {
      situation.outputs.push_back({1 + offer.number});
      situation.options.push_back({offer.decision, static_cast<int>(situation.outputs.size())});
    }
  }

 private:
  // A fraction is most likely a scaled count, whose small steps a sum of products would hardly notice. It
  // also turns on a hashed input, of which there are four for each power of two.
  void add_inputs(int place, float number, Situation& situation) const {
    const float weight = tamed(number);
    situation.inputs.push_back({1 + place, weight});
    if (weight == static_cast<float>(static_cast<int>(weight))) return;
    const std::uint64_t step = std::bit_cast<std::uint32_t>(number) >> 21;
    const auto hashed =
        static_cast<int>(detail::scramble(step << 32 | static_cast<unsigned>(place)) % kInputsForSteps);
    situation.inputs.push_back({1 + encoding_.size + hashed, 1});
  }

  Encoding encoding_;
  std::vector<float> floats_;  // They are all 0 between calls.
  std::vector<int> places_;
  std::vector<Offer> offers_;
};

}  // namespace

std::unique_ptr<Perception> perception_of(const AnyGame& game) {
  Encoding encoding = encoding_of(game);
  if (encoding.actions.empty()) return perception_of_fields(game.seats());
  return std::make_unique<EncodedPerception>(std::move(encoding));
}

}  // namespace croupier::learning
