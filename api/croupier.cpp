#include "croupier/api/croupier.h"

namespace croupier {

Results run_tournament(const std::filesystem::path& file, const RunSettings& settings, Registry registry) {
  Source source = Source::file(file);
  for (const auto& [path, value] : settings.set) source.set(path, value);
  return run(load(source, std::move(registry)), {.threads = settings.threads, .out = settings.out}).results;
}

}  // namespace croupier
