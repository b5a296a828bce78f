#include "croupier/tournaments/spec/variants.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/path.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/support/counts.h"

namespace croupier {
namespace {

// A path with the values that it takes: one in a named variant, several in a sweep.
struct Setting {
  Path path;
  std::string place;
  Value::List values;
  Value::List as_read = values;  // The same in their standard spelling, once a variant has read them.
};

struct Group {
  std::string name;
  std::vector<Setting> settings;
};

[[noreturn]] void too_many(const std::string& place, double count) {
  throw InputError(place, fmt::format("this makes {} variants, over the limit of {}", show_fixed(count, 0),
                                      show_count(limits::kVariants)));
}

bool is_time(const Value& value) {
  return std::isalpha(static_cast<unsigned char>(("0" + value.text()).back())) != 0;
}

Value::List expand_range(const Value& range) {
  check_keys(range, {"from", "to", "step"}, "key", " in a range");
  const Value& first = required_field(range, "from", "a range");
  const Value& last = required_field(range, "to", "a range");
  const bool times = is_time(first) || is_time(last);
  const auto read = [&](const Value& v) { return times ? to_seconds(read_duration(v)) : read_number(v); };
  const double from = read(first);
  const double to = read(last);
  const bool counts =
      !times && from == std::floor(from) && to == std::floor(to) && range.find("step") == nullptr;
  const double step =
      counts ? std::copysign(1, to - from) : read(required_field(range, "step", "this range"));
  if (step == 0 || (to - from) / step < 0)
    throw InputError(range.place(), "this `step` never gets from `from` to `to`");
  const double count = std::floor((to - from) / step + 1e-9) + 1;
  if (count > limits::kVariants) too_many(range.place(), count);

  Value::List values;
  for (int i = 0; i < count; ++i) {
    const double value = from + i * step;
    // Fifteen digits drop the binary noise in 0.1 + 2 * 0.1.
    const std::string text = fmt::format("{:.15g}", std::abs(value) < std::abs(step) * 1e-9 ? 0 : value);
    values.push_back(at_place(text + (times ? "s" : ""), range.place()));
  }
  return values;
}

// `rules: {stacking: true}` means `rules.stacking: true`, and leaves the other rules alone.
void flatten(const Value& map, const std::string& prefix, Value::Map& flat) {
  for (const Field& field : map.map()) {
    const std::string path = prefix + field.name;
    const std::string folded = fold_name(path);
    const bool holds_paths = folded == "rules" || folded == "agents" || fold_name(prefix) == "agents." ||
                             (folded.starts_with("agents.") && folded.ends_with(".params"));
    if (holds_paths && field.value.is_map()) {
      flatten(field.value, path + ".", flat);
    } else {
      flat.push_back({path, field.value, field.place});
    }
  }
}

template <class ValuesOf>
std::vector<Setting> read_settings(const Value& map, const Value& document, ValuesOf values_of) {
  Value::Map flat;
  flatten(map, "", flat);
  std::vector<Setting> settings;
  for (const Field& field : flat) {
    const Path path(field.name, field.place, document, setup_keys());
    if (path.text() == "agents") {
      throw InputError(field.place, "all variants have the same agents; change one, as in agents.NAME.type");
    }
    settings.push_back({path, field.place, values_of(field.value)});
  }
  return settings;
}

std::vector<Group> read_groups(const Value& document) {
  std::vector<Group> groups;
  for (const Field& field : field_or_null(document, "variants").map()) {
    groups.push_back(
        {read_name(at_place(field.name, field.place)),
         read_settings(field.value, document, [](const Value& value) { return Value::List{value}; })});
  }
  if (groups.empty()) groups.emplace_back();
  return groups;
}

std::vector<Setting> read_sweep(const Value& document) {
  return read_settings(field_or_null(document, "sweep"), document, [](const Value& value) {
    Value::List values = value.is_map() ? expand_range(value) : value.list();
    if (values.empty())
      throw InputError(value.place(), "a sweep needs a list of values, or {from, to, step}");
    return values;
  });
}

// One variant's choice of a value for each setting.
using Choices = std::vector<std::pair<Setting*, std::size_t>>;

Choices choose(Group& group, std::vector<Setting>& sweep, std::size_t point) {
  Choices choices;
  for (Setting& setting : group.settings) choices.emplace_back(&setting, 0);
  for (auto axis = sweep.rbegin(); axis != sweep.rend(); point /= axis->values.size(), ++axis) {
    choices.emplace(choices.begin() + std::ssize(group.settings), &*axis, point % axis->values.size());
  }
  for (std::size_t i = 0; i < choices.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Setting& later = *choices[i].first;
      if (later.path.overlaps(choices[j].first->path)) {
        throw InputError(later.place,
                         fmt::format("{} is already set at {}", later.path.text(), choices[j].first->place));
      }
    }
  }
  return choices;
}

Variant make_variant(Value document, const Context& context, const Group& group, const Choices& choices,
                     std::int64_t most_matches) {
  for (const bool of_agents : {false, true}) {  // An agent's reaction may build on the one for all.
    for (const auto& [setting, index] : choices) {
      if ((setting->path.top_key() == "agents") == of_agents)
        setting->path.set(document, setting->values[index], context);
    }
  }
  const Setup setup(document, context);
  const Value filled = setup.filled();
  Variant variant = setup.make_variant(most_matches);
  variant.group = group.name;
  std::vector<std::string> labels;
  if (!group.name.empty()) labels.push_back(group.name);
  for (const auto& [setting, index] : choices) {
    const Value& value = setting->as_read[index] = setting->path.get(filled);
    variant.values.push_back({setting->path.text(), value});
    if (variant.values.size() > group.settings.size())
      labels.push_back(setting->path.label() + "=" + value.show());
  }
  variant.name = labels.empty() ? "default" : join(labels, ", ");
  return variant;
}

// Filling in a default must not cut it loose from a value that a variant changes.
void keep_defaults_open(Value& filled, const Value& document, const Path& path) {
  for (std::size_t i = 0; i < filled.find("agents")->list().size(); ++i) {
    Value& agent = filled.find("agents")->list()[i];
    const Value& written = document.find("agents")->list()[i];
    if (path.top_key() == "reaction" && field_or_null(written, "reaction").is_null())
      agent.set("reaction", {});
    if (path.is_agent_key(agent.find("name")->text(), "type")) {
      std::erase_if(agent.find("params")->map(), [&](const Field& param) {
        return field_or_null(written, "params").find(param.name) == nullptr;
      });
    }
  }
}

void add_filled(const Value& document, const Context& context, const std::vector<Group>& groups,
                const std::vector<Setting>& sweep, Spec& spec) {
  Value filled = Setup(document, context).filled();
  const auto as_map = [&](const std::vector<Setting>& settings, bool lists) {
    Value::Map map;
    for (const Setting& setting : settings) {
      keep_defaults_open(filled, document, setting.path);
      map.push_back({setting.path.text(), lists ? Value(setting.as_read) : setting.as_read.front()});
    }
    return map;
  };
  Value::Map named;
  for (const Group& group : groups) {
    if (!group.name.empty()) named.push_back({group.name, as_map(group.settings, false)});
  }
  filled.set("variants", named);
  filled.set("sweep", as_map(sweep, true));
  for (Field& field : filled.map()) spec.filled.set(field.name, std::move(field.value));
}

void check_size(const Spec& spec, const std::vector<Setting>& sweep, const Value& document) {
  std::int64_t pairs = 0;
  for (const Variant& variant : spec.variants) {
    for (const Match& match : variant.matches)
      pairs += std::ssize(match.sides) * (std::ssize(match.sides) - 1) / 2;
  }
  if (pairs > limits::kPairsInMatches) {
    throw InputError(
        document.find("agents")->place(),
        fmt::format("the matches hold {} pairs of agents in all, over the limit of {}; use `format: "
                    "random_tables` with a smaller number of `matches`",
                    show_count(pairs), show_count(limits::kPairsInMatches)));
  }
  for (const Setting& axis : sweep) {
    for (auto value = axis.as_read.begin(); value != axis.as_read.end(); ++value) {
      if (std::find(axis.as_read.begin(), value, *value) == value) continue;
      throw InputError(axis.values[value - axis.as_read.begin()].place(),
                       fmt::format("the sweep has the value {} twice", value->show()));
    }
  }
}

}  // namespace

