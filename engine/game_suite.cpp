#include "croupier/engine/game_suite.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "croupier/engine/policy.h"
#include "croupier/framework/scalars.h"

namespace croupier {
namespace {

// A long game is checked closely at its start, and then now and again.
constexpr int kEventsCheckedClosely = 60;
constexpr int kCheckEvery = 37;

void require(bool holds, std::string_view fault) {
  if (!holds) throw std::logic_error(std::string(fault));
}

using Texts = std::multiset<std::string>;

void collect_texts(const Value& value, Texts& texts) {
  if (const auto* text = std::get_if<std::string>(&value.data())) texts.insert(*text);
  if (value.is_list()) {
    for (const Value& item : value.list()) collect_texts(item, texts);
  } else if (value.is_map()) {
    for (const Field& field : value.map()) collect_texts(field.value, texts);
  }
}

Texts texts_in(const Value& value) {
  Texts texts;
  collect_texts(value, texts);
  return texts;
}

// Adds the texts in the table's trace to those of each seat that saw them.
void note_shown(const AnyTable& table, PerSeat<Texts>& shown) {
  for (const TraceEntry& entry : table.trace()) {
    for (const std::string& text : texts_in(entry.details())) {
      for (const Seat seat : entry.audience & table.seats()) {
        if (!shown[seat].contains(text)) shown[seat].insert(text);
      }
    }
  }
}

bool is_same(const Question& a, const Question& b) {
  return a.kind == b.kind && a.seat == b.seat && a.legal == b.legal && a.amounts == b.amounts;
}

// Delays of 0, 1 or 2 tenths of a second make both races and ties.
Decision decide_at_random(const Question& question, Random& random) {
  Decision decision = random.decide(question);
  decision.thinking = std::chrono::milliseconds(100 * random.below(3));
  return decision;
}

// Once a seat has been shown every card, the trace no longer tells whether its view leaks one. A twin does.
// It is a copy of the table with other chance, which gets the same answers. A card that enters a view
// unannounced, and does not enter the twin's, has come from a shuffle that the seat cannot have seen through.
class Twin {
 public:
  Twin(const AnyTable& real, const DealKey& other_chance) : table_(real.clone()) {
    table_->reseed(other_chance);
    for (const Seat seat : real.seats()) known_[seat] = texts_in(real.view(seat));
  }

  // Each of these two returns false once the twin has taken another course than the real table.
  bool answer(const Question& real, const Decision& decision) {
    const std::optional<Question> own = table_->next_question();
    if (!own || !is_same(*own, real)) return false;
    table_->answer(*own, decision.action, decision.thinking, decision.amount);
    return true;
  }

  bool catch_up_with(const AnyTable& real) {
    if (table_->next_question() || !table_->next_time()) return false;
    table_->advance();
    const auto story = [](const TraceEntry& entry) {
      return std::tuple(entry.time, entry.event, entry.seat);
    };
    if (!std::ranges::equal(table_->trace(), real.trace(), {}, story, story)) return false;
    differs_ =
        !std::ranges::equal(table_->trace(), real.trace(), {}, &TraceEntry::details, &TraceEntry::details);
    table_->clear_trace();
    note_shown(real, known_);
    return true;
  }

  // Whether chance has just made a difference.
  bool differs() const { return differs_; }

  // The texts that the seat's view may hold.
  Texts allowed(Seat seat) const {
    Texts texts = texts_in(table_->view(seat));
    texts.insert(known_[seat].begin(), known_[seat].end());
    return texts;
  }

 private:
  std::unique_ptr<AnyTable> table_;
  PerSeat<Texts> known_;  // What each seat's view held when the twin was made, and what it was shown since.
  bool differs_ = false;
};

class Inspection {
 public:
  Inspection(const AnyGame& game, std::uint64_t seed)
      : game_(&game), key_(seed, 0, 0), table_(game.make_table()), random_(seed) {
    table_->set_tracing(true);
    table_->start(key_);
    cards_ = texts_in(table_->cards());
    encoding_ = encoding_of(game);
  }

  void run(int most_events) {
    check_repeats();
    const int copy_at = random_.below(20);
    for (int event = 0; !table_->over(); ++event) {
      require(event < most_events, "the game does not end; it needs a cap");
      const bool closely = event < kEventsCheckedClosely || event % kCheckEvery == 0;
      if (event == copy_at) play_copy(most_events);
      const bool renew_twin = closely || (twin_ && twin_->differs());
      look(renew_twin);
      if (renew_twin && !cards_.empty()) twin_.emplace(*table_, DealKey(imagination_));
      answer_questions(closely);
      if (!table_->over()) table_->advance();
      if (twin_ && !twin_->catch_up_with(*table_)) twin_.reset();
    }
    look(true);
    check_outcome();
  }

