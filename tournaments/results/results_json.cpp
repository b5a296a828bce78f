#include "croupier/tournaments/results/results_json.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier {
namespace {

// Each `fields` names the parts of one type, for writing and for reading alike. `io.exact` marks a figure
// that must not be rounded, and `io.brief` is true within a match, whose standings have fewer fields.
template <class Io>
void fields(Io& io, Estimate& x) {
  io("mean", x.mean)("low", x.low)("high", x.high);
}

template <class Io>
void fields(Io& io, Bin& x) {
  io("low", x.low)("high", x.high)("count", x.count);
  if (Io::kReads || x.expected) io("expected", x.expected);
}

template <class Io>
void fields(Io& io, MetricSummary& x) {
  fields(io("count", x.count), x.mean);
  io("sd", x.sd)("skewness", x.skewness).exact("min", x.min)("median", x.median)("p90", x.p90)("p99", x.p99);
  io.exact("max", x.max)("min_game", x.min_game)("max_game", x.max_game)("unit", x.unit)("help", x.help);
  io("rate", x.rate)("whole", x.whole)("headline", x.headline)("caveat", x.caveat)("histogram", x.histogram);
}

template <class Io>
void fields(Io& io, ForfeitSummary& x) {
  io("cause", x.cause)("count", x.count)("game", x.game)("detail", x.detail)("moves", x.moves);
}

template <class Io>
void fields(Io& io, Look& x) {
  fields(io("games", x.games), x.estimate);
}

template <class Io>
void fields(Io& io, SplitRow& x) {
  io("value", x.value)("games", x.games)("measure", x.measure)("difference", x.difference)("game", x.game);
}

template <class Io>
void fields(Io& io, MixRow& x) {
  io("agent", x.agent)("share", x.share)("against_mix", x.against_mix);
}

template <class Io>
void fields(Io& io, Standing& x) {
  std::optional<int> rank = x.rank > 0 ? std::optional(x.rank) : std::nullopt;
  io("rank", rank);
  if constexpr (Io::kReads) x.rank = rank.value_or(0);
  io("agent", x.agent)("games", x.games);
  for (const MeasureInfo& each : kMeasures) {
    if (each.always_kept || Io::kReads || !std::isnan(x[each.measure].mean))
      io(name_of(each.measure), x[each.measure]);
  }
  io("forfeits", x.forfeits);
  if (io.brief) return;
  io("rating", x.rating)("forfeit_causes", x.forfeit_causes)("metrics", x.metrics);
  io("convergence", x.convergence)("splits", x.splits);
}

template <class Io>
void fields(Io& io, Pair& x) {
  io("a", x.a)("b", x.b)("games", x.games)("difference", x.difference)("better", x.better);
  io("wins", x.wins)("ties", x.ties)("losses", x.losses)("more_games", x.more_games);
}

template <class Io>
void fields(Io& io, SeatResult& x) {
  io("seat", x.seat)("win_rate", x.win_rate)("score", x.score)("edge", x.edge);
}

template <class Io>
void fields(Io& io, MatchResult& x) {
  io.brief = true;
  io("match", x.match)("agents", x.agents)("games", x.games)("unfinished", x.unfinished)("ended", x.ended);
  io("standings", x.standings)("pairs", x.pairs);
}

template <class Io>
void fields(Io& io, Timeline& x) {
  io("label", x.label)("game", x.game)("agents", x.agents)("seconds", x.seconds)("cards", x.cards);
}

template <class Io>
void fields(Io& io, Change& x) {
  io("agent", x.agent)("figure", x.figure)("difference", x.difference);
}

template <class Io>
void fields(Io& io, VariantResult& x) {
  io("name", x.name)("group", x.group)("values", x.values)("games", x.games)("unfinished", x.unfinished);
  io("forfeits", x.forfeits)("standings", x.standings)("pairs", x.pairs)("seats", x.seats)("metrics",
                                                                                           x.metrics);
  io("changes", x.changes)("rating_notes", x.rating_notes)("cycle", x.cycle)("matches", x.matches);
  io("timelines", x.timelines)("ranks_adjusted", x.ranks_adjusted)("cautions", x.cautions);
  io("zero_sum", x.zero_sum)("fair", x.fair);
  if (Io::kReads || !x.mix.empty()) io("mix", x.mix);
}

template <class Io>
void fields(Io& io, ExpectationResult& x) {
  io("variant", x.variant)("claim", x.claim)("difference", x.difference)("met", x.met)("unfinished",
                                                                                       x.unfinished);
}

template <class Io>
void fields(Io& io, Disqualification& x) {
  io("agent", x.agent)("cause", x.cause);
}

template <class Io>
void fields(Io& io, CodeName& x) {
  io("owner", x.owner)("part", x.part);
}

template <class Io>
void fields(Io& io, Prepared::Point& x) {
  fields(io("decisions", x.decisions), x.estimate);
}

template <class Io>
void fields(Io& io, Prepared& x) {
  io("variant", x.variant)("agent", x.agent)("file", x.file)("against", x.against);
  io("decisions", x.decisions)("still_rising", x.still_rising)("curve", x.curve);
  io("exploitability", x.exploitability)("exact", x.exact);
}

template <class Io>
void fields(Io& io, Results& x) {
  io("version", x.version)("signature", x.signature)("complete", x.complete)("name", x.name)("game", x.game);
  io("confidence", x.confidence)("measure", x.measure)("score_unit", x.score_unit)("agents", x.agents);
  io("lower_is_better", x.lower_is_better)("teams", x.teams)("swept", x.swept)("tournament", x.tournament)(
      "expectations", x.expectations);
  io("mixed", x.mixed)("unrepeatable", x.unrepeatable)("disqualified", x.disqualified);
  io("cooperative", x.cooperative)("prepared", x.prepared)("variants", x.variants);
}

template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;
template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;

// Whether a type is written as one value, and not as a list or a map.
template <class T>
constexpr bool kIsSingle = !std::is_class_v<T> || std::is_same_v<T, std::string> || kIsOptional<T>;

// Finds whether any of a type's fields is a list or a map.
struct NestFinder {
  static constexpr bool kReads = false;
  bool brief = false;
  bool nests = false;

