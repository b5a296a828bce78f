#include "croupier/tournaments/run/packing.h"

#include <tuple>
#include <utility>

#include <nlohmann/json.hpp>

#include "croupier/tournaments/run/checkpoint.h"

// Values are stored by column, so that a field's name appears once however many matches there are. A column
// holds all the values of one field:
//
//   of numbers or texts   a list with one item for each value
//   of structs            a map with a column for each of their fields
//   of lists              a map of "sizes", and of "items", which is the column of all their items together
namespace croupier {
namespace packing {
namespace {

using Json = nlohmann::json;
using std::pair;
using std::tuple;

// The names that are stored. Never change one.
auto fields(const Sums*) { return tuple{pair{"sum", &Sums::sum}, pair{"squares", &Sums::squares}}; }
auto fields(const Folds*) { return std::make_tuple(pair{"sums", &Folds::sums}); }
auto fields(const Folds::Fold*) {
  return tuple{pair{"total", &Folds::Fold::total}, pair{"weight", &Folds::Fold::weight}};
}
auto fields(const Histogram::Entry*) {
  return tuple{pair{"value", &Histogram::Entry::value}, pair{"count", &Histogram::Entry::count}};
}
auto fields(const SideTally*) {
  using T = SideTally;
  return tuple{pair{"wins", &T::wins}, pair{"score", &T::score}, pair{"forfeits", &T::forfeits},
               pair{"folds", &T::folds}, pair{"place", &T::place}};
}
auto fields(const PairTally*) {
  using T = PairTally;
  return tuple{pair{"wins_product", &T::wins_product}, pair{"score_product", &T::score_product},
               pair{"first_ahead", &T::first_ahead}, pair{"second_ahead", &T::second_ahead},
               pair{"place_product", &T::place_product}};
}
auto fields(const LookTally*) {
  using T = LookTally;
  return tuple{pair{"deals", &T::deals}, pair{"measures", &T::measures}};
}
auto fields(const MatchTally*) {
  using T = MatchTally;
  return tuple{pair{"deals", &T::deals},      pair{"unfinished", &T::unfinished}, pair{"sides", &T::sides},
               pair{"pairs", &T::pairs},      pair{"seats", &T::seats},           pair{"looks", &T::looks},
               pair{"occurred", &T::occurred}};
}
auto fields(const GameId*) {
  using T = GameId;
  return tuple{pair{"variant", &T::variant}, pair{"match", &T::match}, pair{"game", &T::game}};
}
auto fields(const MetricTally::Extreme*) {
  using T = MetricTally::Extreme;
  return tuple{pair{"value", &T::value}, pair{"game", &T::game}};
}
auto fields(const MetricTally*) {
  using T = MetricTally;
  return tuple{pair{"deals", &T::deals},     pair{"total", &T::total},         pair{"weight", &T::weight},
               pair{"product", &T::product}, pair{"histogram", &T::histogram}, pair{"min", &T::min},
               pair{"max", &T::max},         pair{"folds", &T::folds}};
}
auto fields(const ForfeitTally*) {
  using T = ForfeitTally;
  return tuple{pair{"entrant", &T::entrant}, pair{"cause", &T::cause},   pair{"count", &T::count},
               pair{"first", &T::first},     pair{"detail", &T::detail}, pair{"bot_moves", &T::bot_moves}};
}
auto fields(const VariantTally*) {
  using T = VariantTally;
  return tuple{pair{"matches", &T::matches}, pair{"ended", &T::ended}, pair{"metrics", &T::metrics},
               pair{"forfeits", &T::forfeits}};
}
auto fields(const Batch*) {
  using T = Batch;
  return tuple{pair{"ticket", &T::ticket},        pair{"variant", &T::variant},
               pair{"match", &T::match},          pair{"first_deal", &T::first_deal},
               pair{"deals", &T::deals},          pair{"keep_looks", &T::keep_looks},
               pair{"keep_folds", &T::keep_folds}};
}
auto fields(const BatchTally*) {
  using T = BatchTally;
  return tuple{pair{"batch", &T::batch},
               pair{"match", &T::match},
               pair{"metrics", &T::metrics},
               pair{"forfeits", &T::forfeits},
               pair{"game_rows", &T::game_rows},
               pair{"decision_lines", &T::decision_lines},
               pair{"work", &T::work}};
}
auto fields(const RecordFiles::Sizes*) {
  using T = RecordFiles::Sizes;
  return tuple{pair{"games", &T::games}, pair{"decisions", &T::decisions}};
}
auto fields(const Checkpoint::Disqualified*) {
  using T = Checkpoint::Disqualified;
  return tuple{pair{"entrant", &T::entrant}, pair{"cause", &T::cause}};
}
auto fields(const Checkpoint*) {
  using T = Checkpoint;
  return tuple{pair{"finished", &T::finished},         pair{"tournament", &T::tournament},
               pair{"signature", &T::signature},       pair{"disqualified", &T::disqualified},
               pair{"record_sizes", &T::record_sizes}, pair{"ledger", &T::ledger}};
}

template <class T>
concept Struct = requires(const T* type) { fields(type); };

template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

using Entries = std::vector<Histogram::Entry>;

void require(bool holds) {
  if (!holds) throw DamagedData();
}

// A number that needs more than 64 bits is a list of three words, the highest first. Text is stored as bytes,
// since a bot's words need not be valid UTF-8.
template <class T>
Json write_item(const T& value) {
  if constexpr (std::same_as<T, std::string>) {
    return Json::binary({value.begin(), value.end()});
  } else if constexpr (std::same_as<T, Spool>) {
    std::string text;
    value.read([&](std::string_view piece) { text += piece; });
    return write_item(text);
  } else if constexpr (std::same_as<T, std::chrono::nanoseconds>) {
    return value.count();
  } else if constexpr (std::same_as<T, Wider>) {
    const auto low = static_cast<std::int64_t>(value.low);
    if (value == Wide{low}) return low;
    return {value.high, static_cast<std::uint64_t>(value.low >> 64), static_cast<std::uint64_t>(value.low)};
  } else {
    return write_item(Wider(static_cast<Wide>(value)));
  }
}

template <class T>
T read_item(const Json& item) {
  if constexpr (std::same_as<T, std::string>) {
    return {item.get_binary().begin(), item.get_binary().end()};
  } else if constexpr (std::same_as<T, Spool>) {
    Spool text;
    text.append(read_item<std::string>(item));
    return text;
  } else if constexpr (std::same_as<T, std::chrono::nanoseconds>) {
    return T(read_item<std::int64_t>(item));
  } else if constexpr (std::same_as<T, Wider>) {
    if (item.is_number_integer()) return Wide{item.get<std::int64_t>()};
    require(item.is_array() && std::all_of(item.begin(), item.end(), std::mem_fn(&Json::is_number_integer)));
    Wider number;
    number.high = item.at(0).get<std::int64_t>();
    number.low = __uint128_t{item.at(1).get<std::uint64_t>()} << 64 | item.at(2).get<std::uint64_t>();
    return number;
  } else {
    const auto number = read_item<Wider>(item);
    const auto value = static_cast<T>(static_cast<Wide>(number.low));
    require(number == static_cast<Wide>(value));
    return value;
  }
}

// The address of `part` in each of the values.
template <class T, class Part>
auto parts_of(const std::vector<T*>& values, Part part) {
  std::vector<decltype(&(values.front()->*part))> parts;
  parts.reserve(values.size());
  for (T* value : values) parts.push_back(&(value->*part));
  return parts;
}

template <class Range>
void add_addresses(Range& range, std::vector<decltype(range.data())>& addresses) {
  for (auto& item : range) addresses.push_back(&item);
}

template <class T>
Json write_column(const std::vector<const T*>& values) {
  Json column;
  if constexpr (Struct<T>) {
    std::apply(
        [&](auto... field) { ((column[field.first] = write_column(parts_of(values, field.second))), ...); },
        fields(static_cast<const T*>(nullptr)));
  } else if constexpr (List<T>) {
    std::vector<const typename T::value_type*> items;
    Json& sizes = column["sizes"] = Json::array();
    for (const T* list : values) {
      sizes.push_back(list->size());
      add_addresses(*list, items);
    }
    if (!items.empty()) column["items"] = write_column(items);
  } else if constexpr (std::same_as<T, Histogram>) {
    std::vector<Entries> lists;
    lists.reserve(values.size());
    for (const Histogram* histogram : values) lists.push_back(histogram->entries());
    std::vector<const Entries*> addresses;
    add_addresses(std::as_const(lists), addresses);
    column = write_column(addresses);
  } else {
    column = Json::array();
    for (const T* value : values) column.push_back(write_item(*value));
  }
  return column;
}

// `most_items` keeps a damaged size from using up the memory.
template <class T>
void read_column(const Json& column, const std::vector<T*>& values, std::size_t most_items) {
  if constexpr (Struct<T>) {
    const auto read_field = [&](const char* name, auto member) {
      if (column.contains(name)) read_column(column[name], parts_of(values, member), most_items);
    };
    std::apply([&](auto... field) { (read_field(field.first, field.second), ...); },
               fields(static_cast<const T*>(nullptr)));
  } else if constexpr (List<T>) {
    std::vector<typename T::value_type*> items;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto size = read_item<std::size_t>(column.at("sizes").at(i));
      require(size <= most_items - items.size());
      values[i]->resize(size);
      add_addresses(*values[i], items);
    }
    if (!items.empty()) read_column(column.at("items"), items, most_items);
  } else if constexpr (std::same_as<T, Histogram>) {
    std::vector<Entries> lists(values.size());
    std::vector<Entries*> addresses;
    add_addresses(lists, addresses);
    read_column(column, addresses, most_items);
    for (std::size_t i = 0; i < values.size(); ++i) require(values[i]->restore(lists[i]));
  } else {
    require(column.size() == values.size());
    for (std::size_t i = 0; i < values.size(); ++i) *values[i] = read_item<T>(column.at(i));
  }
}

// The library's reader recurses and reserves memory as the bytes tell it to, so they are looked over first.
class Bounds final : public nlohmann::json_sax<Json> {
 public:
  explicit Bounds(std::size_t most_items) : items_left_(most_items) {}

