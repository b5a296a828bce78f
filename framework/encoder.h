// A seat's view as a fixed number of floats, and its choices as a fixed list of actions. This is the form in
// which learning agents see a game.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/question.h"

namespace croupier {

// The least and the greatest value of a feature's numbers.
using FeatureRange = Range<double>;
constexpr FeatureRange kZeroToOne{0, 1};
constexpr FeatureRange kUnbounded{-std::numeric_limits<double>::infinity(),
                                  std::numeric_limits<double>::infinity()};

// What the numbers mean.
struct Encoding {
  struct Feature {
    std::string name;
    int size = 0;
    std::string help;
    FeatureRange bounds = kUnbounded;
  };

  std::vector<Feature> features;
  std::vector<std::string> actions;  // The first is always "pass".
  int size = 0;                      // The number of floats in all features together.
};

// One of an encoding's actions that is legal now, and what it stands for.
struct Offer {
  Offer(int own_number, Action action, Amount amount = kLeastAmount)
      : number(own_number), decision(action, amount) {}

  int number;
  Decision decision;
};

// A view that has the member `void encode(Encoder&) const` describes itself to this class. It must add the
// same features and offer the same actions, in the same order, in every position and under any rules.
// Features should be small numbers, and should count the other seats from the viewing one. Their
// `bounds` may depend on the rules, but not on the position.
class Encoder {
 public:
  // The floats of one feature. They start at 0.
  class Numbers {
   public:
    explicit Numbers(std::span<float> floats) : floats_(floats) {}
    float& operator[](int index) const {
      detail::expect(detail::is_below(index, static_cast<int>(floats_.size())),
                     "`encode` wrote outside a feature");
      return floats_[index];
    }

   private:
    std::span<float> floats_;
  };

  // ---- Features ----

  // The result is valid until the next feature is added.
  Numbers add_list(std::string_view name, int size, std::string_view help, FeatureRange bounds = kUnbounded) {
    if (named_ != nullptr) [[unlikely]]
      name_feature(name, size, help, bounds);
    detail::expect(detail::is_below(size, static_cast<int>(free_.size()) + 1), kChanged);
    const std::span<float> floats = free_.first(size);
    free_ = free_.subspan(size);
    return Numbers(floats);
  }

  void add(std::string_view name, double value, std::string_view help, FeatureRange bounds = kUnbounded) {
    add_list(name, 1, help, bounds)[0] = static_cast<float>(value);
  }

  // A 1 at `index`. An index outside the feature leaves all of it at 0.
  void add_one_of(std::string_view name, int size, int index, std::string_view help) {
    const Numbers numbers = add_list(name, size, help, kZeroToOne);
    if (detail::is_below(index, size)) numbers[index] = 1;
  }

  // A 1 for each of these cards of the standard deck, at its `index()`.
  template <class Cards>
  void add_cards(std::string_view name, const Cards& cards, std::string_view help) {
    const Numbers numbers = add_list(name, kDeckSize, help, kZeroToOne);
    for (const Card card : cards) numbers[card.index()] = 1;
  }

  // `value_of(seat)` for the viewing seat, and then for the others in order. The places of seats that the
  // game allows but this table lacks stay at 0.
  template <class ValueOf>
  void add_by_seat(std::string_view name, ValueOf value_of, std::string_view help,
                   FeatureRange bounds = kUnbounded) {
    const Numbers numbers =
        add_list(name, most_seats_, help, {std::min(bounds.min, 0.0), std::max(bounds.max, 0.0)});
    Seat seat = seat_;
    for (int steps = 0; steps < seats_.size(); ++steps, seat = seats_.after(seat))
      numbers[steps] = static_cast<float>(value_of(seat));
  }

  // The bounds of a feature that is a score over `unit`.
  FeatureRange score_bounds(double unit) const { return {scores_.min / unit, scores_.max / unit}; }

  // ---- Actions ----

  // Offers the actions from 0 up to, but not including, `count`, under their own names. They answer a
  // question of any of those kinds.
  template <std::derived_from<Answer> Kind, std::derived_from<Answer>... Kinds>
  void offer_first(int count) {
    for (int i = 0; named_ != nullptr && i < count; ++i)
      named_->actions.push_back(Kind::action_name(Action(i)));
    if ((is_asked<Kind>() || ... || is_asked<Kinds>())) {
      for (const Action action : question_->legal& ActionSet::first(count))
        offers_->emplace_back(actions_ + action.index(), action);
    }
    actions_ += count;
  }

  // Offers one action under a name of its own. An amount is brought within the question's range.
  template <std::derived_from<Answer> Kind>
  void offer(std::string_view name, Action action, Amount amount = kLeastAmount) {
    offer_if(is_asked<Kind>(), name, action, amount);
  }

  // ---- For the engine only; not part of the stable API ----

  // This encoder writes into `floats`, which must be all 0. Without a question, it offers only to pass.
  Encoder(const Encoding& encoding, const Question* question, std::span<float> floats,
          std::vector<Offer>& offers)
      : encoding_(&encoding), question_(question), free_(floats), offers_(&offers) {}

  // This one only notes the names and the bounds. `scores` is the range of the game's score.
  Encoder(Encoding& named, FeatureRange scores) : encoding_(&named), named_(&named), scores_(scores) {}

  const Question* question() const { return question_; }

  // `answers` says whether the action is one of the question's kind.
  void offer_if(bool answers, std::string_view name, Action action, Amount amount) {
    if (named_ != nullptr) [[unlikely]]
      named_->actions.emplace_back(name);
    if (answers && question_->legal.contains(action)) {
      const auto [least, most] = question_->amounts;
      offers_->emplace_back(actions_, action, std::max(least, std::min(amount, most)));
    }
    ++actions_;
  }

  void begin(Seat seat, SeatSet seats, int most_seats);
  void add_asked(const QuestionKind& kind) {
    if (named_ != nullptr) [[unlikely]]
      return name_asked(kind);
    add({}, static_cast<int>(question_ != nullptr && question_->kind->event_index == kind.event_index), {});
  }
  void end() const;

 private:
  static constexpr const char* kChanged =
      "`encode` must add the same features and offer the same actions in every position";

  template <class Kind>
  bool is_asked() const {
    return question_ != nullptr && question_->is<Kind>();
  }
  void name_asked(const QuestionKind& kind);
  void name_feature(std::string_view name, int size, std::string_view help, FeatureRange bounds);

  const Encoding* encoding_;
  const Question* question_ = nullptr;
  std::span<float> free_;
  std::vector<Offer>* offers_ = nullptr;
  int actions_ = 0;

  Seat seat_;
  SeatSet seats_;
  int most_seats_ = 0;

  Encoding* named_ = nullptr;
  FeatureRange scores_ = kUnbounded;
  std::vector<float> scratch_;  // What the features are written to while they are only being named.
};

}  // namespace croupier
