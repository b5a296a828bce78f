"""Hanabi: the seats build five fireworks together, and each sees every hand but its own."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any

import croupier
from croupier import Answer, GameInfo, Question, Score, Stock, Table, View, param

COLORS, RANKS = ("red", "yellow", "green", "white", "blue"), ("1", "2", "3", "4", "5")
CARDS = tuple(f"{color} {rank}" for color in COLORS for rank in "1112233445")
PARTNERS = {f"seat+{steps}": steps for steps in range(1, 5)}  # The browser table shows their names.
MOST_HINTS, MOST_MISTAKES = 8, 3


class Turn(Answer):
    prompt = "Play, discard or give a hint"
    actions = [
        *((verb, place) for verb in ("play", "discard") for place in range(1, 6)),
        *(("hint", partner, clue) for partner in PARTNERS for clue in COLORS + RANKS),
    ]


def fits(card: str, may_be: tuple[str, ...]) -> bool:
    """`may_be` holds the colors and the ranks that the hints so far leave open."""
    return card[:-2] in may_be and card[-1] in may_be


@croupier.game
class Hanabi:
    """play each color from 1 to 5, by the hints of your partners"""

    name, seats, Event = "hanabi", (2, 5), Turn

    @dataclass
    class Rules:
        deck: tuple[str, ...] = param((), help="cards that lie on top of the stock, in order")

    @staticmethod
    def describe() -> GameInfo:
        return GameInfo(Score("points", 0, 25), ranked_by_score=True, teams=1)

    def start(self, table: Table) -> None:
        self.stock = Stock(CARDS, on_top=table.rules.deck)
        self.hands: dict[int, list[str]] = {seat: [] for seat in table.seats}
        self.may_be: dict[int, list[tuple[str, ...]]] = {seat: [] for seat in table.seats}
        self.fireworks = dict.fromkeys(COLORS, 0)
        self.discards: list[str] = []
        self.hints, self.mistakes = MOST_HINTS, 0
        self.last_turns: int | None = None  # They count down once the stock is empty.
        for seat in table.seats:
            for _ in range(5 if len(table.seats) < 4 else 4):
                self.draw(seat, table)
        self.ask(1, table)

    def draw(self, seat: int, table: Table) -> None:
        self.hands[seat].append(card := self.stock.draw(table.deck))
        self.may_be[seat].append(COLORS + RANKS)
        table.tell([other for other in table.seats if other != seat], "draws", seat, card=card)

    def ask(self, seat: int, table: Table) -> None:
        verbs = ["play", "discard"] if self.hints < MOST_HINTS else ["play"]
        legal: list[object] = [(verb, place + 1) for verb in verbs for place in range(len(self.hands[seat]))]
        for partner in list(PARTNERS)[: len(table.seats) - 1 if self.hints else 0]:
            hand = self.hands[table.seats.after(seat, PARTNERS[partner])]
            legal += [("hint", partner, clue) for card in hand for clue in card.split()]
        table.ask(Turn, seat, legal)

    def on_turn(self, turn: Turn, table: Table) -> None:
        self.last_turns = self.last_turns and self.last_turns - 1
        match turn.action:
            case "hint", partner, clue:
                self.hint(turn.seat, table.seats.after(turn.seat, PARTNERS[partner]), clue, table)
            case verb, place:
                self.lay_down(turn.seat, place - 1, verb == "play", table)
        if self.mistakes == MOST_MISTAKES or self.last_turns == 0 or self.score(1) == 25:
            return table.finish(table.seats if self.score(1) == 25 else [])
        self.ask(table.seats.after(turn.seat), table)

    def hint(self, seat: int, partner: int, clue: str, table: Table) -> None:
        self.hints -= 1
        hand, may_be = self.hands[partner], self.may_be[partner]
        kind, alike = ("color", COLORS) if clue in COLORS else ("rank", RANKS)
        for place, card in enumerate(hand):
            ruled_out = [each for each in alike if (each == clue) != (clue in card)]
            may_be[place] = tuple(each for each in may_be[place] if each not in ruled_out)
        places = [place + 1 for place, card in enumerate(hand) if clue in card]
        table.announce("hints", seat, to=partner, places=places, **{kind: clue})

    def lay_down(self, seat: int, place: int, plays: bool, table: Table) -> None:
        card = self.hands[seat].pop(place)
        del self.may_be[seat][place]
        color, rank = card.split()
        builds = plays and self.fireworks[color] + 1 == int(rank)
        table.announce("plays" if builds else "misplays" if plays else "discards", seat, card=card)
        if builds:
            self.fireworks[color] += 1
        else:
            self.discards.append(card)
        self.mistakes += plays and not builds
        if self.mistakes == MOST_MISTAKES:
            table.announce("makes the last mistake, which loses the game", seat)
        if not plays or (builds and rank == "5"):
            self.hints = min(self.hints + 1, MOST_HINTS)
        if self.stock:
            self.draw(seat, table)
            self.last_turns = None if self.stock else len(table.seats)

    def score(self, seat: int) -> int:
        return 0 if self.mistakes == MOST_MISTAKES else sum(self.fireworks.values())

    def view(self, seat: int) -> dict[str, Any]:
        others = {other: hand for other, hand in self.hands.items() if other != seat}
        shared = ("may_be", "fireworks", "discards", "hints", "mistakes", "last_turns")
        return {"seat": seat, "hands": others, "stock": len(self.stock)} | {n: vars(self)[n] for n in shared}

    def cards(self) -> list[str]:  # With this, the game suite sees that no view shows a seat its own hand.
        return sum(self.hands.values(), [*self.stock, *self.discards, *built(self.fireworks)])

    def imagine(self, view: View, table: Table) -> None:  # With this, `ismcts` can play.
        vars(self).update({name: view[name] for name in view if name != "seat"})
        hand: list[str] = []
        while len(hand) < len(view.may_be[view.seat]):  # An early card may take what a later one needs.
            hand, left = [], list(unseen(view).elements())
            for may_be in view.may_be[view.seat]:
                if fitting := [card for card in left if fits(card, may_be)]:
                    hand.append(table.deck.choice(fitting))
                    left.remove(hand[-1])
        self.hands = dict(sorted({**view.hands, view.seat: hand}.items()))
        self.stock = Stock(left)
        self.ask(view.seat, table)

    def encode(self, view: View, out: croupier.Encoder) -> None:  # With this, it is an environment.
        out.add_list("fireworks", [view.fireworks[color] == rank for color in COLORS for rank in range(5)])
        out.add_list("counts", [view.hints / MOST_HINTS, view.mistakes / MOST_MISTAKES, view.stock / 40])
        for steps in range(5):
            seat = (view.seat - 1 + steps) % len(view.may_be) + 1 if steps < len(view.may_be) else 0
            for name, hands in [("hand", view.hands), ("may_be", view.may_be)]:
                places = [*hands.get(seat, []), *[""] * 5][:5]
                flags = [clue in place for place in places for clue in COLORS + RANKS]
                out.add_list(f"{name}_{steps}", flags)


def built(fireworks: dict[str, int]) -> list[str]:
    return [f"{color} {rank}" for color, height in fireworks.items() for rank in RANKS[:height]]


def unseen(view: View) -> Counter[str]:
    """The cards that lie in the stock or in the seat's own hand."""
    return Counter(CARDS) - Counter(sum(view.hands.values(), [*view.discards, *built(view.fireworks)]))