  bool start_object(std::size_t size) override { return open(size); }
  bool start_array(std::size_t size) override { return open(size); }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }

  bool null() override { return true; }
  bool boolean(bool /*flag*/) override { return true; }
  bool number_integer(std::int64_t /*number*/) override { return true; }
  bool number_unsigned(std::uint64_t /*number*/) override { return true; }
  bool number_float(double /*number*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*bytes*/) override { return true; }
  bool key(std::string& /*name*/) override { return true; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  static constexpr int kMostDepth = 64;

  bool open(std::size_t size) {
    return size <= std::exchange(items_left_, items_left_ - size) && ++depth_ <= kMostDepth;
  }

  std::size_t items_left_;
  int depth_ = 0;
};

}  // namespace
}  // namespace packing

template <class T>
std::string pack(const T& value) {
  std::string bytes;
  packing::Json::to_msgpack(packing::write_column<T>({&value}), bytes);
  return bytes;
}

template <class T>
T unpack(std::string_view bytes) {
  using packing::Json;
  try {
    packing::Bounds bounds(bytes.size());
    packing::require(Json::sax_parse(bytes, &bounds, Json::input_format_t::msgpack));
    T value;
    packing::read_column<T>(Json::from_msgpack(bytes), {&value}, bytes.size());
    return value;
  } catch (const Json::exception&) {
    throw DamagedData();
  }
}

template std::string pack(const Checkpoint&);
template Checkpoint unpack(std::string_view);
template std::string pack(const Batch&);
template Batch unpack(std::string_view);
template std::string pack(const BatchTally&);
template BatchTally unpack(std::string_view);
template std::string pack(const Texts&);
template Texts unpack(std::string_view);

}  // namespace croupier
