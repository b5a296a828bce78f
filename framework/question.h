// What a game asks a seat, and what the seat answers.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/detail/hashing.h"
#include "croupier/framework/duration.h"
#include "croupier/framework/range.h"
#include "croupier/framework/seat.h"
#include "croupier/framework/small_set.h"

namespace croupier {

// A number from 0 to 62, or `kPass`. Each kind of question gives the numbers its own meaning.
class Action {
 public:
  constexpr Action() = default;
  constexpr explicit Action(int index) : index_(static_cast<Index>(index)) {
    detail::expect(detail::is_below(index, 64), "an action's number must be from 0 to 62");
  }

  constexpr int index() const { return static_cast<int>(index_); }
  constexpr auto operator<=>(const Action&) const = default;

 private:
  enum class Index : std::uint8_t {};
  Index index_{};
};

using ActionSet = SmallSet<Action>;

// Declines to act, where a question allows that. It takes no time, and the game's handler is not called.
constexpr Action kPass{63};

// How much an action is for, such as the chips of a bet.
using Amount = std::int32_t;

// Stands for the least amount that the question allows.
constexpr Amount kLeastAmount = std::numeric_limits<Amount>::min();

// The event of an answer landing. For each kind of question, a game derives a struct with these two members,
// which give the names that bots and people see:
//
//   static constexpr std::string_view kName;
//   static std::string action_name(Action);
//
// The struct may also redefine the constants below.
struct Answer {
  Seat seat;
  Action action;

  static constexpr std::string_view kPrompt{};  // What the browser table asks a person.
  static constexpr double kReactionScale = 1;   // The answer takes this share of the agent's reaction time.
  // Among answers that are due on the same tick, the highest priority lands first, and chance decides between
  // equal ones. Timers that are due on that tick come after all answers.
  static constexpr int kPriority = 0;
  // The actions that take an amount. If there are any, the struct must derive from `AnswerWithAmount`.
  static constexpr ActionSet kWithAmount{};
};

// The game gives the range of amounts when it asks. For an action that takes none, `amount` is 0.
struct AnswerWithAmount : Answer {
  Amount amount = 0;
};

// What is known of a kind of question at run time.
struct QuestionKind {
  std::string_view name;
  std::uint64_t name_hash = 0;
  std::string (*action_name)(Action) = nullptr;
  double reaction_scale = 1;  // See `Answer`.
  int event_index = 0;        // Its position in the game's `Event` variant.
  ActionSet with_amount{};    // See `Answer`.
  // A kind that is made at run time lists the names of its actions here, and has no `action_name`.
  std::span<const std::string> action_names{};
  std::string_view prompt{};  // See `Answer`.
};

struct Question {
  const QuestionKind* kind = nullptr;
  Seat seat;
  ActionSet legal;
  Range<Amount> amounts{};  // What an action that takes an amount may be for.

  template <class Kind>
  bool is() const {
    constexpr std::uint64_t kHash = detail::hash_text(Kind::kName);
    return kind->name_hash == kHash;
  }
  bool takes_amount(Action action) const { return kind->with_amount.contains(action); }
  // Whether it has only one answer, so that there is nothing to choose.
  bool is_forced() const {
    return legal.single() && (!takes_amount(legal.front()) || amounts.min == amounts.max);
  }
  bool may_pass() const { return legal.contains(kPass); }
  std::string action_name(Action action) const {
    if (action == kPass) return "pass";
    return kind->action_name != nullptr ? kind->action_name(action) : kind->action_names[action.index()];
  }
  Value legal_names() const {
    Value::List names;
    for (const Action action : legal) names.emplace_back(action_name(action));
    return names;
  }
};

namespace detail {

// Which questions agents answer without a pause.
struct Answering {
  SeatSet always;
  SeatSet if_forced;

  bool covers(const Question& question) const {
    if (always.contains(question.seat)) [[likely]]
      return true;
    return if_forced.contains(question.seat) && question.is_forced();
  }
};

}  // namespace detail

// An agent's choice. The simulated time that it spent thinking comes on top of its reaction time.
struct Decision {
  constexpr Decision(Action chosen, Duration thought = {}) : action(chosen), thinking(thought) {}
  constexpr Decision(Action chosen, Amount size, Duration thought = {})
      : action(chosen), amount(size), thinking(thought) {}

  Action action;
  Amount amount = kLeastAmount;  // It is ignored if the action takes none.
  Duration thinking;
};

// An agent may return these in place of a decision. The engine then draws one, in proportion to its chance.
struct Chance {
  Decision decision;
  double chance = 0;
};
using Chances = std::vector<Chance>;

}  // namespace croupier
