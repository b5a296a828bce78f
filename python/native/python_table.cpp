#include <algorithm>

#include <fmt/format.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "croupier/framework/encoder.h"
#include "croupier/python/native/python_game.h"

namespace croupier::python {
namespace {

class PythonTable final : public ScriptedTable {
 public:
  PythonTable(const AnyGame& game, const GameClass& type, Held setup)
      : ScriptedTable(game, type.kinds), type_(&type), setup_(std::move(setup)) {
    make_play();
  }

  PythonTable(const PythonTable& other) : ScriptedTable(other), type_(other.type_), setup_(other.setup_) {
    make_play();
    with_python([&] { play_->attr("copy_from")(*other.play_); });
    dealer_->now = now();
  }

  // Python may keep the streams for longer than their tape lives.
  ~PythonTable() override { dealer_->deck = dealer_->chance = Random(); }

  std::unique_ptr<AnyTable> clone() const override { return std::make_unique<PythonTable>(*this); }

  std::unique_ptr<AnyTable> imagine(Seat seat, Random& random) const override {
    if (!type_->has("imagine")) return nullptr;
    auto imagined = std::make_unique<PythonTable>(game(), *type_, setup_);
    imagined->set_stop(stop());
    imagined->start_imagined(
        random, [&] { imagined->handle([&] { imagined->play_->attr("imagine")(*play_, seat.number()); }); });
    return imagined;
  }

  Value view(Seat seat) const override {
    return type_->has_view ? shown("view", seat.number()) : Value::Map{};
  }
  nb::object own_view(Seat seat) const { return type_->has_view ? (*view_)(seat.number()) : nb::dict(); }
  Value cards() const override { return type_->has("cards") ? shown("cards") : Value(); }
  Value hidden() const override { return type_->has("hidden") ? shown("hidden") : Value(); }
  std::optional<int> cards_held(Seat seat) const override { return integer("cards_held", seat); }
  std::optional<std::int64_t> place_key(Seat seat) const override { return integer("place_key", seat); }
  SeatSet leaders(SeatSet among) const override {
    return highest(among, [this](Seat seat) { return integer("standing", seat).value_or(0); });
  }

  void encode(Seat seat, Encoder& encoder) const override {
    if (!type_->has("encode")) return;
    using Features = std::vector<std::tuple<std::string, std::string, std::vector<float>, double, double>>;
    using Offers = std::vector<std::tuple<std::string, std::string, Amount>>;
    const auto [features, offers] = with_python(
        [&] { return nb::cast<std::tuple<Features, Offers>>(play_->attr("encode")(seat.number())); });
    encoder.begin(seat, seats(), type_->seats.max);
    for (const auto& [name, help, values, low, high] : features) {
      const Encoder::Numbers numbers =
          encoder.add_list(name, static_cast<int>(values.size()), help, {low, high});
      for (int i = 0; i < std::ssize(values); ++i) numbers[i] = values[i];
    }
    for (const GameClass::SharedAction& action : type_->actions)
      offer(encoder, action.name, action, kLeastAmount);
    for (const auto& [name, action, amount] : offers) {
      const auto shared = std::ranges::find(type_->actions, action, &GameClass::SharedAction::name);
      if (shared == type_->actions.end())
        throw std::logic_error(
            fmt::format("`encode` offers {}, which is not one of the game's actions", action));
      offer(encoder, name, *shared, amount);
    }
    for (int kind = 0; kind < kinds().size(); ++kind) encoder.add_asked(kinds()[kind]);
    encoder.end();
  }

 private:
  void on_deal() override {
    handle([&] { (*start_)(); });
  }
  void on_answer_start(int kind, const AnswerWithAmount& answer, Duration delay) override {
    if (!type_->with_on_start[kind]) return;
    handle([&] {
      play_->attr("on_answer_start")(kind, answer.seat.number(), answer.action.index(), answer.amount,
                                     delay.count());
    });
  }
  void on_answer(int kind, const AnswerWithAmount& answer) override {
    handle([&] { (*on_answer_)(kind, answer.seat.number(), answer.action.index(), answer.amount); });
  }
  void on_timer(Timer timer) override {
    handle([&] { play_->attr("on_timer")(timer.id); });
  }

  std::int64_t score(Seat seat) const override {
    // Within a handler, an exception must pass through that handler as it is.
    const auto ask = [&] { return nb::cast<std::int64_t>((*score_)(seat.number())); };
    return dealer_->table != nullptr ? ask() : with_python(ask);
  }
  SeatSet still_in() const override {
    const auto ask = [&] { return SeatSet::from_bits(nb::cast<std::uint64_t>(play_->attr("still_in")())); };
    return dealer_->table != nullptr ? ask() : with_python(ask);
  }

  void fail_as_stuck() const override {
    with_python([&] { play_->attr("fail_as_stuck")(); });
  }
  void fail_as_endless() const override {
    with_python([&] { play_->attr("fail_as_endless")(kMostEvents); });
  }

  void make_play() {
    with_python([&] {
      const nb::object dealer = nb::cast(Dealer{});
      dealer_ = nb::cast<Dealer*>(dealer);
      play_ = hold(setup_->attr("play")(dealer));
      start_ = hold(play_->attr("start"));
      on_answer_ = hold(play_->attr("on_answer"));
      score_ = hold(play_->attr("score"));
      view_ = hold(play_->attr("view"));
      owned_dealer_ = hold(dealer);
    });
  }

  // Lends the table to the game's code for the length of one handler.
  template <class Call>
  void handle(Call handler) {
    with_python([&] {
      const std::unique_ptr<Dealer, void (*)(Dealer*)> lent(dealer_,
                                                            [](Dealer* dealer) { dealer->table = nullptr; });
      *dealer_ = {this, tracing(), now(), deck(), chance()};
      handler();
      deck() = dealer_->deck;
      chance() = dealer_->chance;
    });
  }

  template <class... Arguments>
  Value shown(const char* member, Arguments... arguments) const {
    return with_python(
        [&] { return std::move(nb::cast<Value&>(play_->attr("shown")(member, arguments...))); });
  }

  std::optional<int> integer(const char* member, Seat seat) const {
    if (!type_->has(member)) return std::nullopt;
    return with_python([&] { return nb::cast<int>(play_->attr("integer")(member, seat.number())); });
  }

  static void offer(Encoder& encoder, std::string_view name, const GameClass::SharedAction& action,
                    Amount amount) {
    const Question* question = encoder.question();
    const std::optional<Action> own = question ? action.in_kind[question->kind->event_index] : std::nullopt;
    encoder.offer_if(own.has_value(), name, own.value_or(kPass), amount);
  }

  const GameClass* type_;
  Held setup_;
  Held play_;
  Held start_;  // These four are methods of `play_`, which are called too often to be looked up each time.
  Held on_answer_;
  Held score_;
  Held view_;
  Held owned_dealer_;
  Dealer* dealer_ = nullptr;
};

}  // namespace

nb::object view_in_python(const AnyView& view) {
  const auto* table = dynamic_cast<const PythonTable*>(&view.table());
  return table != nullptr ? table->own_view(view.seat()) : nb::object();
}

std::unique_ptr<AnyTable> make_python_table(const AnyGame& game, const GameClass& type, const Held& setup) {
  return std::make_unique<PythonTable>(game, type, setup);
}

}  // namespace croupier::python
