"""Kuhn poker: three cards, two seats, an ante of one chip, and at most one bet of one more."""

from croupier import Answer, Card, GameInfo, Score, Stock, Table, game

CARDS = Card("JS"), Card("QS"), Card("KS")


class Move(Answer):
    actions = "check", "bet", "fold", "call"


@game
class Kuhn:
    """the smallest poker in which bluffing pays"""

    name, seats, Event = "kuhn", 2, Move

    @staticmethod
    def describe() -> GameInfo:
        return GameInfo(Score("chips", -2, 2), ranked_by_score=True)

    def start(self, table: Table) -> None:
        stock = Stock(CARDS)
        self.hands = {1: stock.draw(table.deck), 2: stock.draw(table.deck)}
        self.won, self.bet_made = {1: 0, 2: 0}, False
        for seat, card in self.hands.items():
            table.tell(seat, "is dealt", seat, card=card)
        table.ask(Move, 1, ("check", "bet"))

    def on_move(self, move: Move, table: Table) -> None:
        table.announce(move.action + "s", move.seat)
        other = table.seats.after(move.seat)
        if move.action == "bet" or (move.action == "check" and move.seat == 1):
            self.bet_made = move.action == "bet"
            return table.ask(Move, other, ("fold", "call") if self.bet_made else ("check", "bet"))
        if move.action != "fold":
            for seat, card in self.hands.items():
                table.announce("shows", seat, card=card)
        winner = other if move.action == "fold" else 1 if self.hands[1] > self.hands[2] else 2
        chips = 2 if move.action == "call" else 1
        self.won = {winner: chips, table.seats.after(winner): -chips}
        table.finish(winner)

    def view(self, seat: int) -> dict[str, object]:
        return {"seat": seat, "card": self.hands[seat], "facing_bet": self.bet_made}

    def score(self, seat: int) -> int:
        return self.won[seat]
