#include "croupier/engine/game_tree.h"

#include <set>

#include "croupier/engine/action_names.h"

namespace croupier {

std::vector<GameTree::Node> GameTree::deals() {
  Node root{.table = game_->make_table()};
  root.table->set_tracing(true);
  for (const Seat seat : root.table->seats()) root.known[seat] = memories_.at_start(seat);
  return list(root, {});
}

// Plays from one node to the next, once for each sequence of picks. Without a decision, it starts the game.
std::vector<GameTree::Node> GameTree::list(const Node& from, const std::optional<Decision>& decision) {
  std::vector<Node> nodes;
  tape_ = Tape();
  do {
    Node& node = nodes.emplace_back(Node{.table = from.table->clone(), .known = from.known});
    AnyTable& table = *node.table;
    if (decision) {
      Knowledge& known = node.known[from.question->seat];
      known = memories_.after_answer(known, decision->action, amount_of(*decision, *from.question));
      table.answer(*from.question, decision->action, {}, decision->amount);
    } else {
      table.start(DealKey(tape_));
      pass_on_trace(node);
    }
    // Seats that are asked together must not yet see what the others' answers have added to the trace.
    while (!table.over() && !(node.question = table.next_question())) {
      table.advance();
      pass_on_trace(node);
    }
    if (node.question) {
      const Seat seat = node.question->seat;
      node.known[seat] = memories_.after_question(node.known[seat], AnyView(table, seat), *node.question);
    }
    node.chance = tape_.probability();
  } while (tape_.next());
  return nodes;
}

void GameTree::pass_on_trace(Node& node) {
  for (const TraceEntry& entry : node.table->trace()) {
    for (const Seat seat : entry.audience & node.table->seats())
      node.known[seat] = memories_.after_event(node.known[seat], entry);
  }
  node.table->clear_trace();
}

TreeSize measure_tree(const AnyGame& game) {
  GameTree tree(game);
  TreeSize size;
  std::set<Knowledge> sets;
  const auto visit = [&](const auto& self, const std::vector<GameTree::Node>& nodes, double reach) -> void {
    for (const GameTree::Node& node : nodes) {
      size.games += node.question ? 0 : 1;
      size.probability += node.question ? 0 : reach * node.chance;
      if (!node.question) continue;
      if (!node.question->is_forced()) sets.insert(node.known[node.question->seat]);
      for (const Action action : node.question->legal)
        self(self, tree.after(node, action), reach * node.chance / node.question->legal.size());
    }
  };
  visit(visit, tree.deals(), 1);
  size.information_sets = std::ssize(sets);
  return size;
}

}  // namespace croupier
