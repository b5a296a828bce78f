#include "croupier/tournaments/run/checkpoint.h"

#include <algorithm>

#include <fmt/core.h>

#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/run/archive.h"
#include "croupier/tournaments/stats/audit.h"
#include "croupier/tournaments/support/files.h"

namespace croupier {
namespace {

// The file is this line, then in 16 hex digits the FNV-1a hash of the rest, then an archive.
constexpr std::string_view kCheckpointMagic = "croupier checkpoint\n";
constexpr std::size_t kChecksumSize = 16;
constexpr int kCheckpointVersion = 1;
constexpr std::size_t kMostCheckpointBytes = std::size_t{4} << 30;

std::string checksum(std::string_view bytes) { return fmt::format("{:016x}", detail::hash_text(bytes)); }

// The archive, after its version.
ArchiveReader open_checkpoint(const std::filesystem::path& path, std::string_view bytes) {
  const std::size_t header = kCheckpointMagic.size() + kChecksumSize;
  if (!bytes.starts_with(kCheckpointMagic) || bytes.size() < header ||
      bytes.substr(kCheckpointMagic.size(), kChecksumSize) != checksum(bytes.substr(header))) {
    throw std::out_of_range("its checksum does not match");
  }
  ArchiveReader in(bytes.substr(header));
  if (const std::int64_t version = in.number(); version != kCheckpointVersion) {
    throw InputError(path.string(),
                     fmt::format("this checkpoint has version {}; use a newer croupier", version));
  }
  return in;
}

// The first way in which `now` differs from `before`, or nothing. Outside the maps whose keys the user
// chooses, a key that `before` lacks was added by a later version, and its default changes nothing.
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
  if (before.show() == now.show()) return {};
  return fmt::format("{} was {}, and is now {}", path.substr(0, path.size() - 1), quote(before.show()),
                     quote(now.show()));
}

void check_same_tournament(Value before, const Spec& spec, const std::filesystem::path& path) {
  const Value& games = *spec.filled.find("games");
  const std::int64_t games_before = read_integer(before.find("games") ? *before.find("games") : Value());
  before.set("games", games);
  if (const std::string change = first_change(before, spec.filled, ""); !change.empty()) {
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

std::string encode(const Checkpoint& checkpoint, const Spec& spec) {
  ArchiveWriter out;
  out.number(kCheckpointVersion)
      .number(checkpoint.finished ? 1 : 0)
      .text(to_json(spec.filled))
      .text(checkpoint.signature);
  out.number(checkpoint.record_sizes.games).number(checkpoint.record_sizes.decisions);
  out.number(std::ssize(checkpoint.disqualified));
  for (const auto& [entrant, cause] : checkpoint.disqualified) out.number(entrant).text(cause);
  for (const VariantTally& tally : checkpoint.ledger) out.put(tally);
  return std::string(kCheckpointMagic) + checksum(out.bytes()) + out.bytes();
}

Checkpoint decode_checkpoint(const std::filesystem::path& path, std::string_view bytes, const Spec& spec) {
  try {
    ArchiveReader in = open_checkpoint(path, bytes);
    Checkpoint checkpoint{.finished = in.number() != 0};
    check_same_tournament(parse_json(path.string(), in.text()), spec, path);
    checkpoint.signature = in.text();
    checkpoint.record_sizes = {in.number(), in.number()};
    for (std::size_t left = in.length(); left > 0; --left) {
      const std::int64_t entrant = in.number();
      if (entrant < 0 || entrant >= std::ssize(spec.variants.front().entrants))
        throw std::out_of_range("it names no agent");
      checkpoint.disqualified[static_cast<int>(entrant)] = in.text();
    }
    checkpoint.ledger = empty_ledger(spec);
    for (std::size_t i = 0; i < spec.variants.size(); ++i) {
      in.get(checkpoint.ledger[i]);
      if (!is_possible(checkpoint.ledger[i], spec.variants[i]))
        throw std::out_of_range("its counts are impossible");
    }
    return checkpoint;
  } catch (const std::out_of_range& error) {
    throw InputError(
        path.string(),
        fmt::format("this checkpoint is damaged: {}; start afresh with --force in place of --resume",
                    error.what()));
  }
}

Checkpoint read_checkpoint(const std::filesystem::path& path, const Spec& spec) {
  return decode_checkpoint(path, read_file(path, kMostCheckpointBytes), spec);
}

bool is_of_finished_run(const std::filesystem::path& path) {
  try {
    const std::string bytes = read_file(path, kMostCheckpointBytes);
    return open_checkpoint(path, bytes).number() != 0;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace croupier
