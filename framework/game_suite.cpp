#include "croupier/framework/game_suite.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "croupier/framework/scalars.h"

namespace croupier {
namespace {

// A long game is checked closely at its start, and then now and again.
constexpr int kEventsCheckedClosely = 60;
constexpr int kCheckEvery = 37;
constexpr int kMostEvents = 50'000'000;

void require(bool holds, std::string_view fault) {
  if (!holds) throw std::logic_error(std::string(fault));
}

void collect_texts(const Value& value, std::multiset<std::string>& texts) {
  if (const auto* text = std::get_if<std::string>(&value.data())) texts.insert(*text);
  if (value.is_list()) {
    for (const Value& item : value.list()) collect_texts(item, texts);
  } else if (value.is_map()) {
    for (const Field& field : value.map()) collect_texts(field.value, texts);
  }
}

std::multiset<std::string> texts_in(const Value& value) {
  std::multiset<std::string> texts;
  collect_texts(value, texts);
  return texts;
}

// Delays of 0, 1 or 2 tenths of a second make both races and ties.
void answer_at_random(AnyTable& table, const Question& question, Random& random) {
  const Action action = random.pick(question.legal);
  table.answer(question, action, std::chrono::milliseconds(100 * random.below(3)));
}

class Inspection {
 public:
  Inspection(const AnyGame& game, std::uint64_t seed)
      : game_(&game), table_(game.make_table()), random_(seed) {
    table_->set_tracing(true);
    table_->start(DealKey(seed, 0, 0));
    cards_ = texts_in(table_->cards());
  }

  void run() {
    const int copy_at = random_.below(20);
    for (int event = 0; !table_->over(); ++event) {
      require(event < kMostEvents, "the game does not end; it needs a cap");
      const bool closely = event < kEventsCheckedClosely || event % kCheckEvery == 0;
      if (event == copy_at) play_copy();
      hear_trace();
      if (closely) check_cards_and_views();
      while (const std::optional<Question> question = table_->next_question()) {
        if (closely) check_question(*question);
        answer_at_random(*table_, *question, random_);
      }
      const Time before = table_->now();
      if (!table_->over()) table_->advance();
      require(table_->now() >= before, "time ran backward");
    }
    hear_trace();
    check_cards_and_views();
    check_outcome();
  }

 private:
  // With the same choices as the real table is about to get.
  void play_copy() {
    copy_ = table_->clone();
    copy_->set_tracing(false);
    Random random = random_;
    while (const std::optional<Question> question = copy_->step())
      answer_at_random(*copy_, *question, random);
  }

  void hear_trace() {
    for (const TraceEntry& entry : table_->trace()) {
      const std::multiset<std::string> named = texts_in(entry.details());
      for (const Seat seat : entry.audience & table_->seats())
        shown_[seat].insert(named.begin(), named.end());
    }
    table_->clear_trace();
  }

  void check_cards_and_views() const {
    require(texts_in(table_->cards()) == cards_, "cards were lost or made");
    for (const Seat seat : table_->seats()) {
      for (const std::string& text : texts_in(table_->view(seat))) {
        if (!cards_.contains(text) || shown_[seat].contains(text)) continue;
        throw std::logic_error(
            fmt::format("the view of seat {} holds {}, which it was never shown", seat.number(), text));
      }
    }
  }

  void check_question(const Question& question) {
    require(table_->seats().contains(question.seat), "a seat that is not at the table was asked");
    const std::multiset<std::string> names = texts_in(question.legal_names());
    require(std::ranges::adjacent_find(names) == names.end(), "two legal actions have the same name");
    const std::unique_ptr<AnyTable> imagined = table_->imagine(question.seat, imagination_);
    if (!imagined) return;
    require(imagined->view(question.seat) == table_->view(question.seat),
            "an imagined table has another view");
    require(texts_in(imagined->cards()) == cards_, "an imagined table has other cards");
    while (const std::optional<Question> asked = imagined->next_question()) {
      if (asked->kind == question.kind && asked->seat == question.seat && asked->legal == question.legal)
        return;
    }
    require(false, "an imagined table does not ask the open question again");
  }

  void check_outcome() const {
    const Outcome& outcome = table_->outcome();
    const GameInfo& info = game_->info();
    require(!outcome.winners.empty() && (outcome.winners - table_->seats()).empty(),
            "the wins do not sum to 1");
    for (const Sample& sample : outcome.samples) {
      require(sample.metric >= 0 && sample.metric + 1 < std::ssize(info.metrics),
              "a sample has no declared metric");
    }
    for (const Seat seat : table_->seats()) {
      const std::int64_t score = outcome.scores[seat];
      require(info.score.range.min <= score && score <= info.score.range.max,
              "a score is outside the declared range");
      if (!copy_) continue;
      const Outcome& copied = copy_->outcome();
      require(copied.winners == outcome.winners && copied.duration == outcome.duration &&
                  copied.scores[seat] == score && copy_->view(seat) == table_->view(seat),
              "a copy of the table played on differently");
    }
  }

  const AnyGame* game_;
  std::unique_ptr<AnyTable> table_;
  std::unique_ptr<AnyTable> copy_;
  Random random_;
  Random imagination_;
  std::multiset<std::string> cards_;
  PerSeat<std::set<std::string>> shown_;
};

}  // namespace

std::optional<std::string> find_fault(const AnyGame& game, std::uint64_t seed) {
  try {
    Inspection(game, seed).run();
    return std::nullopt;
  } catch (const std::exception& error) {
    return fmt::format("{} (seed {}, {} seats, rules {})", error.what(), seed, game.seats(),
                       game.rules().show());
  }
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
