#include "croupier/tournaments/spec/reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/files.h"
#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/path.h"
#include "croupier/tournaments/spec/plugins.h"
#include "croupier/tournaments/spec/reading.h"
#include "croupier/tournaments/spec/user_metrics.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier {
namespace {

Value::List plugins_of(const Value& document) { return one_or_list(field_or_null(document, "plugins")); }

Context make_context(const Value& document, const TournamentFile& file, Registry& registry) {
  for (const Value& plugin : plugins_of(document)) load_plugin(plugin, file.folder, registry);
  return {&registry, &registry.game(required_field(document, "game", "a tournament")), file.folder};
}

// An override would be lost if every variant that is played sets its path, or one that leads to it.
void check_not_varied(const Path& path, const Override& change, const Spec& spec, Purpose purpose) {
  const std::string wanted = path.text() + ".";
  const auto covers = [&](const std::string& varied) { return wanted.starts_with(varied + "."); };
  if (const auto swept = std::ranges::find_if(spec.swept, covers); swept != spec.swept.end()) {
    const std::string example = fmt::format("sweep={{{}: [{}]}}", path.text(), change.value);
    throw InputError(change.place, fmt::format("the file sweeps {}; change the sweep instead, as in --set {}",
                                               *swept, shell_word(example)));
  }
  const auto sets_it = [&](const Variant& variant) {
    return std::ranges::any_of(variant.values, covers, &Field::name);
  };
  const bool one = purpose == Purpose::kOneTable;
  if (one ? sets_it(spec.variants.front()) : std::ranges::all_of(spec.variants, sets_it)) {
    throw InputError(change.place,
                     fmt::format("{} variant sets its own {}; change it there, or add --set variants=",
                                 one ? "the first" : "every", path.text()));
  }
}

// A plugin's game goes by its first variant.
Measure default_measure(const Spec& spec) {
  const Variant& first = spec.variants.front();
  for (const Variant& other : spec.variants) {
    if (other.game->info().default_measure() == first.game->info().default_measure() || !spec.game->built_in)
      continue;
    throw InputError("", fmt::format("the variants {} and {} would be ranked by different measures; add "
                                     "`rank_by: score` or `rank_by: win_rate`",
                                     quote(first.name), quote(other.name)));
  }
  return first.game->info().default_measure();
}

// Makes a valid name out of any file's name, so that the stored tournament can be read back.
std::string name_from(std::string stem, const GameType& game) {
  std::ranges::replace(stem, '\n', ' ');
  if (stem.find_first_not_of(' ') == std::string::npos) return game.name;
  return shorten(printable(stem), limits::kNameWidth);
}

}  // namespace

TournamentFile TournamentFile::read(const std::filesystem::path& path) {
  return {parse_yaml(path.string(), read_file(path, limits::kFileBytes)), path.stem().string(),
          std::filesystem::absolute(path).parent_path()};
}

Spec read_spec(const TournamentFile& file, const std::vector<Override>& overrides, Registry& registry,
               Purpose purpose) {
  Value document = file.document;
  if (document.is_null()) {
    throw InputError(document.place(), "the tournament file is empty; it needs at least `game` and `agents`");
  }
  // These keys are for editors and for YAML anchors.
  if (document.is_map())
    std::erase_if(document.map(),
                  [](const Field& key) { return key.name == "$schema" || key.name.starts_with("x-"); });
  check_keys(document, top_keys(), "key", "", "a rule of the game goes under `rules`");

  std::vector<Path> changed;
  for (const Override& change : overrides) {
    // Only a path with steps needs the game and the agents, which another override may be about to mend.
    Context context;
    if (change.path.find('.') != std::string::npos)
      spell_out_agents(document, context = make_context(document, file, registry));
    const Path& path = changed.emplace_back(change.path, change.place, document, top_keys());
    path.set(document, parse_yaml_argument(change.place, change.value), context);
  }
  Context context = make_context(document, file, registry);
  context.purpose = purpose;
  spell_out_agents(document, context);

  Spec spec{.game = context.game, .folder = file.folder};
  const Value& name = field_or_null(document, "name");
  spec.name = name.is_null() ? name_from(file.stem, *spec.game) : read_name(name);
  spec.filled = Value::Map{{"name", spec.name}, {"plugins", plugins_of(document)}, {"game", spec.game->name}};
  const Options options = run_options(spec);
  apply_known(options, document);
  context.on_bot_failure = spec.on_bot_failure;
  read_variants(document, context, spec);
  for (std::size_t i = 0; i < changed.size(); ++i) check_not_varied(changed[i], overrides[i], spec, purpose);

  if (field_or_null(document, "rank_by").is_null()) spec.measure = default_measure(spec);
  if (spec.measure == Measure::kPlace && spec.variants.front().game->info().is_cooperative())
    throw InputError(document.find("rank_by")->place(),
                     "a cooperative game has no places; rank by `score` or `win_rate`");
  for (Variant& variant : spec.variants) variant.measure = spec.measure;
  spec.reread = [&registry, folder = file.folder](const Value& stored) {
    return read_spec({stored, "", folder}, {}, registry);
  };
  Value values = options.values();
  for (Field& field : values.map()) spec.filled.set(field.name, std::move(field.value));
  read_user_metrics(document, spec);
  spec.charts = field_or_null(document, "charts");
  if (purpose == Purpose::kTournament) read_goals(document, spec);
  return spec;
}

}  // namespace croupier
