#include "croupier/api/croupier.h"

#include "croupier/agents/agents.h"
#include "croupier/games/games.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/runner.h"
#include "croupier/tournaments/spec/reader.h"

namespace croupier {

Registry built_ins() {
  Registry registry;
  add_games(registry);
  add_agents(registry);
  return registry;
}

Results open_results(const std::filesystem::path& folder) { return read_results(folder); }

Results run_tournament(const std::filesystem::path& file, const RunSettings& settings, Registry registry) {
  std::vector<Override> overrides;
  overrides.reserve(settings.set.size());
  for (const auto& [path, value] : settings.set) overrides.push_back({path, value, path});
  return run_spec(read_spec(TournamentFile::read(file), overrides, registry),
                  {.threads = settings.threads, .folder = settings.out})
      .results;
}

}  // namespace croupier
