#include "croupier/agents/generic/ismcts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "croupier/engine/driver.h"
#include "croupier/framework/detail/players.h"
#include "croupier/framework/measure.h"

namespace croupier {
namespace {

bool has_choice_of_amount(const Question& question) { return question.amounts.min < question.amounts.max; }

// One tree holds every imagined game: a node stands for a sequence of actions, whatever the hidden cards
// were. Imagined answers take no time, so chance decides their races.
class Search {
 public:
  Search(const Ismcts& settings, const AnyView& view, const Question& question, Random& random)
      : settings_(&settings), view_(&view), question_(question), seed_(random()) {}

  Decision run() {
    for (int i = 0; i < settings_->iterations; ++i) {
      view_->throw_if_stopped();
      iterate();
    }
    int best = nodes_[kRoot].first_child;
    for (int child = best; child != kNone; child = nodes_[child].next_sibling) {
      if (std::pair(nodes_[child].visits, nodes_[child].reward) >
          std::pair(nodes_[best].visits, nodes_[best].reward))
        best = child;
    }
    return decision_of(nodes_[best], question_);
  }

 private:
  static constexpr int kRoot = 0;
  static constexpr int kNone = -1;

  struct Node {
    const QuestionKind* kind = nullptr;
    Seat seat;
    Action action;
    std::uint8_t size = 0;  // Which of the amounts it is for, if the action takes an amount.
    int first_child = kNone;
    int next_sibling = kNone;
    int visits = 0;
    int chances = 0;    // How often its action was legal when its parent was reached.
    double reward = 0;  // In all, for its seat.
  };

  // It tries the least amount, the most, and two between them: about twice and five times the least.
  static constexpr std::size_t kSizes = 4;

  static Decision decision_of(const Node& node, const Question& question) {
    const auto [min, max] = question.amounts;
    const std::int64_t span = std::int64_t{max} - min;
    const std::int64_t step = std::max(min, 1);
    const std::array<std::int64_t, kSizes> above_least{0, std::min(step, span / 3),
                                                       std::min(4 * step, 2 * span / 3), span};
    return {node.action, static_cast<Amount>(min + above_least[node.size])};
  }

  void answer(AnyTable& table, const Question& question) const {
    const Decision decision = decision_of(nodes_[path_.back()], question);
    table.answer(question, decision.action, {}, decision.amount);
  }

  void iterate() {
    Random pick(seed_, ++picks_);
    path_.assign(1, choose(kRoot, question_, pick));
    // The nth try of every action meets the same cards and luck, so their differences stand out sooner.
    Random luck(seed_ + 1, seed_ ^ static_cast<std::uint64_t>(nodes_[path_[0]].visits));
    const std::unique_ptr<AnyTable> table = view_->imagine(luck);
    detail::expect(table->is_open(question_),
                   "ismcts cannot search: the game's `imagine` must ask the open question again");
    answer(*table, question_);
    while (nodes_[path_.back()].visits > 0) {
      const std::optional<Question> question = table->step();
      if (!question) break;
      path_.push_back(choose(path_.back(), *question, pick));
      answer(*table, *question);
    }
    for (const Seat seat : table->seats()) players_.sit(seat, rollout_, instant_);
    players_.begin_game(DealKey(luck));
    table->play(players_);
    for (const int index : path_) credit(nodes_[index], *table);
  }

  // A new child for an action that is untried here, or else the legal one with the highest upper bound.
  int choose(int parent, const Question& question, Random& random) {
    const ActionSet sized =
        has_choice_of_amount(question) ? question.legal & question.kind->with_amount : ActionSet();
    std::array<ActionSet, kSizes> untried{question.legal, sized, sized, sized};
    int best = kNone;
    double highest_bound = -std::numeric_limits<double>::infinity();
    for (int child = nodes_[parent].first_child; child != kNone; child = nodes_[child].next_sibling) {
      Node& node = nodes_[child];
      if (node.kind != question.kind || node.seat != question.seat ||
          !untried[node.size].contains(node.action))
        continue;
      untried[node.size].erase(node.action);
      const double doubt = std::sqrt(std::log(++node.chances) / node.visits);
      const double bound = node.reward / node.visits + settings_->exploration * reward_spread() * doubt;
      if (bound > highest_bound) {
        highest_bound = bound;
        best = child;
      }
    }
    const auto* left = std::ranges::find_if_not(untried, &ActionSet::empty);
    if (left == untried.end()) return best;
    nodes_.push_back({.kind = question.kind,
                      .seat = question.seat,
                      .action = random.pick(*left),
                      .size = static_cast<std::uint8_t>(left - untried.begin()),
                      .next_sibling = nodes_[parent].first_child,
                      .chances = 1});
    return nodes_[parent].first_child = static_cast<int>(nodes_.size()) - 1;
  }

  void credit(Node& node, const AnyTable& table) {
    const AnyGame& game = *settings_->game;
    // The rewards of a win add up to 1 over the seats that share it.
    const double reward =
        static_cast<double>(utility(settings_->measure, game, table, node.seat)) /
        static_cast<double>(info_of(settings_->measure).is_rate ? kWinShares * game.team_size() : 1);
    ++node.visits;
    node.reward += reward;
    rewards_ = {std::min(rewards_.min, reward), std::max(rewards_.max, reward)};
  }

  // Scores have no natural scale, so exploration goes by the rewards seen so far.
  double reward_spread() const { return std::max(1.0, rewards_.max - rewards_.min); }

  const Ismcts* settings_;
  const AnyView* view_;
  Question question_;
  std::uint64_t seed_;
  std::uint64_t picks_ = 0;
  std::vector<Node> nodes_{1};
  std::vector<int> path_;
  Range<double> rewards_{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
  RandomChooser rollout_;
  Reaction instant_;
  detail::Players players_;
};

}  // namespace

Decision Ismcts::decide(const AnyView& view, const Question& question, Random& random) const {
  if (question.is_forced()) return question.legal.front();
  return Search(*this, view, question, random).run();
}

}  // namespace croupier
