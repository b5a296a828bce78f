"""The standard deck, and a shuffled stock of any kind of card."""

from collections.abc import Iterable, Iterator, Set
from random import Random
from typing import Generic, NoReturn, TypeVar

from .. import _core
from .._random import StreamRandom
from .plain import name_of

T = TypeVar("T")

_RANKS = "A23456789TJQK"
_SUITS = "CDHS"


class Card(_core.CardOrder):
    """A card of the standard deck. It equals its name, and sorts by rank, with aces high, and then by suit.

    >>> queen = Card("q♠")
    >>> print(queen, queen.rank, queen.suit, queen.ace_high)
    QS Q S 12
    >>> queen == "QS", Card("AS") > queen > Card("10H")
    (True, True)
    """

    __module__ = "croupier"
    rank: str
    """One of A, 2 to 9, T, J, Q and K."""
    suit: str
    """One of C, D, H and S."""
    ace_low: int
    """The rank's value, from 1 for an ace to 13 for a king."""
    ace_high: int
    """The rank's value, from 2 for a two to 14 for an ace."""

    def __new__(cls, name: str) -> "Card":
        return BY_NAME.get(name) or BY_NAME[_core.card_name(name)]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed, since all games share it")

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return Card, (self.rank + self.suit,)

    def __deepcopy__(self, memo: object) -> "Card":
        return self


def _make(rank: str, suit: str) -> Card:
    card = str.__new__(Card, rank + suit)
    low = _RANKS.index(rank) + 1
    high = 14 if low == 1 else low
    vars(card).update(rank=rank, suit=suit, ace_low=low, ace_high=high)
    return card


DECK = tuple(_make(rank, suit) for rank in _RANKS for suit in _SUITS)
BY_NAME = {card.rank + card.suit: card for card in DECK}


class Stock(Generic[T]):
    """A shuffled stock, which gives the same cards as one in C++. Those of `on_top` come first, in order.

    >>> import random
    >>> stock = Stock(DECK, on_top=["AS", "KH"])
    >>> stock.draw(random.Random()), len(stock)
    ('AS', 51)
    """

    __module__ = "croupier"
    __slots__ = ("_cards", "_stacked")

    def __init__(self, cards: Iterable[T], on_top: Iterable[object] = ()) -> None:
        # The order of a set changes from one run of Python to the next.
        unordered = type(cards) is not tuple and isinstance(cards, Set)
        self._cards = sorted(cards, key=str) if unordered else list(cards)  # The top is at the end.
        self._stacked = 0
        for card in on_top:
            self._stack(card)

    def draw(self, random: Random) -> T:
        """Takes the next card. Pass `table.deck`, so that all rotations of a deal get the same cards."""
        cards = self._cards
        if self._stacked:
            self._stacked -= 1
        elif cards:
            position = (random._below if type(random) is StreamRandom else random.randrange)(len(cards))
            cards[position], cards[-1] = cards[-1], cards[position]
        else:
            raise IndexError("a card was drawn from an empty stock")
        return cards.pop()

    def put_back(self, card: T) -> None:
        """Shuffles the card in, below any that are stacked."""
        self._cards.insert(len(self._cards) - self._stacked, card)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[T]:
        """Goes through the cards that are left, but not in the order in which they will be drawn."""
        return iter(self._cards)

    def __repr__(self) -> str:
        return f"Stock({self._cards})"

    def _stack(self, card: object) -> None:
        """A tournament file gives cards by their names, and may spell a standard one in any way."""
        cards, last = self._cards, len(self._cards) - self._stacked - 1
        name, names = name_of(card), [*map(name_of, cards)]
        if name not in names and Card in map(type, cards):
            name = Card(name)
        if name not in names[: last + 1]:
            raise ValueError(f"{name} cannot go on top, since the stock does not hold it, or not that often")
        position = names.index(name)
        cards[position], cards[last] = cards[last], cards[position]
        self._stacked += 1
