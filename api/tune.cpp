#include "croupier/api/tune.h"

#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/error.h"
#include "croupier/plots/report.h"
#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier {

namespace {

constexpr std::string_view kTunedMark = "# Written by croupier tune.\n";

void check_is_ours(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path) || file_starts_with(path, kTunedMark)) return;
  throw InputError(
      path.string(),
      "tuning would replace this file, which croupier did not write; move it, or choose another --out");
}

}  // namespace

Tuned tune(const Tournament& tournament, const RunOptions& options) {
  Spec spec = tournament.loaded().spec;
  check_tunable(spec, tournament.loaded().place);
  detail::prepare(spec, options);
  if (!options.out) return tune_spec(spec, options);

  const FolderLock lock(*options.out);
  const std::filesystem::path own = *options.out / kTunedFile;
  const std::filesystem::path previous = *options.out / files::kPrevious / kTunedFile;
  const std::filesystem::path unfinished = *options.out / files::kUnfinished / kTunedFile;
  for (const auto& path : {own, previous, unfinished}) check_is_ours(path);

  Tuned tuned = tune_spec(spec, options);
  const std::string text = std::string(kTunedMark) + to_yaml(tuned.tournament);
  const bool displaces = std::filesystem::exists(own) && !file_starts_with(own, text);
  if (displaces) std::filesystem::create_directories((tuned.complete ? previous : unfinished).parent_path());
  if (displaces && tuned.complete) std::filesystem::rename(own, previous);
  tuned.file = displaces && !tuned.complete ? unfinished : own;
  write_file(tuned.file, text);
  return tuned;
}

std::filesystem::path draw_search(const Tuned& tuned, const std::filesystem::path& folder,
                                  const StopFlag* stop) {
  write_search(tuned, folder / "search", stop);
  return folder / "search.png";
}

}  // namespace croupier
