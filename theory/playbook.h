// A profile as a file, and the agent that plays by it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "croupier/framework/agent.h"
#include "croupier/theory/response.h"

namespace croupier::theory {

// For a best response, this is its victim's exploitability, and otherwise its own.
struct Guarantee {
  double exploitability = 0;
  bool exact = false;
};

// The file is JSON Lines. The first line has `game`, the number of `sequences` and the guarantee. Each other
// is an information set that the profile can reach: [SEQUENCE, NEWS, [[ACTION, AMOUNT, CHANCE], ...]].
// Sequences 0 to 9 are the empty ones of the seats, and each choice in the file makes the next one.
std::string write_playbook(const Tree& tree, const Profile& profile, const Guarantee& guarantee);

class Playbook {
 public:
  struct Page {
    Sequence first = 0;
    Chances chances{};
  };

  // These two throw InputError at `place`.
  Playbook(std::string_view text, const std::string& place, const AnyGame& game);
  static Guarantee guarantee_in(std::string_view text, const std::string& place);

  // If no page has just this news, as after a bet that the tree leaves out, this is the one whose numbers are
  // nearest. It is null if the sequence has no page at all.
  const Page* find(Sequence after, const std::string& news) const;

 private:
  std::map<std::pair<Sequence, std::string>, Page> pages_;
};

std::unique_ptr<AnyAgent> agent_for(std::shared_ptr<const Playbook> playbook);

}  // namespace croupier::theory