 private:
  // A copy shares the real table's deal, so it cannot reveal a deal that uses chance from outside the table.
  // Dealing twice does.
  void check_repeats() const {
    const std::unique_ptr<AnyTable> again = game_->make_table();
    again->set_tracing(true);
    again->start(key_);
    bool same =
        std::ranges::equal(again->trace(), table_->trace(), {}, &TraceEntry::to_value, &TraceEntry::to_value);
    for (const Seat seat : table_->seats()) same = same && again->view(seat) == table_->view(seat);
    require(same && again->cards() == table_->cards(),
            "the same deal came out differently a second time; take all chance from the table, and keep no "
            "state between games");
  }

  // The copy gets the same answers as the real table is about to get.
  void play_copy(int most_events) {
    copy_ = table_->clone();
    copy_->set_tracing(false);
    Random random = random_;
    for (int event = 0; event < most_events && !copy_->over(); ++event) {
      while (const std::optional<Question> question = copy_->next_question()) {
        const Decision decision = decide_at_random(*question, random);
        copy_->answer(*question, decision.action, decision.thinking, decision.amount);
      }
      if (!copy_->over()) copy_->advance();
    }
  }

  void answer_questions(bool closely) {
    while (const std::optional<Question> question = table_->next_question()) {
      if (closely) check_question(*question);
      const Decision decision = decide_at_random(*question, random_);
      table_->answer(*question, decision.action, decision.thinking, decision.amount);
      if (twin_ && !twin_->answer(*question, decision)) twin_.reset();
    }
  }

  void look(bool closely) {
    note_shown(*table_, shown_);
    table_->clear_trace();
    if (!closely) return;
    require_all_cards(*table_, "cards were lost or made");
    // The results of these members are not used. They are called to see that they do not throw.
    table_->hidden();
    table_->leaders(table_->seats());
    for (const Seat seat : table_->seats()) {
      encoded(*table_, seat, nullptr);
      table_->cards_held(seat);
      check_view(seat, shown_[seat], "it was never shown");
      if (twin_) check_view(seat, twin_->allowed(seat), "it has not been shown since a shuffle");
    }
  }

  void require_all_cards(const AnyTable& table, std::string_view fault) const {
    std::vector<std::string> odd;
    std::ranges::set_symmetric_difference(texts_in(table.cards()), cards_, std::back_inserter(odd));
    if (!odd.empty()) throw std::logic_error(fmt::format("{}: {}", fault, Value::list_of(odd).show()));
  }

  void check_view(Seat seat, const Texts& allowed, const char* cause) const {
    const Value view = table_->view(seat);
    for (const Field& field : view.is_map() ? view.map() : Value::Map{{"view", view}}) {
      for (const std::string& text : texts_in(field.value)) {
        if (!cards_.contains(text) || allowed.contains(text)) continue;
        throw std::logic_error(
            fmt::format("the view of seat {} holds {} under `{}`, which {}; if the seat may know it, `tell` "
                        "it in an event",
                        seat.number(), text, field.name, cause));
      }
    }
  }

  // Returns the features, of which there are none if the game has no `encode`.
  std::vector<float> encoded(const AnyTable& table, Seat seat, const Question* question) const {
    std::vector<float> features(encoding_.size);
    if (features.empty()) return features;
    std::vector<Offer> offers;
    Encoder encoder(encoding_, question, features, offers);
    table.encode(seat, encoder);
    require(std::ranges::all_of(features, [](float feature) { return std::isfinite(feature); }),
            "`encode` gives a number that is not finite");
    auto number = features.begin();
    for (const auto& [name, size, help, bounds] : encoding_.features) {
      const Range<float> allowed{static_cast<float>(bounds.min), static_cast<float>(bounds.max)};
      for (const auto end = number + size; number != end; ++number) {
        if (!allowed.contains(*number))
          throw std::logic_error(
              fmt::format("`encode` gives {} for `{}`, which is outside its bounds", *number, name));
      }
    }
    ActionSet offered;
    for (const Offer& offer : offers) offered.insert(offer.decision.action);
    require(question == nullptr || offered == question->legal, "`encode` leaves out a legal action");
    return features;
  }

