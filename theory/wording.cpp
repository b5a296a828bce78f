#include "croupier/theory/wording.h"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "croupier/engine/support/json.h"
#include "croupier/framework/text.h"

namespace croupier::theory {
namespace {

// A lone detail needs no name, as in "seat 1 is dealt QH".
std::string show_event(const Value::List& parts) {
  const Value::Map& details = parts[2].map();
  std::string text = (parts[1].is_null() ? "the dealer " : "seat " + parts[1].text() + " ") + parts[0].text();
  if (details.empty()) return text;
  return text + " " + (details.size() == 1 ? details.front().value.show() : parts[2].show());
}

}  // namespace

Wording::Wording(const SeatTree& seat, const StopFlag* stop) : seat_(&seat) {
  // A situation is its parent's and its own phrases, so hashes can be chained without spelling each one out.
  const auto tells_apart = [&] {
    std::vector<std::size_t> stories(seat.info_sets.size());
    std::unordered_set<std::size_t> seen;
    for (std::size_t info_set = 0; info_set < seat.info_sets.size(); ++info_set) {
      const Sequence parent = seat.info_sets[info_set].parent;
      const std::string before = parent == 0 ? "" : std::to_string(stories[info_set_of(parent)]);
      throw_if_raised(stop);
      const std::string last = join(phrases(info_set, true), ", ");
      const std::hash<std::string> hash;
      stories[info_set] =
          hash(before + (detail_ == Detail::kEvents ? last : join(phrases(info_set, false), ", ")));
      if (seat.info_sets[info_set].size() > 1 && (last.empty() || !seen.insert(hash(before + last)).second))
        return false;
    }
    return true;
  };
  for (const Detail detail : {Detail::kEvents, Detail::kLastView}) {
    detail_ = detail;
    if (tells_apart()) return;
  }
  detail_ = Detail::kEveryView;
}

std::size_t Wording::info_set_of(Sequence choice) const {
  return std::ranges::upper_bound(seat_->info_sets, choice, {}, &InfoSet::end) - seat_->info_sets.begin();
}

// What has happened since the seat's last question.
std::vector<std::string> Wording::phrases(std::size_t info_set, bool is_last) const {
  std::vector<std::string> found;
  if (const Sequence parent = seat_->info_sets[info_set].parent; parent != 0 && detail_ != Detail::kEvents)
    found.push_back("it answers " + choice(info_set_of(parent), parent));
  const Value news = parse_json("", seat_->situations[info_set].news);
  for (const Value& event : std::span(news.list()).first(news.list().size() - 1))
    found.push_back(show_event(event.list()));
  const Value::List& asked = news.list().back().list();
  if (detail_ == Detail::kEveryView || (is_last && detail_ == Detail::kLastView))
    found.push_back(fmt::format("it is asked `{}` and sees {}", asked[0].text(), asked[1].show()));
  return found;
}

std::string Wording::situation(std::size_t info_set) const {
  std::vector<std::string> all = phrases(info_set, true);
  while (seat_->info_sets[info_set].parent != 0) {
    info_set = info_set_of(seat_->info_sets[info_set].parent);
    const std::vector<std::string> earlier = phrases(info_set, false);
    all.insert(all.begin(), earlier.begin(), earlier.end());
  }
  return join(all, ", ");
}

std::string Wording::choice(std::size_t info_set, Sequence chosen) const {
  const Question& question = seat_->situations[info_set].question;
  const Decision& decision = seat_->choices[chosen];
  const std::string name = question.action_name(decision.action);
  return question.takes_amount(decision.action) ? fmt::format("{} {}", name, decision.amount) : name;
}

std::string show_legal(const Question& question) {
  std::vector<std::string> names;
  for (const Action action : question.legal) {
    names.push_back(question.action_name(action));
    if (question.takes_amount(action))
      names.back() += fmt::format(" {} to {}", question.amounts.min, question.amounts.max);
  }
  return "[" + join(names, ", ") + "]";
}

}  // namespace croupier::theory
