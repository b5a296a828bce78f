#include "croupier/games/blackjack/blackjack.h"

#include <limits>

#include "croupier/framework/registry.h"
#include "croupier/games/games.h"

namespace croupier::blackjack {
namespace {

using Phase = Spot::Phase;

enum MetricId : std::uint8_t { kEdge, kRuined, kOpeningBets };

constexpr std::int64_t kStepsPerPercent = 1000;

// Without a hole card, this comes after the seat's play.
void give_dealer_second_card(Spot& spot) {
  if (spot.dealer.size() == 1) [[unlikely]]
    spot.dealer.add(spot.shoe.draw());
}

}  // namespace

GameInfo Blackjack::describe(const Rules& rules) {
  constexpr auto kAgent = Metric::Of::kAgent;
  // Every hand may be doubled, and insurance or a blackjack adds to that.
  const Cents swing = rules.highest_bet() * (kChip * (2 * rules.max_hands + 1) + rules.blackjack_pays);
  const Cents worst =
      std::min(swing * rules.rounds, rules.chips ? *rules.chips * kChip : swing * rules.rounds);
  return {
      .score = {"chips", {-worst, swing * rules.rounds}, kChip, swing},
      .metrics = {{.name = "edge",
                   .unit = "%",
                   .help = "net chips, as a percentage of its opening bets",
                   .of = kAgent,
                   .steps_per_unit = kStepsPerPercent,
                   .headline = true,
                   .per_score =
                       rules.chips || rules.highest_bet() > rules.bet ? 0 : 100.0 / rules.bet / rules.rounds,
                   .swing = Range<double>{-100 * in_chips(swing), 100 * in_chips(swing)}},
                  {"ruined", "", "games that left it unable to cover the bet", kAgent, Metric::Kind::kRate, 1,
                   rules.chips.has_value()},
                  {"opening_bets", "chips", "the sum of its opening bets in a game", kAgent}},
      .reaction = Duration(std::chrono::seconds(3)),
      .ranked_by_score = true,
      .seats_alike = true};
}

// ---- The bet and the deal ----

void Blackjack::start(Table& table) {
  shuffle_seed_ = table.deck()();
  for (const Seat seat : seats_) on(NextRound{seat}, table);
}

Cents Blackjack::chips_left(const Spot& spot) const {
  return rules_->chips ? *rules_->chips * kChip + spot.net : std::numeric_limits<Cents>::max();
}

void Blackjack::on(NextRound next, Table& table) {
  Spot& spot = spots_[next.seat];
  Shoe& shoe = spot.shoe;
  if (shoe.size() - shoe.left() >= rules_->penetration * shoe.size()) {
    const std::span<const Card> stacked = spot.shuffles == 0 ? rules_->deck : std::span<const Card>();
    shoe.shuffle(rules_->decks, Generator(shuffle_seed_, shuffle_seed_ ^ spot.shuffles++), stacked);
    table.tell({next.seat}, "shuffles", std::nullopt, with("for", next.seat));
  }
  shoe.begin_round();
  spot.phase = Phase::kBetting;
  rules_->highest_bet() > rules_->bet ? ask_bet(next.seat, table) : deal(next.seat, rules_->bet, table);
}

void Blackjack::ask_bet(Seat seat, Table& table) {
  const Cents most = std::min<Cents>(rules_->highest_bet(), chips_left(spots_[seat]) / kChip);
  table.ask<Bet>(seat, {kBet}, {rules_->bet, static_cast<Amount>(most)});
}

void Blackjack::on(Bet bet, Table& table) { deal(bet.seat, bet.amount, table); }

void Blackjack::deal(Seat seat, int bet, Table& table) {
  Spot& spot = spots_[seat];
  spot.hands_in_play = 1;
  spot.current = 0;
  spot.opening_bets += bet;
  spot.net_before = spot.net;
  spot.net -= spot.stakes[0] = bet * kChip;
  spot.hands[0].clear();
  spot.dealer.clear();
  spot.insurance = 0;
  spot.hands[0].add(spot.shoe.draw());
  spot.dealer.add(spot.shoe.draw());
  spot.hands[0].add(spot.shoe.draw());
  if (rules_->hole_card) spot.dealer.add(spot.shoe.draw());
  const Card up = spot.dealer.cards().front();
  if (table.tracing()) {
    table.tell({seat}, "is dealt", seat, with("hand", spot.hands[0]), with("bet", bet));
    table.tell({seat}, "turns up", std::nullopt, with("card", up), with("for", seat));
  }
  spot.phase = Phase::kInsuring;
  if (value_of(up) == kAce && chips_left(spot) >= spot.stakes[0] / 2)
    return table.ask<Insurance>(seat, {kInsure, kDecline});
  check_for_blackjacks(seat, table);
}

void Blackjack::on(Insurance answer, Table& table) {
  Spot& spot = spots_[answer.seat];
  if (answer.action == kInsure) {
    spot.net -= spot.insurance = spot.stakes[0] / 2;
    table.tell({answer.seat}, "insures", answer.seat);
  }
  check_for_blackjacks(answer.seat, table);
}

void Blackjack::check_for_blackjacks(Seat seat, Table& table) {
  Spot& spot = spots_[seat];
  const bool own = spot.hands[0].total() == kBlackjack;
  spot.phase = Phase::kPlaying;
  if (!own && spot.dealer.total() < kBlackjack) return table.ask<Play>(seat, legal_plays(spot));
  give_dealer_second_card(spot);
  const Cents pays = spot.dealer.is_blackjack() ? 0 : rules_->blackjack_pays;
  if (own) spot.net += spot.stakes[0] + spot.stakes[0] / kChip * pays;
  end_round(seat, table);
}

// ---- The seat's play ----

ActionSet Blackjack::legal_plays(const Spot& spot) const {
  const ActionSet allowed = plays_allowed(spot.hand(), spot.hands_in_play, *rules_);
  const bool is_short = rules_->chips && chips_left(spot) < spot.stakes[spot.current];
  return is_short ? allowed - ActionSet{kDouble, kSplit} : allowed;
}

void Blackjack::on(Play answer, Table& table) {
  const Seat seat = answer.seat;
  Spot& spot = spots_[seat];
  table.tell({seat}, std::array{"hits", "stands", "doubles", "splits", "surrenders"}[answer.action.index()],
             seat);
  if (answer.action == kStand) {
    ++spot.current;
  } else if (answer.action == kHit) {
    draw_card(seat, table);
  } else if (answer.action == kDouble) {
    spot.net -= spot.stakes[spot.current];
    spot.stakes[spot.current] *= 2;
    draw_card(seat, table);
    ++spot.current;
  } else if (answer.action == kSplit) {
    split(seat, table);
  } else {
    spot.net += spot.stakes[0] / 2;
    return end_round(seat, table);
  }
  go_on(seat, table);
}

void Blackjack::draw_card(Seat seat, Table& table) {
  const Card card = spots_[seat].shoe.draw();
  spots_[seat].hand().add(card);
  table.tell({seat}, "gets", seat, with("card", card));
}

// The second card waits as a new hand, behind any others, and gets its next card when its turn comes.
void Blackjack::split(Seat seat, Table& table) {
  Spot& spot = spots_[seat];
  const Hand pair = spot.hand();
  const int other = spot.hands_in_play++;
  spot.hand().clear();
  spot.hand().add(pair.cards()[0]);
  spot.hands[other].clear();
  spot.hands[other].add(pair.cards()[1]);
  spot.net -= spot.stakes[other] = spot.stakes[spot.current];
  draw_card(seat, table);
}

// Asks about the next hand that leaves a choice. If there is none, it is the dealer's turn.
void Blackjack::go_on(Seat seat, Table& table) {
  for (Spot& spot = spots_[seat]; spot.current < spot.hands_in_play; ++spot.current) {
    if (spot.hand().size() == 1) draw_card(seat, table);
    if (spot.hand().total() >= kBlackjack) continue;
    if (const ActionSet legal = legal_plays(spot); !legal.single()) return table.ask<Play>(seat, legal);
  }
  play_dealer(seat, table);
}

// ---- The dealer's play, and the end ----

void Blackjack::play_dealer(Seat seat, Table& table) {
  Spot& spot = spots_[seat];
  const std::span<const Hand> hands = std::span(spot.hands).first(spot.hands_in_play);
  spot.current = 0;
  if (std::ranges::all_of(hands, &Hand::is_bust)) return end_round(seat, table);
  if (!rules_->hole_card) {
    give_dealer_second_card(spot);
    if (spot.dealer.is_blackjack()) return end_round(seat, table);  // It takes doubled and split bets too.
  }
  while (dealer_hits(spot.dealer, *rules_)) spot.dealer.add(spot.shoe.draw());
  const int to_beat = spot.dealer.is_bust() ? 0 : spot.dealer.total();
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const int total = hands[i].is_bust() ? -1 : hands[i].total();
    spot.net += spot.stakes[i] * (static_cast<int>(total >= to_beat) + static_cast<int>(total > to_beat));
  }
  end_round(seat, table);
}

