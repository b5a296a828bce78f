// Agents that need work before they can play: `learned` needs training, and `solved` a solution. That work is
// done here, before the run, and leaves a file in the results folder. The runner then sees only ordinary
// agents.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "croupier/theory/survey.h"
#include "croupier/tournaments/run/runner.h"

namespace croupier::detail {

// What one member needs. Members that differ in nothing that matters get the same `name`.
struct Preparation {
  enum class Way : std::uint8_t { kTraining, kSolving, kOwnFile };

  Way way = Way::kTraining;
  std::string name{};  // That of its file in the results folder.
  std::filesystem::path own_file{};
  const Entrant* opponent = nullptr;  // The one that it is prepared against, if any.
  std::int64_t decisions = 0;
  bool on_one_thread = false;  // Python code runs on the caller's own thread.
  bool with_bot = false;
};

// Throws InputError for an `against` that names nobody or goes in a circle, and for a `file` that is missing.
using Plan = std::map<const Member*, Preparation>;
Plan plan_of(const Spec& spec);

// Throws as `plan_of` does, for a `file` that cannot play, and for a game that plainly cannot be solved.
// Returns how many trainings a run needs.
int check_preparations(const Spec& spec);

// In the variant's tree, each answer takes the mean reaction time of its slowest agent.
theory::Subject subject_of(const Variant& variant);

// Keeps the last tree that it built, since variants often share one. The spec's games must outlive it.
class Trees {
 public:
  // The tree is valid until the next call. Throws theory::Unsolvable and Stopped.
  const theory::Tree& of(const Variant& variant, const RunOptions& options);

 private:
  std::optional<theory::Tree> tree_;
};

// Gives each such member its weights, from the results folder or else by making them. Throws Stopped too.
std::vector<Prepared> prepare(Spec& spec, const RunOptions& options, Trees* trees = nullptr);

// The same for the stored results of this tournament. It makes nothing.
void load_prepared(Spec& spec, const std::filesystem::path& folder, const Results& results);

Run prepare_and_run(const Spec& spec, const RunOptions& options, RemoteWorkers* remote = nullptr);

// These two return the bytes of a member's file. Its opponent must be ready to play.
std::string train(const Spec& spec, const Variant& variant, const Member& member,
                  const Preparation& preparation, const RunOptions& options);
std::string solve_for(const Spec& spec, const Variant& variant, const Entrant* opponent,
                      const theory::Tree& tree, const RunOptions& options);

// How the entrant plays in each seat.
theory::Survey survey_of(const Spec& spec, const Variant& variant, const Entrant& entrant,
                         const theory::Tree& tree, const RunOptions& options);

// The tournament with only the table at which the member trains. It is the first entrant there.
Spec training_ground(const Spec& spec, const Variant& variant, const Member& member, const Entrant* opponent);

// Passes progress on to `on_preparing` about 20 times a second, and throws Stopped once the flag is raised.
theory::OnProgress reporter(const RunOptions& options, const std::string& unit);

}  // namespace croupier::detail
