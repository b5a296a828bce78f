// Agents that need work before they can play, as `learned` needs training. That work is done here, before the
// run, and leaves a file of weights in the results folder. The runner then sees only ordinary agents.
#pragma once

#include "croupier/tournaments/run/runner.h"

namespace croupier::detail {

constexpr const char* kPreparedFolder = "agents";

// What one member needs. Members that differ in nothing that matters get the same `name`.
struct Preparation {
  std::string name;                             // That of its file in the results folder.
  std::optional<std::filesystem::path> file{};  // The user's own weights, if it has any.
  const Entrant* opponent = nullptr;            // The one that it trains against, if any.
  std::int64_t decisions = 0;
  bool on_one_thread = false;  // Python code runs on the caller's own thread.
  bool with_bot = false;
};

// Throws InputError for an `against` that names nobody or goes in a circle, and for a `file` that is missing.
Preparation preparation_of(const Spec& spec, const Variant& variant, const Member& member);

// Throws as `preparation_of` does, and for a `file` that cannot play. Returns how many trainings a run needs.
int check_preparations(const Spec& spec);

// Gives each such member its weights, from the results folder or else by training. Throws Stopped too.
std::vector<Training> prepare(Spec& spec, const RunOptions& options);

// The same for the stored results of this tournament. It trains nothing.
void load_prepared(Spec& spec, const std::filesystem::path& folder, const Results& results);

Run prepare_and_run(const Spec& spec, const RunOptions& options, RemoteWorkers* remote = nullptr);

// Returns the weights as the bytes of their file. The opponent must be ready to play.
std::string train(const Spec& spec, const Variant& variant, const Member& member,
                  const Preparation& preparation, const RunOptions& options);

// The tournament with only the table at which the member trains. It is the first entrant there.
Spec training_ground(const Spec& spec, const Variant& variant, const Member& member, const Entrant* opponent);

}  // namespace croupier::detail
