"""What an agent in Python is given, and the object through which the engine calls it."""

import dataclasses
import functools
import random
from collections.abc import Callable
from typing import Any, NoReturn

from . import _core


class View(dict[str, Any]):
    """What a seat may know, or an event that it saw. `view.hand` is the same as `view["hand"]`."""

    __slots__ = ()
    __module__ = "croupier"

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"there is no field {name!r}; the fields are {', '.join(self)}") from None


@dataclasses.dataclass(slots=True)
class Question:
    """What the game asks a seat."""

    __module__ = "croupier"
    kind: str
    """Its name, such as "turn" or "color"."""
    legal: list[str]
    """The names of the actions that may answer it."""
    amounts: dict[str, View]
    """The range of each action that takes an amount, as in {"raise": {"min": 4, "max": 200}}."""
    time: float
    """The simulated seconds since the game began."""


class SeatRandom(random.Random):
    """The standard library's methods, drawing from the seat's own stream so that the game can be replayed."""

    def __init__(self, stream: _core.Stream) -> None:
        self._stream = stream
        self.gauss_next = None

    def random(self) -> float:
        return self._stream.uniform()

    def getrandbits(self, k: int, /) -> int:
        words = -(-k // 64)
        return sum(self._stream.word() << 64 * i for i in range(words)) >> (64 * words - k)

    def seed(self, *args: object, **keywords: object) -> None:
        raise TypeError("a seat's stream follows from the tournament's seed, and takes no other")

    def __reduce__(self) -> NoReturn:
        raise TypeError("a seat's stream cannot be copied; seed another with `random.getrandbits(64)`")


class Seat:
    """One seat's agent, game after game."""

    def __init__(self, target: Callable[..., Any], params: dict[str, Any], rules: dict[str, Any]) -> None:
        self.stream = _core.Stream()
        self.observes = isinstance(target, type) and hasattr(target, "observe")
        self._call = functools.partial(target, **params)
        self._is_class = isinstance(target, type)
        self._rules = rules

    def begin_game(self) -> None:
        self._random = SeatRandom(self.stream)
        self._decide: Callable[..., object] = self._call
        if self._is_class:
            self._agent = self._call()
            self._decide = self._agent.decide
            if hasattr(self._agent, "prepare"):
                self._agent.prepare(View(self._rules))

    def decide(
        self, view: View, kind: str, legal: list[str], amounts: dict[str, dict[str, int]], time: float
    ) -> object:
        ranges = {action: View(allowed) for action, allowed in amounts.items()}
        return self._decide(view, Question(kind, legal, ranges, time), self._random)

    def observe(self, event: View) -> None:
        self._agent.observe(event)
