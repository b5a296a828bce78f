// A round of betting.
#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {
namespace {

constexpr int kFlopSize = 3;
constexpr int kMostLimitBets = 4;

}  // namespace

// Brings the seat's bet in this round up to `total`.
void Holdem::put_in(Seat seat, Chips total) {
  Situation::Chair& chair = now_.chairs[seat];
  chair.paid += total - chair.bet;
  chair.stack -= total - chair.bet;
  chair.bet = total;
  now_.with_chips.erase_if(chair.stack == 0, seat);
}

void Holdem::begin_round() {
  const bool big_bets = rules_->betting == Betting::kLimit && board_.face_up > kFlopSize;
  for (const Seat seat : seats_) now_.chairs[seat].bet = 0;
  now_.to_act = now_.in_hand;
  now_.acted = {};
  now_.highest_bet = now_.blinds_short = 0;
  now_.full_raise = now_.stakes.big_blind * (big_bets ? 2 : 1);
  now_.bets_in_round = 0;
}

void Holdem::go_on_after(Seat seat, Table& table) {
  while (!now_.in_hand.single()) {
    const SeatSet able = now_.in_hand & now_.with_chips;
    const SeatSet waiting = now_.to_act & able;
    const bool nothing_to_decide = able.single() && most_bet_by(able) == most_bet_by(now_.in_hand);
    if (!waiting.empty() && !nothing_to_decide) return ask(waiting.after(seat), table);

    return_uncalled_chips(table);
    if (board_.face_up == kBoardSize) return show_down(table);
    turn_up_cards(table);
    begin_round();
    seat = now_.button;
  }
  return_uncalled_chips(table);
  award(1, view(seat).pot(), now_.in_hand, table);
  end_hand(table);
}

Chips Holdem::most_bet_by(SeatSet seats) const {
  Chips most = 0;
  for (const Seat seat : seats) most = std::max(most, now_.chairs[seat].bet);
  return most;
}

void Holdem::ask(Seat seat, Table& table) {
  const Situation::Chair& chair = now_.chairs[seat];
  ActionSet legal{kCall};
  legal.insert_if(chair.bet < now_.highest_bet, kFold);
  if (!may_raise(seat)) return table.ask<Bet>(seat, legal);
  const Chips all_in = chair.bet + chair.stack;
  const Chips least = std::min(now_.highest_bet + now_.full_raise, all_in);
  Chips most = rules_->betting == Betting::kLimit ? least : all_in;
  if (rules_->betting == Betting::kPotLimit) {
    const std::int64_t pot_after_call =
        std::int64_t{view(seat).pot()} + now_.blinds_short + view(seat).to_call();
    most = static_cast<Chips>(std::clamp<std::int64_t>(now_.highest_bet + pot_after_call, least, all_in));
  }
  table.ask<Bet>(seat, legal | ActionSet{kRaise}, {least, most});
}

// Under a limit, an all-in of half a bet counts as a full one.
bool Holdem::is_full_raise(Chips increase) const {
  return increase * (rules_->betting == Betting::kLimit ? 2 : 1) >= now_.full_raise;
}

bool Holdem::may_raise(Seat seat) const {
  const auto can_top = [&](Seat any) {
    return now_.chairs[any].bet + now_.chairs[any].stack > now_.highest_bet;
  };
  const bool capped = rules_->betting == Betting::kLimit && now_.bets_in_round == kMostLimitBets;
  // A seat that has already acted may raise again only if the bet has since risen by a full raise, which
  // several short all-ins can do together.
  const bool closed = now_.acted.contains(seat) && !is_full_raise(now_.highest_bet - now_.chairs[seat].bet);
  if (capped || closed || !can_top(seat)) return false;
  for (const Seat other : now_.in_hand - SeatSet{seat}) {
    if (can_top(other)) return true;
  }
  return false;
}

void Holdem::on(Bet bet, Table& table) {
  const Seat seat = bet.seat;
  if (bet.action == kFold) {
    now_.in_hand.erase(seat);
    table.announce("folds", seat, with("round", BoardRound{board_.face_up}));
  } else if (bet.action == kRaise) {
    table.announce(now_.highest_bet == 0 ? "bets" : "raises to", seat, with("amount", bet.amount));
    raise(seat, bet.amount);
  } else if (const Chips owed = view(seat).to_call(); owed > 0) {
    table.announce("calls", seat, with("chips", owed));
    put_in(seat, now_.chairs[seat].bet + owed);
    played_.insert(seat);
  } else {
    table.announce("checks", seat);
  }
  now_.to_act.erase(seat);
  now_.acted.insert(seat);
  go_on_after(seat, table);
}

void Holdem::raise(Seat seat, Chips total) {
  if (is_full_raise(total - now_.highest_bet)) ++now_.bets_in_round;
  now_.full_raise = std::max(now_.full_raise, total - now_.highest_bet);
  now_.highest_bet = total;
  now_.to_act = now_.in_hand;
  put_in(seat, total);
  played_.insert(seat);
}

void Holdem::turn_up_cards(Table& table) {
  board_.face_up = static_cast<std::int8_t>(std::max(kFlopSize, board_.face_up + 1));
  table.announce("turns up", std::nullopt, with("board", board_), with("round", BoardRound{board_.face_up}));
}

}  // namespace croupier::holdem
