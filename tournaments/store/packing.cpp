#include "croupier/tournaments/store/packing.h"

#include <span>
#include <utility>

#include <msgpack/pack.hpp>
#include <msgpack/unpack.hpp>

#include "croupier/tournaments/store/checkpoint.h"

// Values are stored by column, so that a field's name appears once however many matches there are. A column
// holds all the values of one field:
//
//   of numbers or texts   a list with one item for each value
//   of structs            a map with a column for each of their fields
//   of lists              a map of "sizes", and of "items", which is the column of all their items together
namespace croupier {
namespace packing {
namespace {

using std::pair;
using std::tuple;

// A field is a pointer to a member, or else a function. These give one for each item of a `PerMeasure`.
template <class T, class Array>
auto each_measure(Array T::* array, const char* MeasureInfo::* name) {
  const auto field = [=](const MeasureInfo& info) {
    return pair{info.*name,
                [array, measure = info.measure](auto& value) -> auto& { return (value.*array)[measure]; }};
  };
  return std::apply([&](const auto&... info) { return tuple{field(info)...}; }, kMeasures);
}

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
  return std::tuple_cat(each_measure(&T::sums, &MeasureInfo::sums),
                        tuple{pair{"forfeits", &T::forfeits}, pair{"folds", &T::folds}});
}
auto fields(const PairTally*) {
  using T = PairTally;
  return std::tuple_cat(each_measure(&T::products, &MeasureInfo::products),
                        tuple{pair{"first_ahead", &T::first_ahead}, pair{"second_ahead", &T::second_ahead}});
}
auto fields(const SeatTally*) {
  return tuple{pair{"scores", &SeatTally::scores}, pair{"edges", &SeatTally::edges}};
}
auto fields(const SplitRowTally*) {
  using T = SplitRowTally;
  return tuple{pair{"value", &T::value}, pair{"deals", &T::deals}, pair{"folds", &T::folds},
               pair{"first", &T::first}};
}
auto fields(const SplitTally*) {
  using T = SplitTally;
  return tuple{pair{"rows", &T::rows}, pair{"pooled", &T::pooled}, pair{"all", &T::all}};
}
auto fields(const LookTally*) {
  using T = LookTally;
  return tuple{pair{"deals", &T::deals}, pair{"measures", &T::measures}};
}
auto fields(const MatchTally*) {
  using T = MatchTally;
  return tuple{pair{"deals", &T::deals},       pair{"unfinished", &T::unfinished},
               pair{"sides", &T::sides},       pair{"pairs", &T::pairs},
               pair{"seats", &T::seats},       pair{"looks", &T::looks},
               pair{"occurred", &T::occurred}, pair{"seat_results", &T::seat_results}};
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
               pair{"forfeits", &T::forfeits}, pair{"splits", &T::splits}};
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
  return tuple{pair{"batch", &T::batch},       pair{"match", &T::match},     pair{"metrics", &T::metrics},
               pair{"forfeits", &T::forfeits}, pair{"records", &T::records}, pair{"work", &T::work},
               pair{"splits", &T::splits}};
}
template <class T>
auto fields(const PerRecord<T>*) {
  const auto file = [](std::size_t index) { return [=](auto& files) -> auto& { return files[index]; }; };
  return tuple{pair{"games", file(0)}, pair{"decisions", file(1)}, pair{"events", file(2)}};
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
using Object = msgpack::object;

struct Bytes {
  void write(const char* data, std::size_t count) { text.append(data, count); }
  std::string text;
};
using Packer = msgpack::packer<Bytes>;

void require(bool holds) {
  if (!holds) throw DamagedData();
}

// Text is stored as bytes, since a bot's words need not be valid UTF-8.
void write_item(Packer& out, const std::string& text) {
  out.pack_bin(text.size()).pack_bin_body(text.data(), text.size());
}

void write_item(Packer& out, const Spool& spool) {
  out.pack_bin(spool.size());
  spool.read([&](std::string_view piece) { out.pack_bin_body(piece.data(), piece.size()); });
}

// A number that needs more than 64 bits is a list of three words, the highest first.
void write_item(Packer& out, Wider number) {
  const auto low = static_cast<std::int64_t>(number.low);
  if (number == Wide{low}) {
    out.pack_int64(low);
  } else {
    out.pack_array(3).pack_int64(number.high).pack_uint64(number.low >> 64).pack_uint64(low);
  }
}

void write_item(Packer& out, std::chrono::nanoseconds time) { out.pack_int64(time.count()); }
void write_item(Packer& out, Ended ended) { out.pack_int64(static_cast<int>(ended)); }
void write_item(Packer& out, std::integral auto number) { out.pack_int64(number); }

std::span<const Object> items_of(const Object& list, std::size_t count) {
  require(list.type == msgpack::type::ARRAY && list.via.array.size == count);
  return {list.via.array.ptr, count};
}

// Returns null if the map lacks that field.
const Object* find_field(const Object& map, std::string_view name) {
  require(map.type == msgpack::type::MAP);
  for (const auto& [key, value] : std::span(map.via.map.ptr, map.via.map.size)) {
    if (key.type == msgpack::type::STR && std::string_view(key.via.str.ptr, key.via.str.size) == name)
      return &value;
  }
  return nullptr;
}

const Object& field_of(const Object& map, std::string_view name) {
  const Object* field = find_field(map, name);
  require(field != nullptr);
  return *field;
}

std::string_view read_bytes(const Object& item) {
  require(item.type == msgpack::type::BIN);
  return {item.via.bin.ptr, item.via.bin.size};
}

std::int64_t read_word(const Object& item) {
  require(item.type == msgpack::type::POSITIVE_INTEGER || item.type == msgpack::type::NEGATIVE_INTEGER);
  return item.via.i64;
}

Wider read_wider(const Object& item) {
  if (item.type != msgpack::type::ARRAY) return Wide{read_word(item)};
  const std::span<const Object> words = items_of(item, 3);
  Wider number;
  number.high = read_word(words[0]);
  for (const Object& word : words.subspan(1))
    number.low = number.low << 64 | static_cast<std::uint64_t>(read_word(word));
  return number;
}

template <class T>
void read_item(const Object& item, T& value) {
  if constexpr (std::same_as<T, std::string> || std::same_as<T, Spool>) {
    value.append(read_bytes(item));
  } else if constexpr (std::same_as<T, std::chrono::nanoseconds>) {
    value = T(read_word(item));
  } else if constexpr (std::same_as<T, Wider>) {
    value = read_wider(item);
  } else {
    const Wider number = read_wider(item);
    value = static_cast<T>(static_cast<Wide>(number.low));
    require(number == static_cast<Wide>(value));
  }
}

// The address of `part` in each of the values.
template <class T, class Part>
auto parts_of(const std::vector<T*>& values, Part part) {
  std::vector<decltype(&std::invoke(part, *values.front()))> parts(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) parts[i] = &std::invoke(part, *values[i]);
  return parts;
}

template <class Range>
void add_addresses(Range& range, std::vector<decltype(range.data())>& addresses) {
  for (auto& item : range) addresses.push_back(&item);
}

void write_name(Packer& out, std::string_view name) {
  out.pack_str(name.size()).pack_str_body(name.data(), name.size());
}

template <class T>
void write_column(Packer& out, const std::vector<const T*>& values) {
  if constexpr (Struct<T>) {
    const auto write_fields = [&](auto... field) {
      out.pack_map(sizeof...(field));
      ((write_name(out, field.first), write_column(out, parts_of(values, field.second))), ...);
    };
    std::apply(write_fields, fields(static_cast<const T*>(nullptr)));
  } else if constexpr (List<T>) {
    std::vector<const typename T::value_type*> items;
    for (const T* list : values) add_addresses(*list, items);
    write_name(out.pack_map(items.empty() ? 1 : 2), "sizes");
    out.pack_array(values.size());
    for (const T* list : values) out.pack_uint64(list->size());
    if (items.empty()) return;
    write_name(out, "items");
    write_column(out, items);
  } else if constexpr (std::same_as<T, Histogram>) {
    std::vector<Entries> lists(values.size());
    std::ranges::transform(values, lists.begin(), &Histogram::entries);
    std::vector<const Entries*> addresses;
    add_addresses(std::as_const(lists), addresses);
    write_column(out, addresses);
  } else {
    out.pack_array(values.size());
    for (const T* value : values) write_item(out, *value);
  }
}

// `most_items` keeps a damaged size from using up the memory.
template <class T>
void read_column(const Object& column, const std::vector<T*>& values, std::size_t most_items) {
  if constexpr (Struct<T>) {
    const auto read_field = [&](const char* name, auto part) {
      if (const Object* field = find_field(column, name))
        read_column(*field, parts_of(values, part), most_items);
    };
    std::apply([&](auto... field) { (read_field(field.first, field.second), ...); },
               fields(static_cast<const T*>(nullptr)));
  } else if constexpr (List<T>) {
    std::vector<typename T::value_type*> items;
    const std::span<const Object> sizes = items_of(field_of(column, "sizes"), values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      const auto size = static_cast<std::size_t>(read_word(sizes[i]));
      require(size <= most_items - items.size());
      values[i]->resize(size);
      add_addresses(*values[i], items);
    }
    if (!items.empty()) read_column(field_of(column, "items"), items, most_items);
  } else if constexpr (std::same_as<T, Histogram>) {
    std::vector<Entries> lists(values.size());
    std::vector<Entries*> addresses;
    add_addresses(lists, addresses);
    read_column(column, addresses, most_items);
    for (std::size_t i = 0; i < values.size(); ++i) require(values[i]->restore(lists[i]));
  } else {
    const std::span<const Object> items = items_of(column, values.size());
    for (std::size_t i = 0; i < values.size(); ++i) read_item(items[i], *values[i]);
  }
}

}  // namespace
}  // namespace packing

template <class T>
std::string pack(const T& value) {
  packing::Bytes bytes;
  packing::Packer out(bytes);
  packing::write_column<T>(out, {&value});
  return std::move(bytes.text);
}

template <class T>
T unpack(std::string_view bytes) {
  constexpr std::size_t kMostDepth = 24;
  const std::size_t size = bytes.size();  // No list, map or text in them can be longer.
  try {
    std::size_t end = 0;
    const msgpack::object_handle root =
        msgpack::unpack(bytes.data(), size, end, nullptr, nullptr, {size, size, size, size, 0, kMostDepth});
    packing::require(end == size);
    T value;
    packing::read_column<T>(*root, {&value}, size);
    return value;
  } catch (const msgpack::unpack_error&) {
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