void Blackjack::end_round(Seat seat, Table& table) {
  Spot& spot = spots_[seat];
  spot.phase = Phase::kSettled;
  give_dealer_second_card(spot);
  if (spot.insurance > 0 && spot.dealer.is_blackjack()) spot.net += 3 * spot.insurance;
  if (table.tracing()) {
    table.tell({seat}, "shows", std::nullopt, with("hand", spot.dealer), with("total", spot.dealer.total()),
               with("for", seat));
    table.tell({seat}, "nets", seat, with("chips", in_chips(spot.net - spot.net_before)));
  }
  if (++spot.rounds_played < rules_->rounds && chips_left(spot) >= rules_->bet * kChip)
    return table.schedule({}, NextRound{seat});
  playing_.erase(seat);
  if (playing_.empty()) finish(table);
}

// The metrics of a seat that has forfeited go by the score that it gets.
[[gnu::noinline]] void Blackjack::lose_all(Spot& spot) const { spot.net = describe(*rules_).worst_score(); }

void Blackjack::finish(Table& table) {
  for (const Seat seat : table.forfeited()) lose_all(spots_[seat]);
  for (const Seat seat : seats_) {
    const Spot& spot = spots_[seat];
    table.measure(kEdge, seat, spot.net * (100 * kStepsPerPercent / kChip), spot.opening_bets);
    table.measure(kRuined, seat, chips_left(spot) < rules_->bet * kChip ? 1 : 0);
    table.measure(kOpeningBets, seat, spot.opening_bets);
  }
  table.finish(highest(seats_, [&](Seat seat) { return score(seat); }));
}

}  // namespace croupier::blackjack

void croupier::add_blackjack(Registry& registry) { registry.add_game<blackjack::Blackjack>(); }
