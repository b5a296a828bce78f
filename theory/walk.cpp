#include "croupier/theory/walk.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"

namespace croupier::theory {
namespace {

constexpr const char* kAdvice =
    " The agent `learned` needs no tree, and `croupier exploit` then says by how much an agent can be beaten "
    "at least.";
constexpr int kMostEvents = 100'000;
constexpr std::int64_t kFewAmounts = 32;
constexpr std::int64_t kMostAmounts = 10'000;

}  // namespace

Unsolvable::Unsolvable(const AnyGame& game, const std::string& cause)
    : Unsolvable(fmt::format("{} cannot be solved, because {}.", game.name(), cause)) {}

Unsolvable::Unsolvable(std::string refusal)
    : InputError("", refusal + kAdvice), refusal_(std::move(refusal)) {}

Walk::Walk(const Subject& subject, const StopFlag* stop)
    : game_(subject.game), pace_(subject.pace), encoding_(encoding_of(*game_)), table_(game_->make_table()) {
  table_->set_stop(stop);
  table_->set_tracing(true);
}

void Walk::start(const DealKey& key) {
  throw_if_raised(table_->stop());
  table_->start(key);
  events_ = 0;
  visible_ = table_->trace().size();
  told_ = {};
}

std::optional<Question> Walk::next_question() {
  while (!table_->over()) {
    if (const std::optional<Question> question = table_->next_question()) return question;
    if (++events_ > kMostEvents) {
      throw Unsolvable(
          *game_,
          fmt::format("one of its games goes on for over {} events, so it may never end; give it a cap",
                      show_count(kMostEvents)));
    }
    table_->advance();
    visible_ = table_->trace().size();
  }
  return std::nullopt;
}

void Walk::answer(const Question& question, const Decision& decision, Duration reaction) {
  const Duration delay =
      round_to_ticks(static_cast<double>(reaction.count()) * question.kind->reaction_scale);
  told_[question.seat] = visible_;
  table_->answer(question, decision.action, delay, decision.amount);
}

std::span<const TraceEntry> Walk::trace_for(Seat seat) const {
  return table_->trace().first(visible_).subspan(told_[seat]);
}

std::vector<Decision> Walk::offered_by_encoding(const Question& question) const {
  std::vector<float> floats(encoding_.size);
  std::vector<Offer> offers;
  Encoder encoder(encoding_, &question, floats, offers);
  view(question.seat).encode(encoder);
  std::vector<Decision> decisions;
  decisions.reserve(offers.size());
  for (const Offer& offer : offers) decisions.push_back(offer.decision);
  std::ranges::stable_sort(decisions, {}, &Decision::amount);
  return decisions;
}

std::vector<Decision> Walk::choices(const Question& question) {
  const auto [least, most] = question.amounts;
  const std::int64_t amounts = std::int64_t{most} - least + 1;
  std::vector<Decision> found;
  for (const Action action : question.legal) {
    if (!question.takes_amount(action)) {
      found.emplace_back(action);
    } else if (amounts > kFewAmounts && !encoding_.actions.empty()) {
      left_out_amounts_ = true;
      for (const Decision& offer : offered_by_encoding(question)) {
        const bool is_new =
            found.empty() || found.back().action != action || found.back().amount != offer.amount;
        if (offer.action == action && is_new) found.push_back(offer);
      }
    } else if (amounts > kMostAmounts) {
      throw Unsolvable(*game_, fmt::format("it offers {} amounts at once, and has no `encode` to pick a few",
                                           show_count(amounts)));
    } else {
      for (int above = 0; above < amounts; ++above) found.emplace_back(action, least + above);
    }
  }
  return found;
}

}  // namespace croupier::theory
