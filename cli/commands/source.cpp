#include "croupier/cli/commands/source.h"

#include "croupier/framework/error.h"
#include "croupier/framework/registry.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/replay.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier {
std::string_view example_file(std::string_view name);  // Built in by CMake.
}  // namespace croupier

namespace croupier::cli {

TournamentFile open_tournament(const std::string& file, const Registry& registry, Purpose purpose) {
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(file, ignored) && !std::filesystem::is_directory(file, ignored);
  if (is_file || file.find_first_of("./") != std::string::npos) return TournamentFile::read(file);
  try {
    const std::string& game = registry.game(file).name;
    const std::string example = game + (purpose == Purpose::kOneTable ? "_play.yaml" : ".yaml");
    return {parse_yaml(game, example_file(example)), game, std::filesystem::current_path()};
  } catch (const InputError& error) {
    if (std::filesystem::exists(file + ".yaml", ignored))
      throw InputError(file, "no such file; did you mean " + file + ".yaml?");
    throw InputError(file, "no such file; as a game's name: " + error.cause());
  }
}

std::pair<Spec, GameId> load_stored(const std::filesystem::path& folder, const std::string& game,
                                    Registry& registry) {
  // A run that failed leaves only its tournament, and its failing game is well worth a replay.
  const bool failed = !std::filesystem::exists(folder / files::kResults) &&
                      std::filesystem::exists(folder / files::kTournament);
  const Results results = failed ? Results{} : read_results(folder);
  const Value document =
      failed ? TournamentFile::read(folder / files::kTournament).document : results.tournament;
  Spec spec = read_spec({document, "", read_source_folder(folder)}, {}, registry);
  const GameId id = find_game(spec, game);
  if (!failed && results.variants.size() != spec.variants.size())
    throw InputError(folder.string(),
                     "these results are damaged: their variants are not those of their tournament");
  if (!failed && (results.signature != behavior_signature(spec) ||
                  !plays_as_stored(spec, id.variant, results.variants.at(id.variant)))) {
    throw InputError(
        folder.string(),
        "this program plays this tournament differently from the one that wrote these results (croupier " +
            results.version +
            "), so their game ids name other games; use that version, or run the tournament again");
  }
  return {std::move(spec), id};
}

std::vector<Override> overrides_of(const Source& source) {
  std::vector<Override> overrides;
  for (const std::string& setting : source.settings) {
    const std::size_t equals = setting.find('=');
    const std::string place = "--set " + setting;
    if (equals == std::string::npos)
      throw InputError(place, "write PATH=VALUE, as in --set rules.stacking=true");
    overrides.push_back({setting.substr(0, equals), setting.substr(equals + 1), place});
  }
  if (source.games) overrides.push_back({"games", *source.games, "--games"});
  if (source.seed) overrides.push_back({"seed", *source.seed, "--seed"});
  return overrides;
}

std::filesystem::path results_folder(const RunArguments& arguments, const TournamentFile& file) {
  const bool only_dots = file.stem.find_first_not_of('.') == std::string::npos;
  return arguments.out.value_or("results/" + (only_dots ? "tournament" : file.stem));
}

Spec load(const Source& source, Registry& registry) {
  return read_spec(open_tournament(source.file, registry), overrides_of(source), registry);
}

}  // namespace croupier::cli