@croupier.agent("careful", game="hanabi")
def careful(
    view: View,
    question: Question,
    random: Random,
    sure: float = param(
        0.75, min=0, max=1, help="how sure it must be to play, while it can afford a mistake"
    ),
) -> str:
    """plays what it is sure enough of, hints at cards that are due, or discards what it knows least of"""
    due = {f"{color} {height + 1}" for color, height in view.fireworks.items()}
    left, own = list(unseen(view).elements()), view.may_be[view.seat]
    possible = [[card for card in left if fits(card, may_be)] for may_be in own]
    chances = [sum(card in due for card in cards) / len(cards) for cards in possible]
    if max(chances) >= (sure if view.mistakes < MOST_MISTAKES - 1 else 1):
        return f"play {chances.index(max(chances)) + 1}"
    for steps in range(1, len(view.may_be) if view.hints else 0):
        partner = (view.seat - 1 + steps) % len(view.may_be) + 1
        for card, may_be in zip(view.hands[partner], view.may_be[partner], strict=True):
            for clue, others in [(card[-1], RANKS), (card[:-2], COLORS)]:
                if card in due and sum(each in may_be for each in others) > 1:
                    return f"hint seat+{steps} {clue}"
    if view.hints == MOST_HINTS:
        return random.choice([action for action in question.legal if action.startswith("hint")])
    spent = [set(cards) <= set(built(view.fireworks)) for cards in possible]
    return f"discard {max(range(len(own)), key=lambda place: (spent[place], len(own[place]))) + 1}"
