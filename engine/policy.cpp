#include "croupier/engine/policy.h"

#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace croupier {
namespace {

Encoding name_features(const AnyView& view, FeatureRange scores = kUnbounded) {
  Encoding encoding;
  Encoder encoder(encoding, scores);
  view.encode(encoder);
  return encoding;
}

}  // namespace

Encoding encoding_of(const AnyGame& game) {
  const std::unique_ptr<AnyTable> table = game.make_table();
  table->start(DealKey(0, 0, 0));
  const Score& score = game.info().score;
  return name_features(AnyView(*table, Seat(0)),
                       {score.in_units(score.range.min), score.in_units(score.range.max)});
}

Observations::Observations(const Encoding& encoded_as, int most_rows)
    : encoding(&encoded_as),
      rows(most_rows),
      features(std::make_unique_for_overwrite<float[]>(static_cast<std::size_t>(rows) * encoding->size)),
      masks(std::make_unique_for_overwrite<bool[]>(rows * encoding->actions.size())) {}

void PolicyAgent::encode(const AnyView& view, const Question* question, Observations& into, int row) {
  encoding_ = into.encoding;
  const std::size_t size = encoding_->size;
  const std::span features(&into.features[row * size], size);
  const std::span mask(&into.masks[row * encoding_->actions.size()], encoding_->actions.size());
  std::ranges::fill(features, 0.0F);
  std::ranges::fill(mask, false);
  Encoder encoder(*encoding_, question, features, offers_);
  view.encode(encoder);
  for (const Offer& offer : offers_) mask[offer.number] = true;
}

Decision PolicyAgent::decide(const AnyView& view, const Question& question, Random& random) {
  if (question.is_forced()) return question.legal.front();
  if (choices_ != nullptr) return follow(*std::exchange(choices_, nullptr), row_, random);
  view.throw_if_stopped();
  if (!own_encoding_) own_encoding_ = std::make_unique<Encoding>(name_features(view));
  Observations alone(*own_encoding_, 1);
  encode(view, &question, alone, 0);
  return follow(policy_->choose(std::move(alone)), 0, random);
}

Decision PolicyAgent::follow(const Choices& choices, int row, Random& random) const {
  if (choices.chances.empty()) return take(choices.actions[row]);
  const std::size_t size = encoding_->actions.size();
  return draw(std::span(choices.chances).subspan(row * size, size), random);
}

Decision PolicyAgent::take(std::int64_t action) const {
  if (const auto offer = std::ranges::find(offers_, action, &Offer::number); offer != offers_.end())
    return offer->decision;
  const std::vector<std::string>& names = encoding_->actions;
  if (action < 0 || action >= std::ssize(names)) {
    throw std::invalid_argument(
        fmt::format("the policy chose action {}, but the actions are 0 to {}", action, names.size() - 1));
  }
  const std::string choice = fmt::format("action {} ({}), which its mask rules out", action, names[action]);
  if (!policy_) throw Forfeit("illegal", "it chose " + choice, Forfeit::Then::kGameEnds);
  throw std::invalid_argument("the policy chose " + choice);
}

Decision PolicyAgent::draw(std::span<const double> chances, Random& random) const {
  for (const double chance : chances) {
    if (!std::isfinite(chance) || chance < 0)
      throw std::invalid_argument(
          fmt::format("the policy gave a chance of {}; each must be finite, and at least 0", chance));
  }
  const auto chance_of = [&](const Offer& offer) { return chances[offer.number]; };
  if (std::ranges::none_of(offers_, chance_of))
    throw std::invalid_argument("the policy gave every legal action a chance of 0");
  return offers_[random.weighted(static_cast<int>(offers_.size()),
                                 [&](int i) { return chance_of(offers_[i]); })]
      .decision;
}

}  // namespace croupier
