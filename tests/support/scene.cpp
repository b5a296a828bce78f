#include "croupier/tests/support/scene.h"

#include <fmt/format.h>

#include "croupier/framework/text.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier::test {

Scene::Scene(const std::string& game, const std::string& rules_yaml, int seats, std::uint64_t deal)
    : game_(registry().game(game).configure(parse_yaml("rules", "{" + rules_yaml + "}"), seats)),
      table_(game_->make_table()) {
  game_->check();
  table_->set_tracing(true);
  table_->start(DealKey(1, 0, deal));
}

void Scene::collect() {
  std::erase_if(open_, [&](const Question& question) { return !table_->is_open(question); });
  while (const std::optional<Question> question = table_->next_question()) {
    std::erase_if(
        open_, [&](const Question& old) { return old.seat == question->seat && old.kind == question->kind; });
    open_.push_back(*question);
  }
}

void Scene::run_to_question() {
  for (collect(); open_.empty() && !table_->over(); collect()) table_->advance();
}

std::string Scene::asked() {
  run_to_question();
  std::vector<std::string> lines;
  for (const Question& question : open_) {
    std::string& line =
        lines.emplace_back(fmt::format("{} {}:", question.seat.number(), question.kind->name));
    for (const Action action : question.legal) {
      line += " " + question.action_name(action);
      if (question.takes_amount(action))
        line += fmt::format(" {}-{}", question.amounts.min, question.amounts.max);
    }
  }
  return join(lines, "; ");
}

Scene& Scene::act(int seat, const std::string& action, Duration delay) {
  run_to_question();
  for (const Question& question : open_) {
    for (const Action legal : question.legal) {
      const std::string name = question.action_name(legal);
      const bool sized = question.takes_amount(legal) && action.starts_with(name + " ");
      if (question.seat.number() != seat || (name != action && !sized)) continue;
      table_->answer(question, legal, delay, sized ? std::stoi(action.substr(name.size())) : kLeastAmount);
      return *this;
    }
  }
  throw std::logic_error(fmt::format("seat {} cannot {}; open are: {}", seat, action, asked()));
}

Scene& Scene::play(const std::vector<std::string>& actions) {
  for (const std::string& action : actions) {
    run_to_question();
    act(open_.at(0).seat.number(), action);
  }
  return *this;
}

Scene& Scene::pass() {
  run_to_question();
  for (const Question& question : open_) {
    if (question.may_pass()) table_->answer(question, kPass, {});
  }
  return *this;
}

Scene& Scene::advance() {
  table_->advance();
  return *this;
}

std::string Scene::choice_of(const std::string& agent_yaml, std::uint64_t seed) {
  run_to_question();
  const Spec spec = spec_of(fmt::format("{{game: {}, agents: [{}]}}", game_->name(), agent_yaml));
  const std::unique_ptr<AnyAgent> agent = spec.variants[0].entrants[0].strategy.make(*game_);
  const Question& question = open_.at(0);
  Random random(seed);
  agent->begin_game(question.seat, random);
  for (const TraceEntry& entry : table_->trace()) {
    if (entry.audience.contains(question.seat)) agent->observe(entry);
  }
  return question.action_name(agent->decide(AnyView(*table_, question.seat), question, random).action);
}

std::string Scene::sees(int seat, const char* field) {
  run_to_question();
  const Value view = table_->view(Seat(seat - 1));
  return view.find(field) ? view.find(field)->show() : "no such field";
}

std::string Scene::cards_held() {
  run_to_question();
  return list_by_seat(table_->seats(), [&](Seat seat) { return table_->cards_held(seat); }).show();
}

double Scene::measured(const std::string& metric, int seat) {
  run_to_question();
  if (!table_->over()) throw std::logic_error("the game is not over; open are: " + asked());
  double total = 0;
  for (const Sample& sample : table_->outcome().samples) {
    const Metric& declared = game_->info().metrics[sample.metric];
    const int owner = declared.of == Metric::Of::kAgent ? sample.seat.number() : 0;
    if (declared.name == metric && owner == seat) {
      total += static_cast<double>(sample.total) / static_cast<double>(declared.steps_per_unit);
    }
  }
  return total;
}

std::string Scene::scores() {
  run_to_question();
  if (!table_->over()) return "the game is not over; open are: " + asked();
  const auto score_of = [&](Seat seat) {
    return game_->info().score.in_units(table_->outcome().scores[seat]);
  };
  return list_by_seat(table_->seats(), score_of).show();
}

std::vector<int> Scene::winners() {
  run_to_question();
  std::vector<int> numbers;
  for (const Seat seat : table_->over() ? table_->outcome().winners : SeatSet{})
    numbers.push_back(seat.number());
  return numbers;
}

}  // namespace croupier::test
