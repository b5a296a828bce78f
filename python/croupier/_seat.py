"""What an agent in Python is given, and the object through which the engine calls it."""

import copy
import dataclasses
import functools
import pickle
from collections.abc import Callable
from typing import Any, NoReturn

from . import _core
from ._random import StreamRandom


class View(_core.Fields):
    """What a seat may know, or an event that it saw. `view.hand` is the same as `view["hand"]`."""

    __slots__ = ()
    __module__ = "croupier"

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def _refuse(self, name: str) -> NoReturn:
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


class Seat:
    """One seat's agent, game after game."""

    def __init__(self, target: Callable[..., Any], params: dict[str, Any], rules: dict[str, Any]) -> None:
        self.stream = _core.Stream()
        self.random = StreamRandom(self.stream)
        self.call = functools.partial(target, **params)
        self._is_class = isinstance(target, type)
        self._is_mutable = any(isinstance(value, list | dict) for value in params.values())
        self.renews = self._is_class or self._is_mutable
        self.observes = self._is_class and hasattr(target, "observe")
        self._rules = pickle.dumps(rules)

    def begin_game(self) -> Any:
        """Returns the function that decides in the next game, which gets its own parameters and rules."""
        call = self.call
        if self._is_mutable:
            call = functools.partial(call, **copy.deepcopy(call.keywords))
        if not self._is_class:
            return call
        self._agent = call()
        if hasattr(self._agent, "prepare"):
            self._agent.prepare(View(pickle.loads(self._rules)))
        return self._agent.decide

    def observe(self, event: View) -> None:
        self._agent.observe(event)
