// The net, its features and its file.
#include <cmath>

#include <gmock/gmock.h>

#include "croupier/learning/perception.h"
#include "croupier/learning/weights_file.h"
#include "croupier/learning/words.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::learning {
namespace {

using testing::HasSubstr;

std::shared_ptr<const AnyGame> game_named(const std::string& name) {
  return test::spec_of("{game: " + name + ", agents: [random]}").variants.front().game;
}

TEST(Net, ItsGradientIsThatOfFiniteDifferences) {
  constexpr Shape kShape{6, 5};
  constexpr float kNudge = 1e-3F;
  const std::array for_logits{0.7F, -1.1F};
  Random random(1);
  Net net(kShape);
  net.randomize(random);
  for (float& cell : net.layers[kOutput].cells) cell = static_cast<float>(random.uniform() - 0.5);
  Activations activations{{.inputs = {{0, 1}, {2, -0.5F}, {5, 2}, {2, 1.5F}},
                           .outputs = {{0}, {1}, {3}, {3}, {4}},
                           .options = {{Action(0), 3}, {Action(1), 5}}}};
  const auto objective = [&] {
    net.forward(activations);
    return 0.3 * activations.value + for_logits[0] * activations.logits[0] +
           for_logits[1] * activations.logits[1];
  };
  const double middle = objective();
  Gradient gradient(kShape);
  net.add_gradient(activations, 0.3F, for_logits, gradient);

  for (const Layer layer : kLayers) {
    int steep = 0;
    for (std::size_t i = 0; i < net.layers[layer].cells.size(); ++i) {
      float& cell = net.layers[layer].cells[i];
      const float was = std::exchange(cell, cell + kNudge);
      const double rise = (objective() - middle) / kNudge;
      cell = was - kNudge;
      const double fall = (middle - objective()) / kNudge;
      cell = was;
      // The two differ where a unit turns on or off, and one of them is then the slope.
      const double slope = gradient.layers[layer].cells[i];
      ASSERT_LT(std::min(std::abs(slope - rise), std::abs(slope - fall)), 0.003) << int{layer} << " " << i;
      steep += std::abs(slope) > 0.03 ? 1 : 0;
    }
    EXPECT_GT(steep, 100) << int{layer};
  }
}

TEST(Net, ItsChancesAreTheSoftmaxOfItsLogits) {
  Net net({1, 4});
  for (const int output : {1, 2, 3}) net.layers[kOutput].row(output)[0] = static_cast<float>(output * output);
  Activations activations{{{{0, 1}}, {{0}, {1}, {2}, {3}}, {{Action(0), 2}, {Action(1), 3}, {Action(2), 4}}}};
  net.forward(activations);
  const double all = std::exp(1) + std::exp(4) + std::exp(9);
  for (const int i : {1, 2, 3}) EXPECT_NEAR(activations.chances[i - 1] / (std::exp(i * i) / all), 1, 1e-3);
}

TEST(Words, ANameSplitsIntoItsLettersAndItsNumbers) {
  EXPECT_EQ(Name("QS").rank, 12);
  EXPECT_EQ(Name("QS").words[1].key, Name("2S").words[1].key);
  EXPECT_EQ(Name("R7").words[1].key, Name("ask 7 of 2").words[1].key);
  EXPECT_EQ(Name("ask 7 of 2").rank, 2);
  EXPECT_EQ(Name("fold").words.size(), 1);
  EXPECT_EQ(Name("12345678901234567890 - a b c d e f g h").words.size(), 6);
}

class WeightsFile : public testing::Test {
 protected:
  std::string refusal(const std::string& bytes, const std::string& game = "holdem") const {
    try {
      read_weights(bytes, "w", *game_named(game));
      return "accepted";
    } catch (const InputError& error) {
      return error.what();
    }
  }
  std::string with(const std::string& old_text, const std::string& new_text) const {
    return std::string(bytes_).replace(bytes_.find(old_text), old_text.size(), new_text);
  }

  std::shared_ptr<const AnyGame> game_ = game_named("holdem");
  Trained trained_ = [this] {
    Trained trained{Net(perception_of(*game_)->shape()), {{0, -1.5, 0.25}, {1000, 2, 0.5}}};
    Random random(1);
    trained.net.randomize(random);
    return trained;
  }();
  std::string bytes_ = write_weights(trained_, *game_);
};

TEST_F(WeightsFile, ReadsBackAsItWas) {
  EXPECT_TRUE(write_weights(read_weights(bytes_, "w", *game_), *game_) == bytes_);
}

TEST_F(WeightsFile, IsRefusedWithTheCause) {
  for (const std::size_t size : {std::size_t{0}, std::size_t{7}, std::size_t{100}, bytes_.size() - 1})
    EXPECT_THAT(refusal(bytes_.substr(0, size)),
                HasSubstr("w: these weights cannot be used: the file is cut off"));
  EXPECT_THAT(refusal(bytes_, "uno"), HasSubstr("trained for \"holdem\", and this is uno"));
  EXPECT_THAT(refusal(with("[32,128]", "[64,128]")), HasSubstr("second has the shape \"[64, 128]\""));
  EXPECT_THAT(refusal(with("F32", "F16")), HasSubstr("does not hold F32"));
  EXPECT_THAT(refusal(with("encode ", "encodeX")), HasSubstr("another `encode`"));
  EXPECT_THAT(refusal(with("\"data_offsets\":[0,", "\"data_offsets\":[4,")), HasSubstr("offsets"));
  EXPECT_THAT(refusal(std::string(8, '\x7F') + bytes_.substr(8)), HasSubstr("claims a header of"));
  for (const float wrong : {NAN, INFINITY, 1e30F}) {
    trained_.net.layers[kOutput].cells.back() = wrong;
    EXPECT_THAT(refusal(write_weights(trained_, *game_)),
                HasSubstr("output holds a NaN, or a number beyond"));
  }
}

}  // namespace
}  // namespace croupier::learning
