#include "croupier/web/repertoire.h"

#include <map>
#include <set>

#include "croupier/engine/support/fields.h"

namespace croupier::web {
namespace {

constexpr int kTrialQuestions = 1000;
constexpr std::size_t kLongestRow = 5;  // A list that can grow longer is a pile.

bool is_in_hand(const Value& view, const std::string& action) {
  return view.is_map() && std::ranges::any_of(std::array{"hand", "card", "cards"}, [&](const char* field) {
           return std::ranges::count(one_or_list(field_or_null(view, field)), Value(action)) > 0;
         });
}

}  // namespace

// The answers take no time, so only the game's timers can move its clock.
Value repertoire_of(const AnyGame& game) {
  std::map<std::pair<int, Action>, std::string> names;  // By the kind of question, and then as it lists them.
  std::set<std::string> piles;
  bool amounts = false;
  bool has_clock = false;
  const std::unique_ptr<AnyTable> table = game.make_table();
  Random random;
  for (int left = kTrialQuestions; left-- > 0;) {
    table->start(DealKey(random));
    for (std::optional<Question> question; left-- > 0 && (question = table->step());) {
      const Value view = table->view(question->seat);
      if (view.is_map())
        for (const Field& field : view.map())
          if (field.value.is_list() && field.value.list().size() > kLongestRow) piles.insert(field.name);
      for (const Action action : question->legal) {
        const std::string name = question->action_name(action);
        if (!is_in_hand(view, name)) names[{question->kind->event_index, action}] = name;
        amounts |= question->takes_amount(action);
      }
      const Decision decision = random.decide(*question);
      table->answer(*question, decision.action, {}, decision.amount);
    }
    has_clock |= table->now() > Time{};
  }
  Value::List actions;
  for (const auto& [key, name] : names) actions.emplace_back(name);
  return Value::Map{{"actions", actions},
                    {"amounts", amounts},
                    {"piles", Value::List(piles.begin(), piles.end())},
                    {"has_clock", has_clock}};
}

}  // namespace croupier::web
