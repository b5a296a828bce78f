"""Leduc poker: six cards, two seats, and two rounds of betting with one board card between them."""

from croupier import Answer, Card, GameInfo, Score, Stock, Table, game

CARDS = [Card(rank + suit) for rank in "JQK" for suit in "HS"]
MOST_RAISES = 2  # In one round.


class Bet(Answer):
    actions = "fold", "call", "raise"
    prompt = "Match the other seat, or raise by 2 (by 4 with a board)"


@game
class Leduc:
    """a small poker with one card in the hand and one on the board"""

    name, seats, Event = "leduc", 2, Bet

    @staticmethod
    def describe() -> GameInfo:
        return GameInfo(Score("chips", -13, 13), ranked_by_score=True)

    def start(self, table: Table) -> None:
        self.stock = Stock(CARDS)
        self.hands = {seat: self.stock.draw(table.deck) for seat in table.seats}
        self.board: Card | None = None
        self.paid, self.won = {1: 1, 2: 1}, {1: 0, 2: 0}
        self.bets: list[str] = []  # Those of this round.
        for seat, card in self.hands.items():
            table.tell(seat, "is dealt", seat, card=card)
        self.ask(1, table)

    def ask(self, seat: int, table: Table) -> None:
        may_fold, may_raise = self.paid[1] != self.paid[2], self.bets.count("raise") < MOST_RAISES
        table.ask(Bet, seat, ["fold"] * may_fold + ["call"] + ["raise"] * may_raise)

    def on_bet(self, bet: Bet, table: Table) -> None:
        table.announce(bet.action + "s", bet.seat)
        other = table.seats.after(bet.seat)
        if bet.action == "fold":
            return self.pay(other, table)
        size = 4 if self.board else 2
        self.paid[bet.seat] = self.paid[other] + (size if bet.action == "raise" else 0)
        self.bets.append(bet.action)
        if bet.action == "raise" or len(self.bets) == 1:
            return self.ask(other, table)
        if self.board:
            return self.show_down(self.board, table)
        self.board, self.bets = self.stock.draw(table.deck), []
        table.announce("turns up", None, card=self.board)
        self.ask(1, table)

    def show_down(self, board: Card, table: Table) -> None:
        for seat, card in self.hands.items():
            table.announce("shows", seat, card=card)
        first, second = ((card.rank == board.rank, "JQK".index(card[0])) for card in self.hands.values())
        if first == second:
            return table.finish(table.seats)
        self.pay(1 if first > second else 2, table)

    def pay(self, winner: int, table: Table) -> None:
        loser = table.seats.after(winner)
        self.won = {winner: self.paid[loser], loser: -self.paid[loser]}
        table.finish(winner)

    def view(self, seat: int) -> dict[str, object]:
        return {
            "seat": seat,
            "card": self.hands[seat],
            "board": self.board,
            "paid": self.paid,
            "bets": self.bets,
        }

    def score(self, seat: int) -> int:
        return self.won[seat]
