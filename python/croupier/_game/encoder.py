"""A seat's view as a fixed number of floats, which is how policies and environments see a game."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping

from .cards import DECK, Card
from .plain import name_of
from .table import Seats

_POSITIONS = {card: position for position, card in enumerate(DECK)}
_UNBOUNDED = (-math.inf, math.inf)

Bounds = tuple[float, float]
Feature = tuple[str, str, list[float], float, float]
"""Its name, its help, its values and its two bounds."""


class Encoder:
    """Collects the features that a game's `encode` adds for one view.

    `encode` must add the same features in every position and under any rules. The learner is offered every
    action of the game. One that takes an amount is offered with the smallest amount; `offer` adds others.
    `bounds` are the least and the greatest value of a feature, as in `out.add("trump", 1, bounds=(0, 1))`.
    """

    __module__ = "croupier"

    def __init__(self, seat: int, seats: Seats, most_seats: int) -> None:
        self._seat, self._seats, self._most_seats = seat, seats, most_seats
        self._features: list[Feature] = []
        self._offers: list[tuple[str, str, int]] = []

    def add_list(
        self, name: str, values: Iterable[float], help: str = "", *, bounds: Bounds = _UNBOUNDED
    ) -> None:
        if not (isinstance(name, str) and isinstance(help, str)):
            raise TypeError("a feature's name comes first and its help last, and both are text")
        low, high = map(float, bounds)
        if not low < high:
            raise ValueError(f"the lower bound of `{name}` must be below its upper bound")
        self._features.append((name, help, [float(value) for value in values], low, high))

    def add(self, name: str, value: float, help: str = "", *, bounds: Bounds = _UNBOUNDED) -> None:
        self.add_list(name, [value], help, bounds=bounds)

    def add_one_of(self, name: str, size: int, index: int | None, help: str = "") -> None:
        """A 1 at the index. An index outside the feature leaves all of it at 0."""
        self.add_list(name, [position == index for position in range(size)], help, bounds=(0, 1))

    def add_cards(self, name: str, cards: Iterable[str], help: str = "") -> None:
        """A 1 for each of these cards of the standard deck, at its position in `DECK`."""
        values = [0] * len(DECK)
        for card in cards:
            values[_POSITIONS[Card(card)]] = 1
        self.add_list(name, values, help, bounds=(0, 1))

    def add_by_seat(
        self,
        name: str,
        values: Mapping[int, float] | Callable[[int], float],
        help: str = "",
        *,
        bounds: Bounds = _UNBOUNDED,
    ) -> None:
        """A value for the viewing seat, and then for the others in order. Absent seats get 0."""
        get = values.__getitem__ if isinstance(values, Mapping) else values
        in_order = [get(self._seats.after(self._seat, steps)) for steps in range(len(self._seats))]
        absent = [0] * (self._most_seats - len(in_order))
        self.add_list(name, in_order + absent, help, bounds=(min(bounds[0], 0), max(bounds[1], 0)))

    def offer(self, name: str, action: Hashable, amount: float) -> None:
        """Adds a choice called `name`, which takes `action` with this amount, clamped to the legal range."""
        self._offers.append((str(name), name_of(action), int(max(-(10**9), min(amount, 10**9)))))
