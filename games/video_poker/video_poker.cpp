#include "croupier/games/video_poker/video_poker.h"

#include <algorithm>

#include "croupier/framework/registry.h"
#include "croupier/framework/stock.h"
#include "croupier/games/games.h"

namespace croupier::video_poker {
namespace {

enum MetricId : std::uint8_t {
  kReturn,
  kHandsPlayed,
  kRuined,
  kFirstKind,
  kReachedGoal = kFirstKind + kKinds
};

constexpr std::int64_t kStepsPerReturn = 10'000;
constexpr std::int64_t kStepsPerRate = 1'000'000;

// How many of the hands that can be dealt are of each kind that pays, with a pair of jacks or better.
constexpr std::array<double, kKinds> kDealt{0, 0, 337'920, 123'552, 54'912, 10'200, 5108, 3744, 624, 36, 4};

// No machine pays back more than the bet to a player who never draws, but its five-coin column would.
std::vector<std::string> cautions_about(const Paytable& paytable) {
  double chips = 0;
  for (int kind = 0; kind < kKinds; ++kind) chips += kDealt[kind] * in_chips(paytable.pays[kind]) / kAllHands;
  if (chips <= 1) return {};
  return {
      "This paytable makes a profit even without drawing. Its pays are for each chip bet, so if they come "
      "from a machine's five-coin column, divide them by 5."};
}

}  // namespace

std::string Hold::action_name(Action action) {
  std::string name = "hold";
  for (int i = 0; i < kHandSize; ++i) name += keeps(action, i) ? " " + std::to_string(i + 1) : "";
  return action.index() == 0 ? "hold none" : name;
}

GameInfo VideoPoker::describe(const Rules& rules) {
  constexpr auto kAgent = Metric::Of::kAgent;
  constexpr auto kRate = Metric::Kind::kRate;
  const Cents jackpot = std::max(kChip, std::ranges::max(rules.paytable.pays)) * rules.highest_bet();
  const Cents stake = kChip * rules.highest_bet();
  const Cents worst = std::min(stake * rules.hands, rules.chips ? *rules.chips * kChip : stake * rules.hands);
  GameInfo info{.score = {"chips", {-worst, (jackpot - stake) * rules.hands}, kChip, jackpot},
                .metrics = {{"return", "chips a chip", "chips paid for each chip bet, over all hands", kAgent,
                             Metric::Kind::kAmount, kStepsPerReturn, true,
                             rules.chips || rules.bets_vary() ? 0 : 1 / in_chips(stake * rules.hands),
                             Range<double>{0, in_chips(jackpot) / (rules.bets_vary() ? 1 : rules.bet)}},
                            {"hands_played", "hands", "hands that it played in a game", kAgent},
                            {"ruined", "", "games that left it unable to cover the bet", kAgent, kRate, 1,
                             rules.chips.has_value()}},
                .reaction = Duration(std::chrono::seconds(5)),
                .ranked_by_score = true,
                .seats_alike = true,
                .cautions = cautions_about(rules.paytable)};
  if (rules.max_bet.value_or(rules.bet) < rules.bet)
    info.cautions.emplace_back("`max_bet` has no effect, because it is below `bet`.");
  for (const char* kind : kKindNames)
    info.metrics.push_back({kind, "", "hands that ended as this kind", kAgent, kRate, kStepsPerRate});
  if (rules.goal)
    info.metrics.push_back(
        {"reached_goal", "", "games in which it quit with the goal", kAgent, kRate, 1, true});
  return info;
}

void VideoPoker::start(Table& table) {
  shuffle_seed_ = table.deck()();
  for (const Seat seat : seats_) begin_hand(seat, table);
}

void VideoPoker::begin_hand(Seat seat, Table& table) {
  if (!rules_->bets_vary()) return deal(seat, rules_->bet, table);
  Player& player = players_[seat];
  player.bet = 0;
  const Cents affordable = rules_->chips ? rules_->bankroll(player.net) / kChip : rules_->highest_bet();
  table.ask<Bet>(seat, {kBet},
                 {rules_->bet, static_cast<Amount>(std::min<Cents>(affordable, rules_->highest_bet()))});
}

void VideoPoker::on(Bet bet, Table& table) { deal(bet.seat, bet.amount, table); }

void VideoPoker::deal(Seat seat, int bet, Table& table) {
  Player& player = players_[seat];
  player.bet = bet;
  Random shuffle(shuffle_seed_, shuffle_seed_ ^ static_cast<std::uint64_t>(player.hands_played));
  Stock<Card, kDeckSize> deck(kStandardDeck,
                              player.hands_played == 0 ? rules_->deck : std::span<const Card>());
  for (Card& card : player.hand.cards) card = deck.draw(shuffle);
  for (Card& card : player.next_cards.cards) card = deck.draw(shuffle);
  if (table.tracing()) table.tell({seat}, "is dealt", seat, with("hand", player.hand), with("bet", bet));
  table.ask<Hold>(seat, ActionSet::first(kHolds));
}

void VideoPoker::on(Hold hold, Table& table) {
  Player& player = players_[hold.seat];
  for (int i = 0, drawn = 0; i < kHandSize; ++i) {
    const int kept =
        Hold::keeps(hold.action, i) ? 1 : 0;  // It is hard to predict, so nothing branches on it.
    Card& card = player.hand.cards[i];
    card = Card(kept * card.index() + (1 - kept) * player.next_cards.cards[drawn].index());
    drawn += 1 - kept;
  }
  const Kind kind = classify(player.hand.set(), rules_->paytable.min_pair);
  const Cents paid = rules_->paytable.pay(kind) * player.bet;
  player.net += paid - kChip * player.bet;
  player.all_bets += player.bet;
  ++player.ended_with[static_cast<int>(kind)];
  ++player.hands_played;
  if (table.tracing()) {
    table.tell({hold.seat}, "draws to", hold.seat, with("hand", player.hand), with("kind", name_of(kind)),
               with("paid", in_chips(paid)));
  }

  if (player.hands_played < rules_->hands && can_bet(player) && !has_reached_goal(player))
    return begin_hand(hold.seat, table);
  playing_.erase(hold.seat);
  if (playing_.empty()) finish(table);
}

bool VideoPoker::can_bet(const Player& player) const {
  return !rules_->chips || rules_->bankroll(player.net) >= rules_->bet * kChip;
}

bool VideoPoker::has_reached_goal(const Player& player) const {
  return rules_->goal && rules_->bankroll(player.net) >= *rules_->goal * kChip;
}

// The metrics of a seat that has forfeited go by the score that it gets, as if it had lost every hand.
[[gnu::noinline]] void VideoPoker::lose_all(Player& player) const {
  player.net = describe(*rules_).worst_score();
  player.all_bets = -player.net / kChip;
  player.hands_played = std::max(1, static_cast<int>(player.all_bets / rules_->highest_bet()));
  player.ended_with = {player.hands_played};
}

void VideoPoker::finish(Table& table) {
  for (const Seat seat : table.forfeited()) lose_all(players_[seat]);
  for (const Seat seat : seats_) {
    const Player& player = players_[seat];
    Cents paid_a_chip = 0;
    for (int kind = 0; kind < kKinds; ++kind) {
      paid_a_chip += player.ended_with[kind] * rules_->paytable.pays[kind];
      table.measure(kFirstKind + kind, seat, player.ended_with[kind] * kStepsPerRate, player.hands_played);
    }
    const Cents paid = rules_->bets_vary() ? player.net + player.all_bets * kChip : paid_a_chip;
    table.measure(kReturn, seat, paid * (kStepsPerReturn / kChip),
                  rules_->bets_vary() ? player.all_bets : player.hands_played);
    table.measure(kHandsPlayed, seat, player.hands_played);
    table.measure(kRuined, seat, can_bet(player) ? 0 : 1);
    if (rules_->goal) table.measure(kReachedGoal, seat, has_reached_goal(player) ? 1 : 0);
  }
  table.finish(highest(seats_, [&](Seat seat) { return score(seat); }));
}

}  // namespace croupier::video_poker

void croupier::add_video_poker(Registry& registry) { registry.add_game<video_poker::VideoPoker>(); }
