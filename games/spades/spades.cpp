#include "croupier/games/spades/spades.h"

#include <algorithm>

#include "croupier/framework/registry.h"
#include "croupier/framework/stock.h"
#include "croupier/games/games.h"

namespace croupier::spades {
namespace {

enum MetricId : std::uint8_t { kHands, kContractsMade, kBags, kNilsMade };

constexpr int kPointsForTrick = 10;
constexpr int kPointsForNil = 100;
constexpr int kBagsForPenalty = 10;
constexpr int kLosingScore = -200;

// The best hand is a nil beside a bid of 13. The worst is two failed bids of 13, or enough bags for two
// penalties. Those come with two failed nils, or under `nil_tricks: bags` with one and a failed bid of 13.
Range<std::int64_t> points_in_a_hand(const Rules& rules) {
  constexpr int kBidOfAll = kPointsForTrick * kTricks;
  const int failed = kPointsForNil + (rules.nil_tricks == NilTricks::kBags ? kBidOfAll : kPointsForNil);
  return {-std::max(2 * kBidOfAll, failed + 2 * rules.bag_penalty), kPointsForNil + kBidOfAll};
}

// A team's points for one hand.
struct Reckoning {
  int contract = 0;
  int bags = 0;
  int nil = 0;
  int penalty = 0;

  int total() const { return contract + bags + nil + penalty; }
  Value to_value() const {
    return Value::Map{{"contract", contract}, {"bags", bags}, {"nil", nil}, {"penalty", penalty}};
  }
};

struct CardList {
  CardSet cards;
  Value to_value() const { return Value::list_of(cards); }
};

}  // namespace

GameInfo Spades::describe(const Rules& rules) {
  constexpr auto kAgent = Metric::Of::kAgent;
  constexpr auto kRate = Metric::Kind::kRate;
  const int hands = rules.target_score ? rules.max_hands : rules.hands;
  const auto [worst, best] = points_in_a_hand(rules);
  // A game to a target seldom ends further from the usual score than this. The cap allows far more.
  const std::int64_t swing = rules.target_score ? *rules.target_score - kLosingScore + best - worst : 0;
  return {.score = {"points", {worst * hands, best * hands}, 1, swing},
          .metrics = {{"hands", "hands", "hands in a game"},
                      {"contracts_made", "", "hands in which the team made its contract", kAgent, kRate},
                      {"bags", "bags", "tricks beyond the team's contract, in a hand", kAgent},
                      {"nils_made", "", "its nil bids that took no trick", kAgent, kRate}},
          .reaction = Duration(std::chrono::seconds(2)),
          .teams = kTeams};
}

// ---- Dealing and bidding ----

void Spades::start(Table& table) { deal(rules_->deck, table); }

void Spades::on(NextHand, Table& table) {
  now_ = {.first = seat_after(now_.first)};
  deal({}, table);
}

void Spades::deal(std::span<const Card> stacked, Table& table) {
  Stock<Card, kDeckSize> stock(kStandardDeck, stacked);
  for (Seat seat; !stock.empty(); seat = seat_after(seat)) hands_[seat].insert(stock.draw(table.deck()));
  for (const Seat seat : table.seats())
    table.tell({seat}, "is dealt", seat, with("hand", CardList{hands_[seat]}));
  ask(now_.first, table);
}

void Spades::ask(Seat seat, Table& table) {
  if (!now_.bids[seat]) return table.ask<Bid>(seat, ActionSet::first(kTricks + 1));
  table.ask<Play>(seat, ActionSet::from_bits(playable_cards(seat).bits()));
}

void Spades::on(Bid answer, Table& table) {
  now_.bids[answer.seat] = answer.action.index();
  table.announce("bids", answer.seat, with("tricks", answer.action.index()));
  ask(seat_after(answer.seat), table);
}

// ---- Tricks ----

CardSet Spades::playable_cards(Seat seat) const {
  const CardSet hand = hands_[seat];
  const CardSet wanted = now_.in_trick > 0            ? hand & cards_in_suit(now_.trick[0].suit())
                         : view(seat).spades_broken() ? hand
                                                      : hand - kTrumps;
  return wanted.empty() ? hand : wanted;
}

void Spades::on(Play answer, Table& table) {
  const Seat seat = answer.seat;
  const Card card = answer.card();
  const View seen = view(seat);
  if (now_.in_trick == 0) {
    if (kTrumps.contains(card) && !seen.spades_broken())
      now_.lacks[seat] = CardSet::first(kDeckSize) - kTrumps;
  } else {
    const Suit led = now_.trick[0].suit();
    if (card.suit() != led) now_.lacks[seat] = now_.lacks[seat] | cards_in_suit(led);
    if (beats(card, seen.best_card())) now_.winning = seat;
  }
  hands_[seat].erase(card);
  now_.played.insert(card);
  now_.trick[now_.in_trick++] = card;
  table.announce("plays", seat, with("card", card));
  now_.in_trick < kPlayers ? ask(seat_after(seat), table) : end_trick(table);
}

void Spades::end_trick(Table& table) {
  now_.leader = now_.winning;
  now_.in_trick = 0;
  ++now_.tricks[now_.leader];
  table.announce("takes the trick", now_.leader);
  hands_[now_.leader].empty() ? end_hand(table) : ask(now_.leader, table);
}

// ---- Scoring ----

int Spades::standing(Seat seat) const {
  return score(seat) * (kTricks + 1) + now_.tricks[seat] + now_.tricks[partner_of(seat)];
}

void Spades::score_team(Seat seat, Table& table) {
  const Seat partner = partner_of(seat);
  const int contract = now_.bids[seat].value_or(0) + now_.bids[partner].value_or(0);
  const int counted = view(seat).tricks_for_contract();
  const bool made = counted >= contract;
  const int bags = now_.tricks[seat] + now_.tricks[partner] - std::min(counted, contract);
  Reckoning reckoning{.contract = (made ? kPointsForTrick : -kPointsForTrick) * contract, .bags = bags};
  for (const Seat bidder : {seat, partner}) {
    if (now_.bids[bidder] != kNil) continue;
    reckoning.nil += now_.tricks[bidder] == 0 ? kPointsForNil : -kPointsForNil;
    table.measure(kNilsMade, bidder, now_.tricks[bidder] == 0 ? 1 : 0);
  }
  TeamScore& team = teams_[seat.index()];
  for (team.bags += bags; team.bags >= kBagsForPenalty; team.bags -= kBagsForPenalty)
    reckoning.penalty -= rules_->bag_penalty;
  team.points += reckoning.total();
  table.announce("scores", seat, with("points", reckoning.total()), with("partner", partner),
                 with("items", reckoning));
  for (const Seat member : {seat, partner}) {
    table.measure(kContractsMade, member, made ? 1 : 0);
    table.measure(kBags, member, bags);
  }
}

void Spades::end_hand(Table& table) {
  for (const Seat seat : SeatSet::first(kTeams)) score_team(seat, table);
  ++hands_played_;
  const auto [low, high] = std::minmax(teams_[0].points, teams_[1].points);
  const bool over = rules_->target_score
                        ? low < high && (high >= *rules_->target_score || low <= kLosingScore)
                        : hands_played_ == rules_->hands;
  if (over) {
    table.measure(kHands, hands_played_);
    return table.finish(highest(table.seats(), [&](Seat seat) { return score(seat); }));
  }
  if (rules_->target_score && hands_played_ == rules_->max_hands) return table.abandon();
  table.schedule({}, NextHand{});
}

}  // namespace croupier::spades

void croupier::add_spades(Registry& registry) { registry.add_game<spades::Spades>(); }
