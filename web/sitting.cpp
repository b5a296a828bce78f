#include "croupier/web/sitting.h"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "croupier/engine/action_names.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/web/frame.h"

namespace croupier::web {
namespace {

Duration read_elapsed(const Value& message) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  const Milliseconds elapsed(read_number(part_of(message, "elapsed")));
  if (elapsed.count() < 0 || elapsed > std::chrono::hours(24))
    throw InputError("", "`elapsed` must be from 0 to a day, in milliseconds");
  return std::chrono::round<Duration>(elapsed);
}

Amount read_amount(const Value& message, const Question& question, Action action) {
  const Value* written = message.find("amount");
  if (written == nullptr || written->is_null() || !question.takes_amount(action)) return kLeastAmount;
  const auto [min, max] = question.amounts;
  const std::int64_t amount = read_integer(*written);
  if (amount < min || amount > max)
    throw Refusal(Status::kIllegal, fmt::format("the amount must be from {} to {}", min, max));
  return static_cast<Amount>(amount);
}

}  // namespace

Sitting::Sitting(OpenTable table)
    : table_(std::move(table)),
      adviser_(table_.adviser().name),
      repertoire_(repertoire_of(table_.tournament().game_type(), table_.game())),
      token_(std::random_device()()) {
  begin_game();
  record_.add_if_over(*game_, table_.game().info());
}

std::string Sitting::answer(const std::string& type, const Value& message) {
  if (type == "open") return to_json(frame());
  if (type == "wait") return to_json(wait(message));
  if (type == "move") return to_json(move(message));
  if (type == "hint") return to_json(hint());
  if (type != "again") throw InputError("", "there is no message " + quote(type));
  if (part_of(message, "deal").text() != deal()) throw Refusal(Status::kStale, "that game has been replaced");
  begin_game();
  return to_json(next_frame());
}

void Sitting::begin_game() {
  const std::int64_t number = games_begun_++;
  game_ = std::make_unique<LiveGame>(table_.game(), table_.players(number), table_.adviser(),
                                     table_.deal(number), game_ ? game_->next_prompt() : 0);
}

std::string Sitting::deal() const { return fmt::format("{}/{}", token_, games_begun_); }

bool Sitting::is_current(const Value& message) const {
  return read_integer(part_of(message, "frame")) == frame_id_;
}

Value Sitting::wait(const Value& message) {
  const bool skips = part_of(message, "elapsed").is_null();
  const std::optional<Duration> elapsed = skips ? std::nullopt : std::optional(read_elapsed(message));
  if (!is_current(message)) return frame();
  return game_->wait(elapsed) ? next_frame() : Value();
}

Value Sitting::move(const Value& message) {
  const Duration elapsed = read_elapsed(message);
  const bool current = is_current(message);
  const std::string name = part_of(message, "action").text();
  const auto prompt =
      std::ranges::find(game_->prompts(), read_integer(part_of(message, "question")), &LiveGame::Prompt::id);
  if (prompt == game_->prompts().end()) throw Refusal(Status::kStale, "that question is not open");
  const std::optional<Action> action = find_action(prompt->question, name);
  if (!action)
    throw Refusal(Status::kIllegal, quote(name) + " is not among " + prompt->question.legal_names().show());
  // If the table changed while this move was on its way, `elapsed` counts from the frame before.
  game_->answer(prompt->question, {*action, read_amount(message, prompt->question, *action)},
                current ? elapsed : std::max(elapsed - game_->last_gap(), Duration{}));
  return next_frame();
}

Value Sitting::hint() const {
  const Value view = game_->table().view(game_->person());
  const Value* hand = view.is_map() ? view.find("hand") : nullptr;
  if (!table_.tournament().game_type().has("solve") || hand == nullptr)
    throw Refusal(Status::kNotFound, "this game gives no hints");
  return table_.game().solve({.hand = *hand});
}

Value Sitting::next_frame() {
  ++frame_id_;
  record_.add_if_over(*game_, table_.game().info());
  return frame();
}

Value Sitting::frame() const {
  Value::List questions;
  for (const auto& [id, question, asked, advice] : game_->prompts()) {
    questions.emplace_back(Value::Map{{"id", id},
                                      {"kind", question.kind->name},
                                      {"prompt", question.kind->prompt},
                                      {"advice", advice},
                                      {"legal", question.legal_names()},
                                      {"amounts", describe_amounts(question)}});
  }
  return describe_setting(table_.tournament(), table_.game(), game_->names()) +
         describe_table(game_->table(), {game_->person()}, table_.game(), repertoire_, game_->fault()) +
         Value::Map{{"id", frame_id_},
                    {"sitting", std::to_string(token_)},
                    {"deal", deal()},
                    {"time", game_->last_change()},
                    {"you", game_->person()},
                    {"events", Value::list_of(game_->latest_events())},
                    {"events_so_far", game_->events_seen()},
                    {"questions", questions},
                    {"adviser", adviser_},
                    {"repertoire", repertoire_},
                    {"record", record_}};
}

}  // namespace croupier::web
