// Playing one game of a stored run again.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/engine/bot_report.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

struct ReplayOptions {
  std::function<void(const TraceEntry&)> on_event{};  // Gets every event, whichever seats saw it.
  std::function<void(const AnyTable&)>
      on_step{};                   // Gets the table after the deal and after each timed event.
  const StopFlag* stop = nullptr;  // Raising it makes the replay throw Stopped.
};

struct Replay {
  Value end;  // The last line of `croupier replay --json`: the winners, scores and metrics.
  std::optional<std::string> fault;  // What went wrong, if an agent forfeited the game.
  Timeline timeline;                 // It has no times if the game does not say how many cards a seat holds.
  bool differs = false;              // The folder shows that the stored game went otherwise.
  std::vector<BotReport> bots{};     // Those that were asked again.
};

// The caution to show with a replay that `differs`.
constexpr const char* kReplayDiffers =
    "This is not the game that was played: the stored one ended differently.";

// Whose results folders may run their plugins and bots.
enum class Trust : std::uint8_t { kOwnFolders, kAnyFolder };

class StoredGame {
 public:
  // Opens the game with that id, such as "v1m1g17", in a results folder. This runs the code of the
  // tournament's plugins. Throws InputError if there is no such game, if this program would play it
  // differently, or if it needs code that is not trusted.
  StoredGame(const std::filesystem::path& folder, const std::string& id, Registry registry = built_ins(),
             Trust trust = Trust::kOwnFolders);

  // If all the moves are stored, its agents only bear the names of those that played.
  const Tournament& tournament() const;
  std::string id() const;
  const std::string& variant() const;
  const AnyGame& game() const;
  const std::vector<std::string>& agents() const;  // By seat.

  // Sentences on why the replay may not be the game that was played. Show them with it.
  std::vector<std::string> cautions() const;

  Replay replay(const ReplayOptions& options = {}) const;

  // An event as `croupier replay --json` prints it.
  Value describe(const TraceEntry& event) const;

  // Draws the replay's timeline in the results folder, and returns the path of its PNG file. The timeline
  // must have times. Throws as `draw_report` does.
  std::filesystem::path draw(const Replay& replay, const StopFlag* stop = nullptr) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace croupier
