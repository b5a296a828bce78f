#include "croupier/theory/playbook.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "croupier/engine/support/fields.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/theory/knowledge.h"

namespace croupier::theory {
namespace {

constexpr double kLeastChance = 1e-15;
constexpr Sequence kOffTheBook = std::numeric_limits<Sequence>::max();

void require_whole(bool holds) {
  if (!holds) throw InputError("", "it is damaged");
}

template <class Read>
auto reading(const std::string& place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(place, "this solution cannot be used: " + error.cause() + "; delete it, and run again");
  }
}

Value take_line(std::string_view& text) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) throw InputError("", "it is cut off");
  return parse_json("", std::exchange(text, text.substr(end + 1)).substr(0, end));
}

Chance read_chance(const Value::List& parts) {
  require_whole(parts.size() == 3);
  const std::int64_t action = read_integer(parts[0]);
  const std::int64_t amount = read_integer(parts[1]);
  const double chance = read_number(parts[2]);
  require_whole(action >= 0 && action <= kPass.index() && std::in_range<Amount>(amount) && chance > 0 &&
                chance <= 1);
  return {{Action(static_cast<int>(action)), static_cast<Amount>(amount)}, chance};
}

// Reads two texts side by side, for as long as they differ only in their numbers. Returns how much of the
// first is then left, and the sum of the numbers' relative differences.
std::pair<std::size_t, double> distance(std::string_view a, std::string_view b) {
  double apart = 0;
  while (!a.empty() && !b.empty()) {
    std::uint64_t x = 0;
    std::uint64_t y = 0;
    const std::size_t in_a = std::from_chars(a.data(), a.data() + a.size(), x).ptr - a.data();
    const std::size_t in_b = std::from_chars(b.data(), b.data() + b.size(), y).ptr - b.data();
    if (a.front() != b.front() && (in_a == 0 || in_b == 0)) break;
    apart += static_cast<double>(std::max(x, y) - std::min(x, y)) / (1 + static_cast<double>(std::max(x, y)));
    a.remove_prefix(std::max<std::size_t>(in_a, 1));
    b.remove_prefix(std::max<std::size_t>(in_b, 1));
  }
  return {a.size(), apart};
}

class PlaybookAgent final : public AnyAgent {
 public:
  explicit PlaybookAgent(std::shared_ptr<const Playbook> playbook) : playbook_(std::move(playbook)) {}

  void begin_game(Seat seat, Random& /*random*/) override {
    sequence_ = seat.index();
    seen_.clear();
  }

  std::unique_ptr<AnyAgent> clone() const override { return std::make_unique<PlaybookAgent>(*this); }
  bool observes() const override { return true; }
  void observe(const TraceEntry& entry) override { seen_.push_back(entry); }

  Decision decide(const AnyView& view, const Question& question, Random& random) override {
    const Playbook::Page* page =
        playbook_->find(std::exchange(sequence_, kOffTheBook), news_of(seen_, view, question));
    seen_.clear();
    const auto weight = [&](const Chance& one) {
      return question.legal.contains(one.decision.action) ? one.chance : 0;
    };
    if (page == nullptr || std::ranges::none_of(page->chances, weight)) return random.decide(question);
    const int drawn = random.weighted(static_cast<int>(page->chances.size()),
                                      [&](int i) { return weight(page->chances[i]); });
    sequence_ = page->first + drawn;
    const Decision& decision = page->chances[drawn].decision;
    return {decision.action, std::max(question.amounts.min, std::min(decision.amount, question.amounts.max))};
  }

 private:
  std::shared_ptr<const Playbook> playbook_;
  Sequence sequence_ = kOffTheBook;
  std::vector<TraceEntry> seen_;
};

}  // namespace

std::string write_playbook(const Tree& tree, const Profile& profile, const Guarantee& guarantee) {
  std::string lines;
  Sequence next = kMaxSeats;
  for (std::size_t seat = 0; seat < profile.size(); ++seat) {
    const SeatTree& own = tree.seats[seat];
    std::vector<Sequence> numbers(own.choices.size(), kOffTheBook);
    numbers.front() = seat;
    for (std::size_t i = 0; i < own.info_sets.size(); ++i) {
      if (numbers[own.info_sets[i].parent] == kOffTheBook) continue;
      Value::List chances;
      for (const Sequence choice : own.info_sets[i].sequences()) {
        if (profile[seat][choice] < kLeastChance) continue;
        numbers[choice] = next++;
        const Decision& decision = own.choices[choice];
        chances.emplace_back(Value::List{decision.action.index(),
                                         decision.amount == kLeastAmount ? 0 : decision.amount,
                                         profile[seat][choice]});
      }
      lines += to_json(Value::List{numbers[own.info_sets[i].parent], own.situations[i].news, chances}) + '\n';
    }
  }
  const Value::Map header{{"game", tree.game->name()},
                          {"sequences", next},
                          {"exploitability", guarantee.exploitability},
                          {"exact", guarantee.exact}};
  return lines.insert(0, to_json(header) + '\n');
}

Guarantee Playbook::guarantee_in(std::string_view text, const std::string& place) {
  return reading(place, [&] {
    const Value header = take_line(text);
    return Guarantee{read_number(required_field(header, "exploitability", "its first line")),
                     read_flag(required_field(header, "exact", "its first line"))};
  });
}

Playbook::Playbook(std::string_view text, const std::string& place, const AnyGame& game) {
  reading(place, [&] {
    const Value header = take_line(text);
    if (const std::string name = required_field(header, "game", "its first line").text(); name != game.name())
      throw InputError("", fmt::format("it is for {}, and this is {}", quote(name), game.name()));
    Sequence next = kMaxSeats;
    while (next < read_integer(required_field(header, "sequences", "its first line"))) {
      const Value::List line = take_line(text).list();
      require_whole(line.size() == 3 && read_integer(line[0]) >= 0 && read_integer(line[0]) < next);
      Page& page = pages_[{static_cast<Sequence>(read_integer(line[0])), line[1].text()}] = {next};
      for (const Value& chance : line[2].list()) page.chances.push_back(read_chance(chance.list()));
      next += page.chances.size();
    }
    require_whole(text.empty());
  });
}

const Playbook::Page* Playbook::find(Sequence after, const std::string& news) const {
  if (after == kOffTheBook) return nullptr;
  if (const auto exact = pages_.find({after, news}); exact != pages_.end()) return &exact->second;
  const std::ranges::subrange siblings(pages_.lower_bound({after, ""}), pages_.lower_bound({after + 1, ""}));
  const auto nearest = std::ranges::min_element(
      siblings, {}, [&](const auto& page) { return distance(news, page.first.second); });
  return siblings.empty() ? nullptr : &nearest->second;
}

std::unique_ptr<AnyAgent> agent_for(std::shared_ptr<const Playbook> playbook) {
  return std::make_unique<PlaybookAgent>(std::move(playbook));
}

}  // namespace croupier::theory
