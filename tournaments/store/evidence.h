// What a results folder remembers of one game, beside its tournament.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "croupier/tournaments/play/replay.h"

namespace croupier {

class Evidence {
 public:
  // `spec` and `results` must outlive it. The results have no variants if the run failed.
  Evidence(std::filesystem::path folder, const Spec& spec, const Results& results, const GameId& id,
           std::optional<StoredMoves> recorded);

  // The code that has changed since the run, and that a replay of this game would use. Finding it reads the
  // files that the tournament names, so do that only for a folder that is trusted.
  void find_edits();
  const std::vector<CodeName>& edits() const { return edits_; }
  bool asks_bots() const { return !bots_.empty() && !moves_; }

  // The moves, if a forfeit or decisions.jsonl has kept them.
  const std::optional<StoredMoves>& moves() const { return moves_; }

  // Sentences on why a replay may not be the game that was played.
  std::vector<std::string> doubts() const;

  // Whether the folder shows that the game went otherwise.
  bool contradicts(const PlayedGame& game) const;

 private:
  void find_moves();
  bool contradicts_records(const PlayedGame& game) const;

  std::filesystem::path folder_;
  const Spec* spec_;
  const VariantResult* variant_ = nullptr;
  GameId id_;
  std::set<std::string> bots_;
  const ForfeitSummary* forfeit_ = nullptr;  // Set if the results name this game as a forfeit.
  std::optional<StoredMoves> moves_;
  std::vector<CodeName> edits_;
};

}  // namespace croupier
