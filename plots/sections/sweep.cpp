#include "croupier/plots/sections/sweep.h"

#include <algorithm>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

std::string value_at(const VariantResult& variant, const std::string& path,
                     const std::string& usual = "default") {
  const auto field = std::ranges::find(variant.values, path, &Field::name);
  return field == variant.values.end() ? usual : field->value.show();
}

// Empty if `read` refuses any of them.
std::vector<double> read_all(const std::vector<std::string>& levels, double (*read)(const Value&)) {
  std::vector<double> numbers(levels.size());
  try {
    std::ranges::transform(levels, numbers.begin(), read);
  } catch (const InputError&) {
    return {};
  }
  return numbers;
}

void place_levels(Dimension& dimension) {
  auto& [path, levels, positions, axis, usual] = dimension;
  axis.label = path;
  positions = read_all(levels, read_number);
  if (positions.empty()) {
    positions = read_all(levels, [](const Value& value) { return to_seconds(read_duration(value)); });
    if (positions.empty()) return;
    const bool brief = std::ranges::max(positions) < 2;
    for (double& position : positions) position *= brief ? 1000 : 1;
    axis.label += brief ? " (ms)" : " (s)";
  } else if (std::ranges::any_of(levels, [](const std::string& level) { return level.ends_with('%'); })) {
    axis.style = Style::kPercent;
  }
  axis.whole =
      std::ranges::all_of(positions, [](double position) { return position == std::round(position); });
  // Values that multiply, such as 1, 10, 100, would crowd at the low end of a linear axis.
  std::vector<double> sorted = positions;
  std::ranges::sort(sorted);
  axis.logarithmic = sorted.front() > 0 && sorted[(sorted.size() - 1) / 2] < sorted.back() / 5;
}

// Follows a path through the tournament. It returns null if that leads nowhere.
const Value* value_in(const Value& owner, const std::string& path) {
  const auto rest_after = [&](const Value& inner, const std::string& name) {
    return path == name                   ? &inner
           : path.starts_with(name + ".") ? value_in(inner, path.substr(name.size() + 1))
                                          : nullptr;
  };
  for (std::size_t i = 0; owner.is_map() && i < owner.map().size(); ++i) {
    if (const Value* found = rest_after(owner.map()[i].value, owner.map()[i].name)) return found;
  }
  for (std::size_t i = 0; owner.is_list() && i < owner.list().size(); ++i) {
    const Value& agent = owner.list()[i];
    const Value* name = agent.is_map() ? agent.find("name") : nullptr;
    if (const Value* found = name ? rest_after(agent, name->show()) : nullptr) return found;
  }
  return nullptr;
}

}  // namespace

Dimension dimension_of(const Results& results, const std::string& path) {
  Dimension dimension{path};
  if (const Value* usual = value_in(results.tournament, path)) dimension.usual = usual->show();
  for (const VariantResult& variant : results.variants) {
    if (dimension.level_of(variant) == dimension.levels.size())
      dimension.levels.push_back(value_at(variant, path, dimension.usual));
  }
  if (dimension.levels.size() > 1) place_levels(dimension);
  return dimension;
}

std::size_t Dimension::level_of(const VariantResult& variant) const {
  return std::ranges::find(levels, value_at(variant, path, usual)) - levels.begin();
}

Sweep sweep_of(const Results& results) {
  Sweep sweep;
  std::vector<std::string> held;
  for (const std::string& path : results.swept) {
    Dimension dimension = dimension_of(results, path);
    if (dimension.levels.size() < 2) continue;
    sweep.axes.push_back(std::move(dimension));
    if (sweep.axes.size() <= 2) continue;
    held.push_back(sweep.axes.front().path);
    sweep.axes.erase(sweep.axes.begin());
  }
  for (const VariantResult& variant : results.variants) {
    std::vector<std::string> shared;
    if (!variant.group.empty()) shared.push_back(variant.group);
    for (const std::string& path : held) shared.push_back(path + " = " + value_at(variant, path));
    const std::string label = join(shared, ", ");
    const auto slice = std::ranges::find(sweep.slices, label, &Slice::label);
    (slice == sweep.slices.end() ? sweep.slices.emplace_back(Slice{label}) : *slice)
        .variants.push_back(&variant);
  }
  if (sweep.slices.size() == 1) sweep.slices.front().label.clear();
  return sweep;
}

}  // namespace croupier::plots