  void check_question(const Question& question) {
    const Texts names = texts_in(question.legal_names());
    require(std::ranges::adjacent_find(names) == names.end(), "two legal actions have the same name");
    const std::vector<float> features = encoded(*table_, question.seat, &question);
    const std::unique_ptr<AnyTable> imagined = table_->imagine(question.seat, imagination_);
    if (!imagined) return;
    if (const Value seen = imagined->view(question.seat); seen != table_->view(question.seat)) {
      throw std::logic_error(fmt::format("an imagined table has another view: {} in place of {}", seen.show(),
                                         table_->view(question.seat).show()));
    }
    require_all_cards(*imagined, "an imagined table has other cards");
    require(encoded(*imagined, question.seat, &question) == features,
            "an imagined table has another encoding, so `encode` may show what is hidden");
    while (const std::optional<Question> asked = imagined->next_question()) {
      if (is_same(*asked, question)) return;
    }
    require(false, "an imagined table does not ask the open question again");
  }

  void check_outcome() const {
    const Outcome& outcome = table_->outcome();
    const GameInfo& info = game_->info();
    for (const Sample& sample : outcome.samples) {
      require(sample.metric >= 0 && sample.metric < std::ssize(info.metrics),
              "a sample has no declared metric");
    }
    for (const Seat seat : table_->seats()) {
      table_->place_key(seat);  // A game in Python can fail in any of its members.
      const std::int64_t score = outcome.scores[seat];
      require(
          info.score.range.min <= score && score <= info.score.range.max,
          fmt::format("a score of {} is outside the declared range of {} to {}", info.score.in_units(score),
                      info.score.in_units(info.score.range.min), info.score.in_units(info.score.range.max)));
      for (const Seat partner : info.team_of(seat, table_->seats())) {
        require(outcome.scores[partner] == score &&
                    outcome.winners.contains(partner) == outcome.winners.contains(seat),
                "partners differ in their score or in their win");
      }
      if (!copy_) continue;
      const Outcome& copied = copy_->outcome();
      require(copy_->over() && copied.winners == outcome.winners && copied.duration == outcome.duration &&
                  copied.scores[seat] == score && copy_->view(seat) == table_->view(seat),
              "a copy of the table played on differently; take all chance from the table, and keep no state "
              "outside the game");
    }
  }

  const AnyGame* game_;
  DealKey key_;
  std::unique_ptr<AnyTable> table_;
  std::unique_ptr<AnyTable> copy_;
  std::optional<Twin> twin_;
  Random random_;
  Random imagination_;
  Encoding encoding_;
  Texts cards_;
  PerSeat<Texts> shown_;
};

}  // namespace

std::optional<std::string> change_around(const AnyGame& game, const Value::Map& before) {
  for (const Field& now : game.surroundings()) {
    if (std::ranges::count(before, now) == 0) return now.name;
  }
  return std::nullopt;
}

std::optional<std::string> find_fault(const AnyGame& game, std::uint64_t seed, int most_events) {
  const Value::Map before = game.surroundings();
  std::optional<std::string> fault;
  try {
    Inspection(game, seed).run(most_events);
  } catch (const std::exception& error) {
    fault = error.what();
  }
  // A change in the surroundings is the likely cause of any other fault, so it is the one to report.
  if (const std::optional<std::string> change = change_around(game, before)) fault = change;
  if (!fault) return std::nullopt;
  // A traceback may follow the first line.
  return fault->insert(
      std::min(fault->find('\n'), fault->size()),
      fmt::format(" (seed {}, {} seats, rules {})", seed, game.seats(), game.rules().show()));
}

std::vector<std::string> skipped_checks(const GameType& type, const AnyGame& game) {
  std::vector<std::string> skipped;
  const std::unique_ptr<AnyTable> table = game.make_table();
  table->start(DealKey(0, 0, 0));
  if (texts_in(table->cards()).empty()) {
    skipped.emplace_back(
        "It has no `cards()`, so the suite did not check that no card is lost, or that no view leaks a "
        "card.");
  }
  if (!type.has("imagine"))
    skipped.emplace_back("It has no `imagine`, so the suite did not check imagined tables.");
  return skipped;
}

Value random_rules(const GameType& type, Random& random) {
  constexpr std::int64_t kSmall = 10;
  Value::Map rules;
  for (const OptionInfo& rule : type.rules) {
    if (rule.type == OptionInfo::Type::kFlag) rules.push_back({rule.name, random.chance(0.5)});
    if (rule.type == OptionInfo::Type::kChoice) {
      rules.push_back({rule.name, rule.choices[random.below(static_cast<int>(rule.choices.size()))]});
    }
    const bool small = rule.type == OptionInfo::Type::kInteger &&
                       (rule.default_value.is_null() || read_integer(rule.default_value) <= kSmall);
    if (!small || random.chance(0.5)) continue;
    const Value::Map alone{{rule.name, random.below(kSmall + 1)}};
    try {
      type.configure(alone, type.seats.min);
      rules.push_back(alone.front());
    } catch (const std::runtime_error&) {
      continue;  // Out of this rule's range.
    }
  }
  return rules;
}

}  // namespace croupier
