"""What an agent in Python is given, and the object through which the engine calls it."""

import dataclasses
import functools
import random
from collections.abc import Callable
from typing import Any, NoReturn

from . import _core


class View(_core.Fields):
    """What a seat may know, or an event that it saw. `view.hand` is the same as `view["hand"]`."""

    __slots__ = ()
    __module__ = "croupier"

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no field {name!r}; the fields are {', '.join(map(str, self))}")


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


class StreamRandom(random.Random):
    """The standard library's methods, drawing from an engine's stream so that games can be replayed."""

    gauss = random.Random.normalvariate  # The usual one keeps a draw for later, outside the stream.

    def __init__(self, stream: _core.Stream) -> None:
        self._stream = stream
        self._below = stream.below

    def random(self) -> float:
        return self._stream.uniform()

    def getrandbits(self, k: int, /) -> int:
        words = -(-k // 64)
        return sum(self._stream.word() << 64 * i for i in range(words)) >> (64 * words - k)

    def _randbelow(self, count: int) -> int:
        """With this, `choice` and `shuffle` give what `pick` and `shuffle` give in C++."""
        return self._below(count) if count < 2**31 else self.getrandbits(count.bit_length() + 64) % count

    def seed(self, *args: object, **keywords: object) -> None:
        raise TypeError("this stream follows from the tournament's seed, and takes no other")

    def getstate(self) -> NoReturn:
        raise TypeError("this stream cannot be copied; seed another with `getrandbits(64)` of this one")


class Seat:
    """One seat's agent, game after game."""

    def __init__(self, target: Callable[..., Any], params: dict[str, Any], rules: dict[str, Any]) -> None:
        self.stream = _core.Stream()
        self.random = StreamRandom(self.stream)
        self.call = functools.partial(target, **params)
        self.is_class = isinstance(target, type)
        self.observes = self.is_class and hasattr(target, "observe")
        self._rules = rules

    def begin_game(self) -> Any:
        """Makes a new instance of a class, and returns its `decide`."""
        self._agent = self.call()
        if hasattr(self._agent, "prepare"):
            self._agent.prepare(View(self._rules))
        return self._agent.decide

    def observe(self, event: View) -> None:
        self._agent.observe(event)
