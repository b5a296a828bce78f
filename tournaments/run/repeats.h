// Finds out whether the user's games and agents play the same deals the same way each time.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/run/processes.h"

namespace croupier {

// The members throw InputError for a game that does not repeat, with the likely cause, and Stopped.
class Repeats {
 public:
  // Plays a few deals twice. The spec and the flag must outlive this object.
  Repeats(const Spec& spec, const StopFlag* stop);

  // Has the workers play those deals too. Their sets have another order than this process's.
  void compare_with(Processes& processes);

  // Plays the agents' deals once more, which after a run shows what they have remembered from it.
  void try_agents_again(Processes& processes);

  // The names of the agents that do not repeat, in the order of the file.
  std::vector<std::string> agents() const;

  // A worker's answer to `Processes::probe`.
  static std::string probe(const Spec& spec, std::size_t subject);

  struct Subject {
    const Variant* variant = nullptr;
    const Member* agent = nullptr;  // It is null for the game, which is played at random.
    int deals = 0;
    int events = 0;       // The most in each deal.
    std::string first{};  // A hash of how they went the first time.
    bool repeats = true;
  };

 private:
  void compare_with(Processes& processes, std::size_t index);

  const Spec* spec_;
  const StopFlag* stop_;
  std::vector<Subject> subjects_;
};

}  // namespace croupier
