#include "croupier/api/tune.h"

#include "croupier/api/detail/loaded.h"
#include "croupier/framework/error.h"
#include "croupier/framework/support/files.h"
#include "croupier/plots/search.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier {

Tuned tune(const Tournament& tournament, const RunOptions& options) {
  const std::string mark = "# Written by croupier tune.\n";
  const Spec& spec = tournament.loaded().spec;
  check_tunable(spec, tournament.loaded().place);
  if (!options.out) return tune_spec(spec, options);

  const ResultsFolder lock(*options.out);
  const std::filesystem::path path = *options.out / kTunedFile;
  if (std::filesystem::exists(path) && !file_starts_with(path, mark)) {
    throw InputError(
        path.string(),
        "tuning would replace this file, which croupier did not write; move it, or choose another --out");
  }
  Tuned tuned = tune_spec(spec, options);
  write_file(path, mark + to_yaml(tuned.tournament));
  return tuned;
}

std::filesystem::path draw_search(const Tuned& tuned, const std::filesystem::path& folder,
                                  const StopFlag* stop) {
  write_search(tuned, folder / "search", stop);
  return folder / "search.png";
}

}  // namespace croupier
