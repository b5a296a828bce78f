"""A dealer turns up a shuffled deck, card by card. A jack goes to the first hand that lands on it."""

from dataclasses import dataclass
from datetime import timedelta

import croupier


class Flip:  # A timer.
    pass


class Slap(croupier.Answer):
    actions, prompt = ["slap"], "A jack! Slap it!"


@croupier.game
class Slapjack:
    """the fastest hand takes the jacks"""

    name, seats, Event = "slapjack", (2, 8), Flip | Slap

    @dataclass
    class Rules:
        pace: timedelta = croupier.param(timedelta(milliseconds=600), help="the time between two cards")

    @staticmethod
    def describe() -> croupier.GameInfo:
        return croupier.GameInfo(croupier.Score("jacks", 0, 4), reaction={"mean": "300ms", "sd": "60ms"})

    def start(self, table: croupier.Table) -> None:
        self.stock, self.jacks = croupier.Stock(croupier.DECK), dict.fromkeys(table.seats, 0)
        self.top: croupier.Card | None = None
        table.schedule(table.rules.pace, Flip())

    def on_flip(self, flip: Flip, table: croupier.Table) -> None:
        table.withdraw_all(Slap)  # A hand that is still on its way is too late.
        if not self.stock:
            return table.finish(seat for seat in table.seats if self.jacks[seat] == max(self.jacks.values()))
        self.top = self.stock.draw(table.deck)
        table.announce("turns up", card=self.top)
        if self.top.rank == "J":
            table.ask_each(Slap, table.seats)  # Each slap lands after that seat's reaction time.
        table.schedule(table.rules.pace, Flip())

    def on_slap(self, slap: Slap, table: croupier.Table) -> None:
        table.withdraw_all(Slap)  # Only the first hand counts.
        table.announce("takes", slap.seat, card=self.top)
        self.jacks[slap.seat] += 1
        self.top = None

    def view(self, seat: int) -> dict[str, object]:
        return {"top": self.top, "jacks": self.jacks, "cards_left": len(self.stock)}

    def score(self, seat: int) -> int:
        return self.jacks[seat]
