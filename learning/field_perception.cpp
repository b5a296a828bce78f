// For a game without `encode`: features are made from the fields of its views, and from the names of its
// actions. They are hashed to a fixed number of rows, so no view can make the net grow.
#include <cmath>
#include <ranges>

#include "croupier/learning/perception.h"
#include "croupier/learning/words.h"

namespace croupier::learning {
namespace {

constexpr Shape kHashedShape{8192, 4096};
constexpr std::size_t kMostItems = 128;  // Of a longer list, only the last ones are read.
constexpr std::size_t kMostInputs = 2048;
constexpr int kMostPositions = 6;  // Of a longer list of names, the order counts only at its two ends.

class FieldPerception final : public Perception {
 public:
  explicit FieldPerception(int seats) : seats_(seats) {}

  Shape shape() const override { return kHashedShape; }
  std::string layout() const override { return "fields 1"; }

  void perceive(const AnyView& view, const Question& question, Situation& situation) override {
    situation_ = &situation;
    viewer_ = view.seat();
    situation.clear();
    sightings_.clear();
    add_input(question.kind->name_hash);
    read(view.fields(), 0, 0);
    for (const Action action : question.legal) add_options(question, action);
  }

 private:
  // A word of the view, and where it stands.
  struct Sighting {
    Key word;
    Key place;
    std::optional<int> rank{};
  };

  void add_input(Key key, float weight = 1) {
    if (situation_->inputs.size() < kMostInputs)
      situation_->inputs.push_back({1 + static_cast<int>(key % (kHashedShape.inputs - 1)), weight});
  }
  void add_output(Key key) {
    situation_->outputs.push_back({1 + static_cast<int>(key % (kHashedShape.outputs - 1))});
  }

  // Any small number may be a seat, and then counts from the viewer too.
  std::optional<Key> as_seat(double number) const {
    if (number < 1 || number > seats_ || number != std::floor(number)) return std::nullopt;
    return joined(key_of("seat"), (static_cast<int>(number) - viewer_.number() + seats_) % seats_);
  }

  // `path` leads to this very value. `bag` is the same without positions, so it counts the items of a list.
  void read(const Value& value, Key path, Key bag) {
    if (situation_->inputs.size() >= kMostInputs) return;
    if (value.is_list()) return read_list(value.list(), path, bag);
    if (value.is_map()) return read_map(value.map(), path, bag);
    read_single(value, path);
    if (bag != path) read_single(value, bag);
  }

  void read_list(std::span<const Value> items, Key path, Key bag) {
    read_number(static_cast<double>(items.size()), joined(path, key_of("size")));
    const bool by_seat = std::ssize(items) == seats_;
    items = items.last(std::min(items.size(), kMostItems));
    for (int i = 0; i < std::ssize(items); ++i) {
      const bool is_name = std::holds_alternative<std::string>(items[i].data());
      const bool in_order = !is_name || items.size() <= kMostPositions;
      const Key place = by_seat && !is_name ? joined(path, *as_seat(i + 1)) : joined(path, key_of(i));
      read(items[i], in_order ? place : bag, bag);
      if (by_seat && is_name) read_single(items[i], joined(path, *as_seat(i + 1)));
      if (by_seat) sight_key(std::to_string(i + 1), items[i], bag);
    }
    if (!items.empty()) read_ends(items.front(), items.back(), path);
  }

  void read_map(const Value::Map& fields, Key path, Key bag) {
    const auto seat_of = [&](const Field& field) {
      const Name name(field.name);
      return name.words.size() == 1 ? as_seat(name.rank.value_or(0)) : std::nullopt;
    };
    const bool by_seat =
        std::ranges::all_of(fields, [&](const Field& field) { return seat_of(field).has_value(); });
    for (const Field& field : fields | std::views::take(kMostItems)) {
      const Key name = key_of(field.name);
      read(field.value, joined(path, by_seat ? *seat_of(field) : name), by_seat ? bag : joined(bag, name));
      sight_key(field.name, field.value, bag);
    }
    if (!by_seat) return;
    read_number(static_cast<double>(fields.size()), joined(path, key_of("size")));
    if (!fields.empty()) read_ends(fields.front().value, fields.back().value, path);
  }

