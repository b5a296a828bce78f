// Lists all the ways in which a game can go, from its own rules.
#pragma once

#include "croupier/engine/knowledge.h"
#include "croupier/framework/any_game.h"

namespace croupier {

// Answers take no time here, so chance decides between those that race. The members throw as `Tape::refuse`
// does if the game's chance cannot be listed.
class GameTree {
 public:
  // A game that waits for an answer, or that is over.
  struct Node {
    double chance = 1;  // That chance leads here, from the node before.
    std::shared_ptr<AnyTable> table;
    std::optional<Question> question{};
    PerSeat<Knowledge> known{};  // For the seat that is asked, this is its information set.
  };

  // The game must outlive the tree, and the tree its nodes.
  explicit GameTree(const AnyGame& game) : game_(&game) {}

  std::vector<Node> deals();
  std::vector<Node> after(const Node& node, const Decision& decision) { return list(node, decision); }

 private:
  std::vector<Node> list(const Node& from, const std::optional<Decision>& decision);
  void pass_on_trace(Node& node);

  const AnyGame* game_;
  Tape tape_;
  Memories memories_;
};

// What there is in a whole tree, where each action takes its least amount.
struct TreeSize {
  std::int64_t games = 0;
  double probability = 0;             // Of all those games together, if the seats choose evenly.
  std::int64_t information_sets = 0;  // Those that have a choice.
};

TreeSize measure_tree(const AnyGame& game);

}  // namespace croupier
