#include "croupier/tournaments/results/tables.h"

#include <algorithm>

#include "croupier/framework/measure.h"
#include "croupier/framework/names.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/versions.h"

namespace croupier {
namespace {

// The value that `path` leads to, where an item of a list goes by its name. Names may hold dots.
Value value_at(const Value& node, std::string_view path) {
  const auto follow = [&](const std::string& step, const Value& inner) {
    if (path == step) return inner;
    return path.starts_with(step + ".") ? value_at(inner, path.substr(step.size() + 1)) : Value();
  };
  if (node.is_map()) {
    for (const Field& field : node.map()) {
      if (Value found = follow(field.name, field.value); !found.is_null()) return found;
    }
  } else if (node.is_list()) {
    for (const Value& item : node.list()) {
      const Value* name = item.is_map() ? item.find("name") : nullptr;
      if (Value found = name ? follow(name->text(), item) : Value(); !found.is_null()) return found;
    }
  }
  return {};
}

// One row of a table, which names its own columns.
class Row {
 public:
  Row& add(const std::string& column, Value value) {
    fields_.push_back({column, std::move(value)});
    return *this;
  }
  Row& add(const std::string& column, const Estimate& estimate) {
    add(column, rounded_for_storage(estimate.mean));
    return add(column + "_low", rounded_for_storage(estimate.low))
        .add(column + "_high", rounded_for_storage(estimate.high));
  }
  Row& add(const Standing& standing) {
    add("rank", standing.rank > 0 ? Value(standing.rank) : Value())
        .add("agent", standing.agent)
        .add("games", standing.games);
    return add("win_rate", standing.win_rate).add("score", standing.score).add("forfeits", standing.forfeits);
  }
  Row& add_measure(const Results& results, const Standing& standing) {
    const Measure measure = results.measure;
    return info_of(measure).always_kept ? *this : add(name_of(measure), standing[measure]);
  }
  const Value::Map& fields() const { return fields_; }