  // These are the card that was led and the top of a pile, for example.
  void read_ends(const Value& first, const Value& last, Key path) {
    if (std::holds_alternative<std::string>(first.data())) read_single(first, joined(path, key_of("first")));
    if (std::holds_alternative<std::string>(last.data())) read_single(last, joined(path, key_of("last")));
  }

  // An action that names a seat or a key is told what stands there.
  void sight_key(std::string_view key, const Value& value, Key bag) {
    if (!value.is_list() && !value.is_map())
      sightings_.push_back({key_of(key), joined(bag, key_of(value.show()))});
  }

  void read_single(const Value& value, Key place) {
    if (const auto* number = std::get_if<double>(&value.data())) return read_number(*number, place);
    const std::string text = value.show();
    sightings_.push_back({key_of(text), place});
    if (const auto* number = std::get_if<std::int64_t>(&value.data()))
      return read_number(static_cast<double>(*number), place);
    const Name name(text);
    add_input(joined(place, name.whole));
    if (name.words.size() < 2) return;
    for (const Name::Word& word : name.words) {
      add_input(joined(place, word.key));
      sightings_.push_back({word.key, joined(place, key_of("word")), name.rank});
    }
  }

  // A small whole number has a feature of its own, and any other shares one with those of about its size.
  void read_number(double number, Key place) {
    if (!std::isfinite(number)) return;
    const double size = std::min(std::abs(number), 1e18);
    const bool exact = size <= 32 && size == std::floor(size);
    const int step = exact ? static_cast<int>(size) : 1000 + std::ilogb(std::max(size * size, 1e-6));
    add_input(joined(place, key_of(number < 0 ? -step : step)));
    add_input(joined(place, key_of("number")),
              static_cast<float>(std::copysign(2 * size / (size + 8), number)));
    if (const std::optional<Key> seat = as_seat(number)) add_input(joined(place, *seat));
  }

  // A wide range of amounts is offered in a few sizes, which lie closer together near its low end.
  void add_options(const Question& question, Action action) {
    constexpr std::array kSixteenths{0, 1, 2, 4, 8, 16};
    const Name name(question.action_name(action));
    const Key kind = question.kind->name_hash;
    add_input(joined(kind, name.whole));
    const std::int64_t span =
        question.takes_amount(action) ? std::int64_t{question.amounts.max} - question.amounts.min : 0;
    const bool each = span < 16;
    for (int size = 0; size < (each ? span + 1 : std::ssize(kSixteenths)); ++size) {
      const auto amount =
          static_cast<Amount>(question.amounts.min + (each ? size : span * kSixteenths[size] / 16));
      add_output(joined(kind, name.whole));
      if (span > 0) add_output(joined(kind, name.whole, key_of(each ? amount : -1 - size)));
      relate(name, kind);
      situation_->options.push_back({{action, amount}, static_cast<int>(situation_->outputs.size())});
    }
  }

  // Adds an output for each word of the action, and one for each place of the view that has that word. The
  // latter tells apart how many stand there, and whether they rank above or below the action.
  void relate(const Name& name, Key kind) {
    matches_.clear();
    const auto match = [&](Key word, Key role) {
      for (const auto& [seen, place, rank] : sightings_) {
        if (seen == word)
          matches_.push_back(
              joined(role, place, rank && name.rank ? (*rank > *name.rank) - (*rank < *name.rank) + 1 : 3));
      }
    };
    match(name.whole, kind);
    for (std::size_t i = 0; i < name.words.size(); ++i) {
      const Key role = joined(kind, key_of(i));
      if (const auto seat = as_seat(name.words[i].number.value_or(0))) add_output(joined(role, *seat));
      if (name.words.size() == 1) break;
      add_output(joined(role, name.words[i].key));
      match(name.words[i].key, role);
    }
    std::ranges::sort(matches_);
    for (auto first = matches_.begin(); first != matches_.end();) {
      const auto end = std::ranges::upper_bound(first, matches_.end(), *first);
      add_output(joined(*first, std::min<Key>(end - first, 4)));
      first = end;
    }
  }

  int seats_;
  Seat viewer_;
  Situation* situation_ = nullptr;
  std::vector<Sighting> sightings_;
  std::vector<Key> matches_;
};

}  // namespace

std::unique_ptr<Perception> perception_of_fields(int seats) {
  return std::make_unique<FieldPerception>(seats);
}

}  // namespace croupier::learning
