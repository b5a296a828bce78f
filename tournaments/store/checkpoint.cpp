#include "croupier/tournaments/store/checkpoint.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/stats/tally.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier {
namespace {

// The file is this line, then the FNV-1a hash of the rest in 16 hex digits, then a byte that holds twice the
// version, and then the content.
constexpr std::string_view kCheckpointMagic = "croupier checkpoint\n";
constexpr std::size_t kChecksumSize = 16;
constexpr int kCheckpointVersion = 2;
constexpr std::size_t kMostCheckpointBytes = std::size_t{4} << 30;

std::string checksum(std::string_view bytes) { return in_hex(detail::hash_text(bytes)); }

// Throws DamagedData, or InputError for a version from the future.
Checkpoint open_checkpoint(const std::filesystem::path& path, std::string_view bytes) {
  const std::size_t header = kCheckpointMagic.size() + kChecksumSize;
  if (!bytes.starts_with(kCheckpointMagic) || bytes.size() <= header ||
      bytes.substr(kCheckpointMagic.size(), kChecksumSize) != checksum(bytes.substr(header))) {
    throw DamagedData("its checksum does not match");
  }
  const int version = static_cast<unsigned char>(bytes[header]) / 2;
  const std::string_view content = bytes.substr(header + 1);
  if (version == 1) return unpack_checkpoint_version1(content);
  if (version == kCheckpointVersion) return unpack<Checkpoint>(content);
  throw InputError(path.string(),
                   fmt::format("this checkpoint has version {}; use a newer croupier", version));
}

// The first way in which `now` differs from `before`, or nothing. Outside the maps whose keys the user
// chooses, a key that `before` lacks is left out, since a later version added it.
std::string first_change(const Value& before, const Value& now, const std::string& path) {
  const bool own_keys =
      path.starts_with("variants.") || path.starts_with("sweep.") || path.ends_with(".env.");
  if (before.is_map() && now.is_map() && !own_keys) {
    for (const Field& field : before.map()) {
      const Value* same = now.find(field.name);
      std::string change = first_change(field.value, same ? *same : Value(), path + field.name + ".");
      if (!change.empty()) return change;
    }
    return {};
  }
  if (before.is_list() && now.is_list() && before.list().size() == now.list().size()) {
    for (std::size_t i = 0; i < now.list().size(); ++i) {
      std::string change = first_change(before.list()[i], now.list()[i], fmt::format("{}{}.", path, i + 1));
      if (!change.empty()) return change;
    }
    return {};
  }
  const std::string was = before.show();
  const std::string is = now.show();
  if (was == is) return {};
  // A long text is quoted from shortly before the first difference, so that the message shows it.
  constexpr std::ptrdiff_t kContext = 16;
  std::size_t start =
      std::max<std::ptrdiff_t>(0, std::ranges::mismatch(was, is).in1 - was.begin() - kContext);
  while ((was[start] & 0xC0) == 0x80) ++start;
  const auto excerpt = [&](const std::string& text) {
    return quote((start > 0 ? "…" : "") + text.substr(start));
  };
  return fmt::format("{} was {}, and is now {}", path.substr(0, path.size() - 1), excerpt(was), excerpt(is));
}

// Before version 0.3.0, each table of a cooperative game had a match and deals of its own.
bool is_of_separate_tables(const Checkpoint& checkpoint, const Spec& spec) {
  const Variant& variant = spec.variants.front();
  return variant.game->info().is_cooperative() && variant.entrants.size() > 1 && !checkpoint.ledger.empty() &&
         checkpoint.ledger.front().matches.size() == variant.entrants.size() &&
         checkpoint.ledger.front().matches.front().sides.size() == 1;
}

// Returns nothing unless `now` has more agents than `before`.
std::optional<Value> without_late_entrants(const Value& now, const Value& before) {
  const Value* agents = before.find("agents");
  if (agents == nullptr || agents->list().size() >= now.find("agents")->list().size()) return std::nullopt;
  Value trimmed = now;
  trimmed.find("agents")->list().resize(agents->list().size());
  return trimmed;
}

void check_same_tournament(Value before, const Value& now, const Spec& spec,
                           const std::filesystem::path& path) {
  const Value& games = *now.find("games");
  const std::int64_t games_before = read_integer(before.find("games") ? *before.find("games") : Value());
  before.set("games", games);
  std::string change = first_change(before, now, "");
  // A key that a later version added must still have its default. A checkpoint never gets to name a plugin.
  before.set("plugins", *now.find("plugins"));
  if (change.empty() && before != now) change = first_change(spec.reread(before).filled, now, "");
  if (!change.empty()) {
    throw InputError(path.string(),
                     "cannot resume a changed tournament: " + change +
                         "; change it back, or start afresh with --force in place of --resume");
  }
  if (games_before > read_integer(games)) {
    throw InputError(
        path.string(),
        fmt::format("this run has {0} games to a match; resume it with --games {0} or more", games_before));
  }
}

}  // namespace

std::string encode(const Checkpoint& checkpoint) {
  const std::string rest = static_cast<char>(2 * kCheckpointVersion) + pack(checkpoint);
  return std::string(kCheckpointMagic) + checksum(rest) + rest;
}

Checkpoint decode_checkpoint(const std::filesystem::path& path, std::string_view bytes, const Spec& now) {
  try {
    Checkpoint checkpoint = open_checkpoint(path, bytes);
    const Value before = parse_json(path.string(), checkpoint.tournament);
    const std::optional<Value> trimmed = without_late_entrants(now.filled, before);
    check_same_tournament(before, trimmed.value_or(now.filled), now, path);
    const std::optional<Spec> earlier = trimmed ? std::optional(now.reread(*trimmed)) : std::nullopt;
    const Spec& spec = earlier ? *earlier : now;
    for (const auto& [entrant, cause] : checkpoint.disqualified) {
      if (entrant < 0 || entrant >= std::ssize(spec.variants.front().entrants))
        throw DamagedData("it names no agent");
    }
    if (is_of_separate_tables(checkpoint, spec)) {
      throw InputError(path.string(),
                       "cannot resume, because the tables of a cooperative game now play the same deals; "
                       "start afresh with --force in place of --resume");
    }
    if (!std::ranges::equal(checkpoint.ledger, spec.variants, is_possible))
      throw DamagedData("its counts are impossible");
    if (earlier && now.record != Record::kNone &&
        before.find("games")->text() != now.filled.find("games")->text())
      throw refusal_of_late_entrants(path,
                                     "with more `games` too, `record` would hold them in another order");
    if (earlier) admit_late_entrants(checkpoint, *earlier, now, path);
    return checkpoint;
  } catch (const DamagedData& error) {
    throw InputError(
        path.string(),
        fmt::format("this checkpoint is damaged: {}; start afresh with --force in place of --resume",
                    error.what()));
  }
}

Checkpoint read_checkpoint(const std::filesystem::path& path, const Spec& now) {
  return decode_checkpoint(path, read_file(path, kMostCheckpointBytes), now);
}

bool is_of_finished_run(const std::filesystem::path& path) {
  try {
    return open_checkpoint(path, read_file(path, kMostCheckpointBytes)).finished;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace croupier
