// A results folder, opened to play its games again.
#pragma once

#include <filesystem>
#include <memory>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/replay.h"
#include "croupier/tournaments/store/evidence.h"

namespace croupier::detail {

// Its members throw InputError.
class StoredRun {
 public:
  // `results` has no variants if the run failed. Unless it `needs_agents`, its agents only bear their names.
  StoredRun(std::filesystem::path folder, Results results, Registry registry, Trust trust, bool needs_agents);

  const std::filesystem::path& folder() const { return folder_; }
  const Results& results() const { return results_; }
  const std::shared_ptr<Loaded>& loaded() const { return loaded_; }
  const Spec& spec() const { return loaded_->spec; }

  // Refuses a game that would ask bots which are not trusted.
  void check_trust(const Evidence& evidence) const;
  // Has the evidence look for edits, and refuses a variant that would now be played differently.
  void check_same_play(int variant, Evidence& evidence) const;

 private:
  InputError refusal_of_code() const;

  std::filesystem::path folder_;
  Results results_;
  TournamentFile file_;
  bool trusted_;
  bool needs_agents_;
  std::shared_ptr<Loaded> loaded_;
};

}  // namespace croupier::detail
