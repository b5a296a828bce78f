"""One hand of Hearts. Each heart costs a point, the queen of spades costs 13, and the lowest score wins."""

from dataclasses import dataclass
from random import Random
from typing import Any

import croupier
from croupier import DECK, Answer, Card, GameInfo, Metric, Question, Score, Stock, Table, View, param

POINTS = {card: 13 if card == "QS" else int(card.suit == "H") for card in DECK}
STEPS = {"left": 1, "across": 2, "right": 3, "none": 0}


class Give(Answer):
    actions, prompt = DECK, "Choose three cards to pass"


class Play(Answer):
    actions, prompt = DECK, "Play a card"


@croupier.game
class Hearts:
    """avoid the hearts and the queen of spades, or take them all"""

    name, seats, Event = "hearts", 4, Give | Play

    @dataclass
    class Rules:
        passing: str = param("left", choices=list(STEPS), help="where each seat passes three cards")
        moon: bool = param(True, help="a seat that takes all 26 points gives them to each of the others")

    @staticmethod
    def describe() -> GameInfo:
        moons = Metric("moons", help="hands in which it took all 26 points", of="agent", kind="rate")
        points = Score("points", 0, 26)
        return GameInfo(points, [moons], reaction="2s", ranked_by_score=True, lower_is_better=True)

    def __init__(self, rules: Rules) -> None:
        self.passing = "" if rules.passing == "none" else rules.passing  # It is "" once they have passed.
        self.hands: dict[int, list[Card]] = {1: [], 2: [], 3: [], 4: []}
        self.given: dict[int, list[Card]] = {1: [], 2: [], 3: [], 4: []}
        self.points = {1: 0, 2: 0, 3: 0, 4: 0}
        self.trick: dict[int, Card] = {}  # In the order of play.
        self.played: list[Card] = []  # The cards of the earlier tricks.
        self.lacks = {1: "", 2: "", 3: "", 4: ""}  # The suits that each seat has failed to follow.

    def start(self, table: Table) -> None:
        stock = Stock(DECK)
        for seat in table.seats:
            self.hands[seat] = sorted(stock.draw(table.deck) for _ in range(13))
            table.tell(seat, "is dealt", seat, hand=self.hands[seat])
        self.begin(table)

    def begin(self, table: Table) -> None:
        for seat, hand in self.hands.items():
            if self.passing:
                table.ask(Give, seat, hand)
            elif "2C" in hand:
                self.ask_to_play(seat, table)

    def on_give(self, give: Give, table: Table) -> None:
        self.hands[give.seat].remove(give.action)
        self.given[give.seat].append(give.action)
        if len(self.given[give.seat]) < 3:
            table.ask(Give, give.seat, self.hands[give.seat])
        elif all(len(cards) == 3 for cards in self.given.values()):
            for seat, cards in self.given.items():
                receiver = table.seats.after(seat, STEPS[self.passing])
                table.tell([seat, receiver], "passes", seat, to=receiver, cards=cards)
                self.hands[receiver], self.given[seat] = sorted(self.hands[receiver] + cards), []
            self.passing = ""
            self.begin(table)

    def ask_to_play(self, seat: int, table: Table) -> None:
        hand, trick = self.hands[seat], list(self.trick.values())
        if trick:  # A seat must follow suit. If it cannot, it may still give no points on the first trick.
            legal = [card for card in hand if card.suit == trick[0].suit]
            legal = legal or [card for card in hand if self.played or not POINTS[card]]
        elif self.played:  # Hearts may be led only once a point has been taken.
            legal = [card for card in hand if card.suit != "H" or any(self.points.values())]
        else:
            legal = [Card("2C")]
        table.ask(Play, seat, legal or hand)

    def on_play(self, play: Play, table: Table) -> None:
        table.announce("plays", play.seat, card=play.action)
        self.hands[play.seat].remove(play.action)
        self.trick[play.seat] = play.action
        cards = list(self.trick.values())
        if cards[0].suit not in play.action.suit + self.lacks[play.seat]:
            self.lacks[play.seat] += cards[0].suit
        if len(cards) < 4:
            return self.ask_to_play(table.seats.after(play.seat), table)
        _, taker = max((card, seat) for seat, card in self.trick.items() if card.suit == cards[0].suit)
        self.points[taker] += (points := sum(POINTS[card] for card in cards))
        self.played, self.trick = self.played + cards, {}
        table.announce("takes the trick", taker, points=points)
        if self.hands[taker]:
            return self.ask_to_play(taker, table)
        for seat, points in self.points.items():
            table.measure("moons", points == 26, seat=seat)
        if table.rules.moon and 26 in self.points.values():
            self.points = {seat: 26 - points for seat, points in self.points.items()}
        table.finish(seat for seat in table.seats if self.points[seat] == min(self.points.values()))

    def score(self, seat: int) -> int:
        return self.points[seat]

    def standing(self, seat: int) -> int:  # With this, `metrics` can count lead changes and comebacks.
        return -self.points[seat]

    def view(self, seat: int) -> dict[str, Any]:
        own = {"seat": seat, "hand": self.hands[seat], "given": self.given[seat], "passing": self.passing}
        return own | {"trick": self.trick, "played": self.played, "points": self.points, "lacks": self.lacks}

    def cards(self) -> list[Card]:  # With this, the game suite looks for cards that are lost or leaked.
        return sum([*self.hands.values(), *self.given.values()], [*self.trick.values(), *self.played])

    def imagine(self, view: View, table: Table) -> None:  # With this, `ismcts` can play.
        self.trick, self.played, self.points, self.lacks = view.trick, view.played, view.points, view.lacks
        self.hands[view.seat], self.given[view.seat], self.passing = view.hand, view.given, view.passing
        cards, size = sorted(set(DECK) - set(self.cards())), 13 - len(self.played) // 4
        seats = [s for s in table.seats if s != view.seat for _ in range(size - (s in self.trick))]
        table.deck.shuffle(cards)  # A seat that gets a suit which it lacks swaps with one that may hold it.
        while wrong := [i for i, seat in enumerate(seats) if cards[i].suit in self.lacks[seat]]:
            takers = [i for i, seat in enumerate(seats) if cards[wrong[0]].suit not in self.lacks[seat]]
            taker = table.deck.choice(takers)
            cards[wrong[0]], cards[taker] = cards[taker], cards[wrong[0]]
        for card, seat in sorted(zip(cards, seats, strict=True)):
            self.hands[seat].append(card)
        self.begin(table) if self.passing else self.ask_to_play(view.seat, table)

    def encode(self, view: View, out: croupier.Encoder) -> None:  # With this, learners can play.
        for name, cards in [("hand", view.hand), ("trick", view.trick.values()), ("played", view.played)]:
            out.add_cards(name, cards)


@croupier.agent("cautious", game="hearts")
def cautious(view: View, question: Question, random: Random) -> Card:
    """passes its most dangerous cards, leads low, and stays under the trick when it can"""
    legal, trick = sorted(map(Card, question.legal)), list(view.trick.values())
    if question.kind == "give" or (trick and legal[0].suit != trick[0].suit):
        return max(legal, key=lambda card: (card == "QS", card in ("KS", "AS"), card))
    if not trick:
        return min(legal, key=lambda card: (POINTS[card], card))
    best = max(card for card in trick if card.suit == trick[0].suit)
    under, safe = [card for card in legal if card < best], [card for card in legal if card != "QS"] or legal
    return Card("QS") if "QS" in under else under[-1] if under else safe[-1] if len(trick) == 3 else safe[0]