 private:
  Value::Map fields_;
};

using Emit = std::function<void(const Row&)>;

// `blank` is a row with the right columns, for the header. `rows_of` emits the rows of one variant.
void write_table(const Results& results, const OnRow& on_row, const Row& blank,
                 const std::function<void(const VariantResult&, const Emit&)>& rows_of) {
  std::vector<std::string> paths;
  for (const VariantResult& variant : results.variants) add_paths(variant.values, paths);
  Value::List header{"variant"};
  for (const std::string& path : paths) {
    // `games` may vary, and is a column too.
    header.emplace_back(std::ranges::count(blank.fields(), path, &Field::name) > 0 ? "variant." + path
                                                                                   : path);
  }
  for (const Field& field : blank.fields()) header.emplace_back(field.name);
  if (!results.mixed.empty()) header.emplace_back("mixed");
  on_row(header);
  for (const VariantResult& variant : results.variants) {
    const Value::List start = variant_cells(variant.name, variant.values, paths, results.tournament);
    rows_of(variant, [&](const Row& row) {
      Value::List cells = start;
      for (const Field& field : row.fields()) cells.push_back(field.value);
      if (!results.mixed.empty()) cells.emplace_back(in_words(results.mixed));
      on_row(cells);
    });
  }
}

void write_standings(const Results& results, const OnRow& on_row) {
  const auto row = [&](const Standing& standing) {
    return Row().add(standing).add("rating", standing.rating).add_measure(results, standing);
  };
  write_table(results, on_row, row({}), [&](const VariantResult& variant, const Emit& emit) {
    for (const Standing& standing : variant.standings) emit(row(standing));
  });
}

void write_pairs(const Results& results, const OnRow& on_row) {
  const auto row = [](const Pair& pair) {
    Row cells;
    cells.add("a", pair.a).add("b", pair.b).add("games", pair.games).add("difference", pair.difference);
    return cells.add("better", pair.better)
        .add("wins", pair.wins)
        .add("ties", pair.ties)
        .add("losses", pair.losses);
  };
  write_table(results, on_row, row({}), [&](const VariantResult& variant, const Emit& emit) {
    for (const Pair& pair : variant.pairs) emit(row(pair));
  });
}

void write_seats(const Results& results, const OnRow& on_row) {
  const auto row = [](const SeatResult& seat, std::optional<bool> fair) {
    return Row()
        .add("seat", seat.seat)
        .add("win_rate", seat.win_rate)
        .add("score", seat.score)
        .add("edge", seat.edge)
        .add("fair", fair);
  };
  write_table(results, on_row, row({}, {}), [&](const VariantResult& variant, const Emit& emit) {
    for (const SeatResult& seat : variant.seats) emit(row(seat, variant.fair));
  });
}

void write_matches(const Results& results, const OnRow& on_row) {
  const auto row = [&](const MatchResult& match, const Standing& standing) {
    return Row()
        .add("match", match.match)
        .add(standing)
        .add("unfinished", match.unfinished)
        .add("ended", match.ended)
        .add_measure(results, standing);
  };
  write_table(results, on_row, row({}, {}), [&](const VariantResult& variant, const Emit& emit) {
    for (const MatchResult& match : variant.matches) {
      for (const Standing& standing : match.standings) emit(row(match, standing));
    }
  });
}

void write_metrics(const Results& results, const OnRow& on_row) {
  const auto row = [](const Value& agent, const MetricSummary& metric) {
    Row cells;
    cells.add("agent", agent).add("metric", metric.name).add("unit", metric.unit).add("count", metric.count);
    cells.add("mean", rounded_for_storage(metric.mean.mean))
        .add("low", rounded_for_storage(metric.mean.low))
        .add("high", rounded_for_storage(metric.mean.high));
    cells.add("sd", rounded_for_storage(metric.sd))
        .add("min", metric.min)
        .add("median", rounded_for_storage(metric.median));
    cells.add("p90", rounded_for_storage(metric.p90))
        .add("p99", rounded_for_storage(metric.p99))
        .add("max", metric.max);
    return cells.add("min_game", metric.min_game).add("max_game", metric.max_game);
  };
  write_table(results, on_row, row({}, {}), [&](const VariantResult& variant, const Emit& emit) {
    for (const MetricSummary& metric : variant.metrics) emit(row({}, metric));
    for (const Standing& standing : variant.standings) {
      for (const MetricSummary& metric : standing.metrics) emit(row(standing.agent, metric));
    }
  });
}

void write_splits(const Results& results, const OnRow& on_row) {
  const auto row = [](const std::string& agent, const std::string& split, const SplitRow& part) {
    Row cells;
    cells.add("agent", agent).add("split", split).add("value", part.value).add("games", part.games);
    return cells.add("measure", part.measure).add("difference", part.difference).add("game", part.game);
  };
  write_table(results, on_row, row({}, {}, {}), [&](const VariantResult& variant, const Emit& emit) {
    for (const Standing& standing : variant.standings) {
      for (const auto& [split, parts] : standing.splits) {
        for (const SplitRow& part : parts) emit(row(standing.agent, split, part));
      }
    }
  });
}

void write_mix(const Results& results, const OnRow& on_row) {
  const auto row = [](const MixRow& part) {
    return Row().add("agent", part.agent).add("share", part.share).add("against_mix", part.against_mix);
  };
  write_table(results, on_row, row({}), [&](const VariantResult& variant, const Emit& emit) {
    for (const MixRow& part : variant.mix) emit(row(part));
  });
}

}  // namespace

const std::array<ResultTable, 7> kResultTables{{{"standings", write_standings},
                                                {"pairs", write_pairs},
                                                {"seats", write_seats},
                                                {"matches", write_matches},
                                                {"metrics", write_metrics},
                                                {"splits", write_splits, true},
                                                {"mix", write_mix, true}}};

const ResultTable& find_table(std::string_view name) {
  std::vector<std::string> names;
  names.reserve(kResultTables.size());
  for (const ResultTable& table : kResultTables) names.emplace_back(table.name);
  return kResultTables[find_name(name, "", names, "table")];
}

void add_paths(const Value::Map& values, std::vector<std::string>& paths) {
  for (const Field& field : values) {
    if (std::ranges::count(paths, field.name) == 0) paths.push_back(field.name);
  }
}

Value::List variant_cells(const std::string& name, const Value::Map& values,
                          const std::vector<std::string>& paths, const Value& tournament) {
  Value::List cells{name};
  for (const std::string& path : paths) {
    const auto set = std::ranges::find(values, path, &Field::name);
    cells.push_back(set != values.end() ? set->value : value_at(tournament, path));
  }
  return cells;
}

}  // namespace croupier
