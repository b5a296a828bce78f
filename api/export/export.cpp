#include "croupier/api/export.h"

#include <fmt/format.h>

#include "croupier/api/detail/stored_run.h"
#include "croupier/api/export/phh.h"
#include "croupier/api/export/rerun.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/names.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

void check_destination(const std::filesystem::path& folder, const std::filesystem::path& out) {
  namespace fs = std::filesystem;
  if (!fs::is_directory(fs::absolute(out).parent_path()))
    throw InputError(out.string(), "its folder does not exist");
  const fs::file_status status = fs::symlink_status(out);
  if (out == "-" || (fs::exists(status) && !fs::is_regular_file(status)))
    throw InputError(out.string(), "this is no ordinary file; name one such as hands.phhs");
  const bool could_harm = fs::exists(status) || fs::equivalent(fs::absolute(out).parent_path(), folder);
  if (could_harm && out.extension() != ".phhs" && out.extension() != ".phh")
    throw InputError(out.string(),
                     "only a .phhs file may replace another file, or lie among those of the run; name one "
                     "such as hands.phhs");
}

}  // namespace

std::int64_t export_hands(const std::filesystem::path& folder, const std::filesystem::path& out,
                          const ExportOptions& options, Registry registry) {
  find_name(options.format, "", {"phh"}, "format");
  Results results = read_results(folder);
  const InputError of_another_game(
      folder.string(),
      fmt::format("Poker Hand History holds hands of the built-in holdem, and this is a run of {}",
                  printable(results.game)));
  if (results.game != holdem::Holdem::kName) throw InputError(of_another_game);
  check_destination(folder, out);
  RecordedGames recorded(folder);
  const detail::StoredRun run(folder, std::move(results), std::move(registry), options.trust,
                              !recorded.is_complete());
  if (!run.spec().game->built_in) throw InputError(of_another_game);

  std::int64_t hands = 0;
  Drafts drafts;
  drafts.stream(out, [&](const Drafts::Append& append) {
    detail::PhhWriter writer(run.spec().name, append);
    detail::play_all_again(run, recorded, options.run, [&](const GameId& id, MatchTable& table) {
      writer.begin_game(id, *table.variant().game, agents_at(table));
      table.play({.on_event = [&](const TraceEntry& event) { writer.hear(event); }, .on_step = {}});
      writer.end_hand();
    });
    hands = writer.hands();
  });
  drafts.commit();
  return hands;
}

}  // namespace croupier
