#include "croupier/tournaments/run/record_files.h"

#include <cerrno>
#include <system_error>

#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/recorder.h"

namespace croupier {

RecordFiles::RecordFiles(const Spec& spec, const std::filesystem::path& folder)
    : games_{folder / files::kGames}, decisions_{folder / files::kDecisions} {
  if (spec.record == Record::kDecisions) decisions_.stream.open(decisions_.path, std::ios::binary);
  if (spec.record == Record::kNone) return;
  games_.stream.open(games_.path, std::ios::binary);
  games_.append(game_header(spec));
}

void RecordFiles::append(const BatchTally& tally) {
  games_.append(tally.game_rows);
  decisions_.append(tally.decision_lines);
}

void RecordFiles::File::append(const std::string& text) {
  if (text.empty() || stream << text << std::flush) return;
  throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

}  // namespace croupier