  template <class T>
  NestFinder& operator()(const char* /*name*/, T& /*part*/) {
    nests = nests || !kIsSingle<T>;
    return *this;
  }
  NestFinder& exact(const char* /*name*/, double /*figure*/) { return *this; }
};

struct SchemaWriter {
  static constexpr bool kReads = false;
  JsonWriter* out;
  bool brief = false;

  template <class T>
  SchemaWriter& operator()(std::string_view name, T& part) {
    out->name(name);
    write(part);
    return *this;
  }
  SchemaWriter& exact(const char* name, double figure) {
    out->name(name);
    out->write(figure);
    return *this;
  }

  template <class T>
  void write(T& part) {
    if constexpr (std::is_same_v<T, double>) {
      out->write(rounded_for_storage(part));
    } else if constexpr (std::is_same_v<T, Measure>) {
      out->write(name_of(part));
    } else if constexpr (std::is_same_v<T, std::vector<MetricSummary>>) {
      out->open_map(true);
      for (MetricSummary& metric : part) (*this)(metric.name, metric);
      out->close();
    } else if constexpr (std::is_same_v<T, decltype(Standing::splits)>) {
      out->open_map(!part.empty());
      for (auto& [name, rows] : part) (*this)(name, rows);
      out->close();
    } else if constexpr (kIsOptional<T>) {
      part ? write(*part) : out->write({});
    } else if constexpr (std::is_constructible_v<Value, T>) {
      out->write(part);
    } else if constexpr (kIsVector<T>) {
      out->open_list(!kIsSingle<typename T::value_type>);
      for (auto& item : part) write(item);
      out->close();
    } else {
      NestFinder finder{brief};
      fields(finder, part);
      out->open_map(finder.nests);
      SchemaWriter inner{out, brief};
      fields(inner, part);
      out->close();
    }
  }
};

// Beyond any that a run can give, and small enough for the report to do sums with.
constexpr double kLargestFigure = 1e30;

void expect_possible(bool possible, const Value& number) {
  if (!possible) throw InputError("", number.text() + " is out of range");
}

// A field that is missing keeps its default, so that a later version can add fields and still read these.
struct SchemaReader {
  static constexpr bool kReads = true;
  const Value* map;
  bool brief = false;

