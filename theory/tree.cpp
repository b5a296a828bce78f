// One tape holds both the draws and the choices, so stepping it lists every game. Each is played from its
// start, which is cheaper than copying a table, and views are read only beyond where the last game parted.
#include "croupier/theory/tree.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/measure.h"
#include "croupier/theory/knowledge.h"
#include "croupier/theory/probe.h"
#include "croupier/theory/wording.h"

namespace croupier::theory {
namespace {

constexpr std::size_t kMostPicks =
    1000;  // In one game. Without a limit, an endless tree would take hours to refuse.
// Growing vectors, the index and the solver's own arrays take up to as much again.
constexpr std::size_t kMostTreeBytes = 1'000'000'000;

class Builder {
 public:
  Builder(const Subject& subject, Measure measure, const StopFlag* stop)
      : tree_{subject, std::vector<SeatTree>(subject.game->seats())},
        measure_(measure),
        scale_(scale_of(measure, *subject.game)),
        walk_(subject, stop) {}

  Tree build(std::int64_t expected, const OnProgress& on_progress) && {
    expected_ = expected;
    for (bool more = true; more;) {
      walk_.follow(tape_, [&] { play(); });
      check_size();
      if (on_progress) on_progress(tree_.games(), std::max(expected, tree_.games()));
      more = tape_.next();
      while (!path_.empty() && path_.back().position >= tape_.size()) path_.pop_back();
    }
    tree_.spread = scale_.in_units(utilities_.max - utilities_.min);
    tree_.leaves_out_amounts = walk_.has_left_out_amounts();
    return std::move(tree_);
  }

 private:
  // A question of the game in play.
  struct Step {
    std::size_t position = 0;  // That of the tape before the choice.
    Seat seat;
    InfoSet info_set;
  };

  void play() {
    PerSeat<Sequence> sequences;
    for (std::size_t depth = 0; const std::optional<Question> question = walk_.next_question(); ++depth) {
      const Seat seat = question->seat;
      if (depth == path_.size())
        path_.push_back({tape_.position(), seat, find_info_set(*question, sequences[seat])});
      const Step& step = path_[depth];
      if (step.seat != seat || step.position != tape_.position())
        tape_.refuse("it does not go the same way after the same draws and choices");
      sequences[seat] = step.info_set.first + tape_.choose(step.info_set.size());
      walk_.answer(*question, tree_.seats[seat.index()].choices[sequences[seat]]);
    }
    add_ending(sequences);
  }

  InfoSet find_info_set(const Question& question, Sequence parent) {
    check_size();
    SeatTree& own = tree_.seats[question.seat.index()];
    std::string news = news_of(walk_.trace_for(question.seat), walk_.view(question.seat), question);
    auto& index = indexes_[question.seat];
    const std::size_t hash = std::hash<std::string>()(news) + parent;
    for (auto [entry, end] = index.equal_range(hash); entry != end; ++entry) {
      if (own.info_sets[entry->second].parent != parent || own.situations[entry->second].news != news)
        continue;
      check_same_choices(question, entry->second);
      return own.info_sets[entry->second];
    }
    index.emplace(hash, own.info_sets.size());
    const auto first = static_cast<Sequence>(own.choices.size());
    std::ranges::copy(walk_.choices(question), std::back_inserter(own.choices));
    const InfoSet info_set{parent, first, static_cast<Sequence>(own.choices.size())};
    news.shrink_to_fit();
    bytes_ += sizeof(Situation) + news.size() + sizeof(int) * tape_.position() + 48 * info_set.size();
    own.situations.push_back({question, std::move(news), tape_.picks(), static_cast<int>(path_.size())});
    return own.info_sets.emplace_back(info_set);
  }

  void check_same_choices(const Question& question, std::size_t info_set) const {
    const SeatTree& own = tree_.seats[question.seat.index()];
    const Question& earlier = own.situations[info_set].question;
    if (question.legal == earlier.legal && question.amounts.min == earlier.amounts.min &&
        question.amounts.max == earlier.amounts.max)
      return;
    throw Unsolvable(
        *tree_.game,
        fmt::format("seat {} has other legal actions in games that it cannot tell apart: {} in one, and "
                    "{} in another, after {}; put what decides them into its view",
                    question.seat.number(), show_legal(earlier), show_legal(question),
                    Wording(own, Wording::Detail::kLastView).situation(info_set)));
  }

  void add_ending(const PerSeat<Sequence>& sequences) {
    std::int64_t sum = 0;
    for (const Seat seat : walk_.table().seats()) {
      const std::int64_t steps = utility(measure_, *tree_.game, walk_.table(), seat);
      SeatTree& own = tree_.seats[seat.index()];
      own.endings.push_back(sequences[seat]);
      own.payoffs.push_back(tape_.probability() * scale_.in_units(steps));
      utilities_ = {std::min(utilities_.min, steps), std::max(utilities_.max, steps)};
      sum += steps;
      bytes_ += sizeof(Sequence) + sizeof(double);
    }
    if (tree_.games() > 1 && sum != last_sum_) tree_.constant_sum = false;
    last_sum_ = sum;
  }

  void check_size() const {
    const AnyGame& game = *tree_.game;
    if (tape_.position() > kMostPicks) {
      throw Unsolvable(
          game,
          fmt::format("it makes over {} draws and choices in one game, so it may never end; give it a cap",
                      show_count(kMostPicks)));
    }
    if (tree_.games() > kMostGames)
      throw Unsolvable(game,
                       "it is too large: it can go in more ways than the limit of " + show_count(kMostGames));
    if (bytes_ > kMostTreeBytes) {
      throw Unsolvable(
          game, fmt::format("it is too large: the first {} of about {} games fill the limit of 2 GB",
                            show_count(tree_.games()), show_count(std::max(expected_, tree_.games()))));
    }
  }

  Tree tree_;
  Measure measure_;
  Scale scale_;
  Tape tape_;
  Walk walk_;
  std::vector<Step> path_;
  PerSeat<std::unordered_multimap<std::size_t, std::size_t>>
      indexes_;  // From a hash to the number of an information set.
  Range<std::int64_t> utilities_{std::numeric_limits<std::int64_t>::max(),
                                 std::numeric_limits<std::int64_t>::min()};
  std::int64_t expected_ = 0;
  std::int64_t last_sum_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::int64_t Tree::information_sets() const {
  std::int64_t count = 0;
  for (const SeatTree& seat : seats)
    count +=
        std::ranges::count_if(seat.info_sets, [](const InfoSet& info_set) { return info_set.size() > 1; });
  return count;
}

Tree build_tree(const Subject& subject, Measure measure, const StopFlag* stop,
                const OnProgress& on_progress) {
  return Builder(subject, measure, stop).build(probe(subject, stop), on_progress);
}

}  // namespace croupier::theory
