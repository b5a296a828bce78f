
#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/path.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/spec/setup.h"

namespace croupier {
namespace {

// A path with the values that it takes: one in a named variant, several in a sweep.
struct Setting {
  Path path;
  std::string place;
  Value::List values;
  Value::List as_read = values;  // The same in their standard spelling, once a variant has read them.

  // For names and the stored tournament. A short form, such as 8/5 or 200ms, stays short.
  const Value& spelling(std::size_t index) const {
    const bool is_short = as_read[index].is_map() && !values[index].is_map() && !values[index].is_null();
    return is_short ? values[index] : as_read[index];
  }
};

struct Group {
  std::string name;
  std::vector<Setting> settings;
};

enum class Within : std::uint8_t { kVariant, kSweep };

// `rules: {stacking: true}` means `rules.stacking: true`, and leaves the other rules alone. The same goes for
// the parts of a rule, except in a sweep, where a map in that place is a range.
void flatten(const Value& map, const std::string& prefix, Within within, Value::Map& flat) {
  for (const Field& field : map.map()) {
    const std::string path = prefix + field.name;
    const std::string folded = fold_name(path);
    const bool in_agent = folded.starts_with("agents.") &&
                          (folded.ends_with(".params") || std::ranges::count(folded, '.') == 1);
    const bool holds_paths =
        folded == "rules" || folded == "agents" || fold_name(prefix) == "agents." || in_agent;
    const bool has_parts = within == Within::kVariant && folded.starts_with("rules.");
    if (field.value.is_map() ? holds_paths || has_parts : holds_paths && field.value.is_null()) {
      flatten(field.value, path + ".", within, flat);
    } else {
      flat.push_back({path, field.value, field.place});
    }
  }
}

Value::List swept_values(const Value& written) {
  Value::List values = written.is_map() ? expand_range(written) : written.list();
  if (values.empty())
    throw InputError(written.place(), "a sweep needs a list of values, or {from, to, step}");
  return values;
}

std::vector<Setting> read_settings(const Value& map, const Value& document, Within within) {
  Value::Map flat;
  flatten(map, "", within, flat);
  if (flat.size() > limits::kPaths)
    throw InputError(map.place(), fmt::format("this sets more paths than the limit of {}", limits::kPaths));
  std::vector<Setting> settings;
  for (const Field& field : flat) {
    const Path path(field.name, field.place, document, setup_keys());
    if (path.text() == "agents") {
      throw InputError(field.place, "all variants have the same agents; change one, as in agents.NAME.type");
    }
    settings.push_back(
        {path, field.place, within == Within::kSweep ? swept_values(field.value) : Value::List{field.value}});
  }
  return settings;
}

std::vector<Group> read_groups(const Value& document) {
  std::vector<Group> groups;
  for (const Field& field : field_or_null(document, "variants").map()) {
    groups.push_back({read_name(at_place(field.name, field.place)),
                      read_settings(field.value, document, Within::kVariant)});
  }
  if (groups.empty()) groups.emplace_back();
  return groups;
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

// What is left of the limits that hold over all variants.
struct Allowance {
  std::int64_t matches = limits::kMatches;
  std::int64_t values = limits::kValuesOverVariants;
  std::int64_t bytes = limits::kExpandedBytes;

  void spend(const Value& value) {
    --values;
    if (const auto* text = std::get_if<std::string>(&value.data())) bytes -= std::ssize(*text);
    if (value.is_list()) std::ranges::for_each(value.list(), [&](const Value& item) { spend(item); });
    if (!value.is_map()) return;
    for (const Field& field : value.map()) {
      bytes -= std::ssize(field.name);
      spend(field.value);
    }
  }
};

Variant make_variant(Value document, const Context& context, const Group& group, const Choices& choices,
                     Allowance& left) {
  for (const bool of_agents : {false, true}) {  // An agent's reaction may build on the one for all.
    for (const auto& [setting, index] : choices) {
      if ((setting->path.top_key() == "agents") == of_agents)
        setting->path.set(document, setting->values[index], context);
    }
  }
  const Setup setup(document, context);
  const Value filled = setup.filled();
  left.spend(filled);
  if (left.values < 0 || left.bytes < 0) {
    throw InputError(
        document.find("agents")->place(),
        fmt::format(
            "over all its variants, the file's rules and agents are past the limit of {} values or {} MiB",
            show_count(limits::kValuesOverVariants), limits::kExpandedBytes >> 20));
  }
  Variant variant = setup.make_variant(left.matches);
  left.matches -= std::ssize(variant.matches);
  variant.group = group.name;
  std::vector<std::string> labels;
  if (!group.name.empty()) labels.push_back(group.name);
  for (const auto& [setting, index] : choices) {
    setting->as_read[index] = setting->path.get(filled);
    const Value& value = setting->spelling(index);
    variant.values.push_back({setting->path.text(), value});
    if (variant.values.size() > group.settings.size())
      labels.push_back(setting->path.label() + "=" + value.show());
  }
  variant.name = labels.empty() ? "default" : join(labels, ", ");
  return variant;
}

// Leaves out of the stored tournament any default that depends on this path, so that it still follows the
// variant's value when the file is read back.
void keep_defaults_open(Value& filled, const Value& document, const Path& path) {
  for (std::size_t i = 0; i < filled.find("agents")->list().size(); ++i) {
    Value& agent = filled.find("agents")->list()[i];
    const Value& written = document.find("agents")->list()[i];
    if (path.top_key() == "reaction" && field_or_null(written, "reaction").is_null())
      agent.set("reaction", {});
    if (path.is_agent_key(agent.find("name")->text(), "type") && agent.find("params") != nullptr) {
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
      Value::List spelled;
      for (std::size_t i = 0; i < setting.values.size(); ++i) spelled.push_back(setting.spelling(i));
      map.push_back({setting.path.text(), lists ? Value(spelled) : spelled.front()});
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

// Variants otherwise share their deals, which a bot could remember from one to the next.
void separate_shuffled_deals(Spec& spec) {
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    if (spec.variants[i].seating != Seating::kShuffle) continue;
    for (Match& match : spec.variants[i].matches) match.key = detail::scramble(match.key + i + 1);
  }
}

void check_pair_count(const Spec& spec, const Value& document) {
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
}

void check_no_value_twice(const std::vector<Setting>& sweep) {
  for (const Setting& axis : sweep) {
    for (auto value = axis.as_read.begin(); value != axis.as_read.end(); ++value) {
      if (std::find(axis.as_read.begin(), value, *value) == value) continue;
      throw InputError(axis.values[value - axis.as_read.begin()].place(),
                       fmt::format("the sweep has the value {} twice",
                                   axis.spelling(value - axis.as_read.begin()).show()));
    }
  }
}

}  // namespace

void read_variants(const Value& document, const Context& context, Spec& spec) {
  std::vector<Group> groups = read_groups(document);
  std::vector<Setting> sweep = read_settings(field_or_null(document, "sweep"), document, Within::kSweep);
  double points = 1;
  for (const Setting& axis : sweep) {
    points *= static_cast<double>(axis.values.size());
    spec.swept.push_back(axis.path.text());
  }
  const double count = points * static_cast<double>(groups.size());
  const std::string& place = field_or_null(document, sweep.empty() ? "variants" : "sweep").place();
  check_variant_count(count, place);
  if (count * static_cast<double>(document.find("agents")->list().size()) > limits::kAgentsTimesVariants) {
    throw InputError(place, "the number of agents times that of variants is over the limit of " +
                                show_count(limits::kAgentsTimesVariants));
  }

  Value setup = document;
  std::erase_if(setup.map(), [](const Field& field) {
    return std::ranges::count(setup_keys(), fold_name(field.name)) == 0;
  });
  Allowance left;
  for (Group& group : groups) {
    for (std::size_t point = 0; point < static_cast<std::size_t>(points); ++point) {
      spec.variants.push_back(make_variant(setup, context, group, choose(group, sweep, point), left));
    }
  }
  separate_shuffled_deals(spec);
  check_pair_count(spec, document);
  check_no_value_twice(sweep);
  add_filled(document, context, groups, sweep, spec);
}

}  // namespace croupier