void read_variants(const Value& document, const Context& context, Spec& spec) {
  std::vector<Group> groups = read_groups(document);
  std::vector<Setting> sweep = read_sweep(document);
  double points = 1;
  for (const Setting& axis : sweep) {
    points *= static_cast<double>(axis.values.size());
    spec.swept.push_back(axis.path.text());
  }
  const double count = points * static_cast<double>(groups.size());
  const std::string& place = field_or_null(document, sweep.empty() ? "variants" : "sweep").place();
  if (count > limits::kVariants) too_many(place, count);
  if (count * static_cast<double>(document.find("agents")->list().size()) > limits::kAgentsTimesVariants) {
    throw InputError(place, "the number of agents times that of variants is over the limit of " +
                                show_count(limits::kAgentsTimesVariants));
  }

  Value setup = document;
  std::erase_if(setup.map(), [](const Field& field) {
    return std::ranges::count(setup_keys(), fold_name(field.name)) == 0;
  });
  std::int64_t most_matches = limits::kMatches;
  for (Group& group : groups) {
    for (std::size_t point = 0; point < static_cast<std::size_t>(points); ++point) {
      spec.variants.push_back(make_variant(setup, context, group, choose(group, sweep, point), most_matches));
      most_matches -= std::ssize(spec.variants.back().matches);
    }
  }
  check_size(spec, sweep, document);
  add_filled(document, context, groups, sweep, spec);
}

}  // namespace croupier