  template <class T>
  SchemaReader& operator()(const char* name, T& part) {
    const auto field = std::ranges::find(map->map(), name, &Field::name);
    try {
      if (field != map->map().end() && !field->value.is_null()) read(field->value, part);
    } catch (const InputError& error) {
      throw InputError("", fmt::format("{}: {}", name, error.cause()));
    }
    return *this;
  }
  SchemaReader& exact(const char* name, double& figure) { return (*this)(name, figure); }

  template <class T>
  static void read(const Value& value, T& part) {
    if constexpr (std::is_same_v<T, bool>) {
      part = read_flag(value);
    } else if constexpr (std::is_integral_v<T>) {
      const std::int64_t count = read_integer(value);
      expect_possible(count >= 0 && count <= std::numeric_limits<T>::max() / 4, value);
      part = static_cast<T>(count);
    } else if constexpr (std::is_same_v<T, double>) {
      const auto* number = std::get_if<double>(&value.data());
      part = number ? *number : read_number(value);
      expect_possible(std::abs(part) <= kLargestFigure, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      part = value.text();
    } else if constexpr (std::is_same_v<T, Measure>) {
      const auto* name = std::ranges::find(kMeasureNames, value.text());
      expect_possible(name != kMeasureNames.end(), value);
      part = static_cast<Measure>(name - kMeasureNames.begin());
    } else if constexpr (std::is_same_v<T, Value>) {
      part = value;
    } else if constexpr (std::is_same_v<T, Value::Map>) {
      part = value.map();
    } else if constexpr (std::is_same_v<T, std::vector<MetricSummary>>) {
      for (const Field& field : value.map()) read(field.value, part.emplace_back(MetricSummary{field.name}));
    } else if constexpr (std::is_same_v<T, decltype(Standing::splits)>) {
      for (const Field& field : value.map()) read(field.value, part[field.name]);
    } else if constexpr (kIsOptional<T>) {
      read(value, part.emplace());
    } else if constexpr (kIsVector<T>) {
      for (const Value& item : value.list()) read(item, part.emplace_back());
    } else {
      SchemaReader inner{&value};
      fields(inner, part);
    }
  }
};

}  // namespace

std::string results_to_json(const Results& results) {
  JsonWriter out(true);
  SchemaWriter writer{&out};
  out.open_map(true);
  fields(writer("schema_version", kSchemaVersion), const_cast<Results&>(results));  // It changes nothing.
  out.close();
  return out.take() + "\n";
}

Results results_from_json(const std::string& place, std::string_view text) {
  Results results;
  std::string damage;  // It waits, since another schema version would explain it.
  const auto read = [&](const char* path, const Value& value, auto& part) {
    try {
      if (damage.empty()) SchemaReader::read(value, part);
    } catch (const InputError& error) {
      damage = path + error.cause();
    }
  };
  // The long lists are read item by item, as a Value takes ten times the memory.
  VariantResult variant;
  const Value document = parse_json(
      place, text,
      {{"variants.pairs",
        [&](const Value& item) { read("variants: pairs: ", item, variant.pairs.emplace_back()); }},
       {"variants.matches",
        [&](const Value& item) { read("variants: matches: ", item, variant.matches.emplace_back()); }},
       {"variants", [&](const Value& item) {
          read("variants: ", item, results.variants.emplace_back(std::exchange(variant, {})));
        }}});
  const Value* schema = document.is_map() ? document.find("schema_version") : nullptr;
  if (schema == nullptr)
    throw InputError(place, "these are not croupier's results: there is no schema_version");
  if (*schema != Value(kSchemaVersion)) {
    throw InputError(place,
                     fmt::format("these results have schema version {}, and this croupier reads version {}; "
                                 "use a newer one",
                                 schema->show(), kSchemaVersion));
  }
  read("", document, results);
  if (damage.empty() && results.variants.empty()) damage = "they have no variants";
  if (!damage.empty()) throw InputError(place, "these results are damaged: " + damage);
  return results;
}

}  // namespace croupier
